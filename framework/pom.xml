<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.crownhead</groupId>
    <artifactId>crownhead</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>crownhead-framework</artifactId>
  <packaging>pom</packaging>
  <description>Everything that works for every variant.</description>

  <modules>
    <module>api</module>
    <module>fixtures</module>
    <module>testkit</module>
    <module>examples</module>
    <module>rulefile</module>
    <module>records</module>
    <module>protocol</module>
    <module>tablebase</module>
    <module>kernel</module>
    <module>engine</module>
    <module>arena</module>
    <module>balance</module>
    <module>tuning</module>
    <module>cluster</module>
    <module>play</module>
    <module>study</module>
    <module>web</module>
  </modules>
</project>
