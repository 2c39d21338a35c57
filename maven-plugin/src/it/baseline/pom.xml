<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>baseline</artifactId>
  <packaging>pom</packaging>
  <modules>
    <module>logins</module>
    <module>sessions</module>
  </modules>
  <properties>
    <faultline.baseline>accepted.json</faultline.baseline>
  </properties>
</project>
