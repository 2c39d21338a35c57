<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../../parent</relativePath>
  </parent>
  <artifactId>web</artifactId>
  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>audit</artifactId>
      <version>1</version>
    </dependency>
  </dependencies>
</project>
