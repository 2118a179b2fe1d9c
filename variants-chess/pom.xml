<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.crownhead</groupId>
    <artifactId>crownhead</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>crownhead-variants-chess</artifactId>
  <description>FIDE chess and its variants.</description>

  <dependencies>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-rulefile</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-fixtures</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The manual's schema, from which the workshop makes its form. -->
      <resource>
        <directory>../docs</directory>
        <includes>
          <include>chess-rule-file.schema.json</include>
        </includes>
        <targetPath>org/crownhead/chess</targetPath>
      </resource>
    </resources>
  </build>
</project>
