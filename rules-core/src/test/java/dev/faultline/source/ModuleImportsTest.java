package dev.faultline.source;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types that {@code import module} brings into scope. */
class ModuleImportsTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({"java.logging, info", "java.se, info", "org.slf4j, debug"})
  void aModuleOfTheJdkOrOfALibrary(String module, String method) {
    new Project(root)
        .java(
            """
        import module %s;
        class Login {
          void login(Logger out, String password) {
            out.%s(password); // finding: log-secret
          }
        }
        """
                .formatted(module, method))
        .verify("log-secret");
  }

  @Test
  void aModuleOfTheSameBuild() {
    new Project(root)
        .file("settings.gradle", "include 'api', 'app'")
        .file("api/build.gradle", "")
        .file(
            "api/src/main/java/Account.java",
            "package acme.users; public class Account { String password; public String label() { return password; } }")
        .file("app/build.gradle", "dependencies { implementation project(':api') }")
        .file(
            "app/src/main/java/Login.java",
            """
            package acme.app;
            import module shop.api;
            class Login {
              void refused(Account account) {
                System.out.println(account.label()); // finding: log-secret
              }
            }
            """)
        .verify("log-secret");
  }
}
