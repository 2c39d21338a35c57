<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.acme</groupId>
  <artifactId>acme-rules</artifactId>
  <version>1.0</version>
  <description>A team's ruleset as a jar. Its build runs the rules' examples.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.faultline</groupId>
        <artifactId>faultline-maven-plugin</artifactId>
        <version>0.1.0</version>
        <executions>
          <execution>
            <id>rules</id>
            <goals>
              <goal>test-rules</goal>
            </goals>
            <configuration>
              <ruleset>src/main/resources/acme/rules.yml</ruleset>
            </configuration>
          </execution>
          <execution>
            <id>payments</id>
            <goals>
              <goal>test-rules</goal>
            </goals>
            <configuration>
              <ruleset>src/main/resources/acme/payments.yml</ruleset>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
