<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.crownhead</groupId>
    <artifactId>crownhead-framework</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>crownhead-kernel</artifactId>
  <description>The network's inner loops, on the Vector API and in plain Java.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <test.compilers>--add-exports java.base/jdk.internal.module=ALL-UNNAMED</test.compilers>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.crownhead</groupId>
      <artifactId>crownhead-api</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- JDK 17 always warns of an incubating module, which is why these classes have a module of their own. -->
              <failOnWarning>false</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
