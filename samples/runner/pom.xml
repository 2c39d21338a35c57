<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.faultline</groupId>
    <artifactId>faultline-samples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>faultline-samples-runner</artifactId>
  <packaging>pom</packaging>
  <name>Faultline sample runner</name>
  <description>
    Runs the Maven plugin on the samples, each in a Maven of its own. Applied in the reactor that
    builds it, the plugin would break "mvn clean compile".
  </description>

  <!-- What the samples need from this reactor. -->
  <dependencies>
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>faultline-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.faultline</groupId>
      <artifactId>checkout-scenarios</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <projectsDirectory>${project.basedir}/..</projectsDirectory>
          <setupIncludes>
            <setupInclude>team-rules/pom.xml</setupInclude>
          </setupIncludes>
          <pomIncludes>
            <pomInclude>checkout-broken/pom.xml</pomInclude>
            <pomInclude>checkout-fixed/pom.xml</pomInclude>
            <pomInclude>team-*/pom.xml</pomInclude>
          </pomIncludes>
          <goals>
            <goal>verify</goal>
          </goals>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
