<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>four-faults</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>retry</module>
    <module>response</module>
    <module>log</module>
    <module>callback</module>
  </modules>
</project>
