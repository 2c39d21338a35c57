package dev.faultline;

import dev.faultline.engine.TestRun;
import java.io.File;

/**
 * Holds a module's main code to a ruleset from one of its own tests, with any test framework.
 *
 * <pre>{@code
 * assertModulePasses("recommended");
 * }</pre>
 *
 * <p>The module is the one that the calling class was compiled in, and names resolve against the
 * test's classpath. A failure is an {@link AssertionError} whose message is the terminal's report.
 */
public final class FaultlineAssertions {
  private FaultlineAssertions() {}

  /** By the module's nearest {@code faultline.yml}, else by {@code recommended}. */
  public static Result assertModulePasses() {
    return assertModulePasses(Faultline.builder());
  }

  /** By a built-in name, a file that may be relative to the module, or {@code classpath:PATH}. */
  public static Result assertModulePasses(String ruleset) {
    TestRun run = TestRun.calling(FaultlineAssertions.class);
    File file = new File(run.module().toFile(), ruleset);
    return check(run, Faultline.builder().ruleset(file.isFile() ? file.getPath() : ruleset));
  }

  /** With other settings, such as the failing level. Their classpath is replaced by the test's. */
  public static Result assertModulePasses(Faultline.Builder settings) {
    return check(TestRun.calling(FaultlineAssertions.class), settings);
  }

  private static Result check(TestRun run, Faultline.Builder settings) {
    Result result = settings.classpath(run.classpath()).build().check(run.module());
    if (result.filesSeen() == 0 && result.passed()) {
      throw new FaultlineException("There is no main Java code to check in " + run.module() + ".");
    }
    if (!result.passed()) {
      throw new AssertionError("\n" + result.render(Format.TEXT));
    }
    return result;
  }
}
