<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>base</artifactId>
    <version>1</version>
    <relativePath>../base</relativePath>
  </parent>
  <artifactId>reactor</artifactId>
  <packaging>pom</packaging>
  <description>An aggregator that is not the parent, so it is built and cleaned last.</description>
  <modules>
    <module>api</module>
    <module>audit</module>
    <module>web</module>
  </modules>
</project>
