<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.crownhead</groupId>
    <artifactId>crownhead-framework</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>crownhead-study</artifactId>
  <description>Review, puzzles, opening statistics, diagrams and editors, for any variant.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-records</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-engine</artifactId>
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
