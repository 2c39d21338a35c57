<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>base</artifactId>
    <version>1</version>
    <relativePath>../../base</relativePath>
  </parent>
  <artifactId>skipped</artifactId>
  <properties>
    <faultline.skip>true</faultline.skip>
  </properties>
</project>
