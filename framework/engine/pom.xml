<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.crownhead</groupId>
    <artifactId>crownhead-framework</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>crownhead-engine</artifactId>
  <description>The players: search, evaluation and training.</description>

  <properties>
    <!-- These tests search and train, which repays the optimising compiler and the vector kernels. -->
    <test.compilers>--add-exports java.base/jdk.internal.module=ALL-UNNAMED</test.compilers>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-kernel</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-tablebase</artifactId>
    </dependency>
    <!-- Whoever depends on the engine also gets the players uci and hub. -->
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-protocol</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-examples</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-variants-chess</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-variants-draughts</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
