<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.faultline</groupId>
    <artifactId>faultline-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>faultline-samples</artifactId>
  <packaging>pom</packaging>
  <name>Faultline samples</name>
  <description>Projects that use Faultline. They are not published.</description>

  <modules>
    <module>checkout-scenarios</module>
    <module>checkout-broken</module>
    <module>checkout-fixed</module>
    <module>checkout-findings</module>
    <module>embedding</module>
    <module>runner</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.compiler.parameters>true</maven.compiler.parameters>
    <okhttp.version>4.12.0</okhttp.version>
    <spring-boot.version>3.5.6</spring-boot.version>
  </properties>
</project>
