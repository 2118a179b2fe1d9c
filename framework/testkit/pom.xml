<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.crownhead</groupId>
    <artifactId>crownhead-framework</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>crownhead-testkit</artifactId>
  <description>The checks that a variant must pass.</description>

  <dependencies>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-api</artifactId>
    </dependency>
    <!-- Provided, so that it reaches nobody who only runs the checks. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
