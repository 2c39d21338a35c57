<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.faultline</groupId>
  <artifactId>faultline-bench</artifactId>
  <version>1</version>
  <packaging>pom</packaging>
  <description>Gives the benchmark PMD's classpath. It is no part of the reactor.</description>

  <dependencies>
    <dependency>
      <groupId>net.sourceforge.pmd</groupId>
      <artifactId>pmd-java</artifactId>
      <version>7.29.0</version>
    </dependency>
  </dependencies>
</project>
