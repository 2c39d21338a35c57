<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>it</groupId>
    <artifactId>settings</artifactId>
    <version>1</version>
    <relativePath>..</relativePath>
  </parent>
  <artifactId>lenient</artifactId>
  <description>A dependency of the plugin gives this module its own copy of the plugin's classes.</description>
  <build>
    <plugins>
      <plugin>
        <groupId>dev.faultline</groupId>
        <artifactId>faultline-maven-plugin</artifactId>
        <dependencies>
          <dependency>
            <groupId>org.opentest4j</groupId>
            <artifactId>opentest4j</artifactId>
            <version>1.3.0</version>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>
</project>
