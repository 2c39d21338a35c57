<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>four-faults</artifactId>
    <version>1</version>
    <relativePath>..</relativePath>
  </parent>
  <artifactId>retry</artifactId>
</project>
