<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.crownhead</groupId>
    <artifactId>crownhead-framework</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>crownhead-web</artifactId>
  <description>The web board: its server and its pages.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <selenium.version>4.53.0</selenium.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-tablebase</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-records</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-arena</artifactId>
    </dependency>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-play</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
    </dependency>
    <!-- Keeps Javalin and Jetty silent. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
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
    <!-- Built first but kept off the class path, so that the tests load the examples as a user would. -->
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-examples</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-firefox-driver</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-support</artifactId>
      <version>${selenium.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only its copy of axe.min.js is used. -->
    <dependency>
      <groupId>com.deque.html.axe-core</groupId>
      <artifactId>selenium</artifactId>
      <version>4.11.1</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Selenium uses the installed browser: it downloads nothing and reports nothing. -->
          <environmentVariables>
            <SE_OFFLINE>true</SE_OFFLINE>
            <SE_AVOID_STATS>true</SE_AVOID_STATS>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
