package dev.faultline.cli;

import java.io.Console;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the command runs.
 *
 * @param interactive whether a person is watching the output
 */
record Terminal(boolean interactive, Map<String, String> environment) {
  static Terminal ofThisProcess() {
    return new Terminal(isTerminal(System.console()), System.getenv());
  }

  boolean color() {
    return canRedraw() && variable("NO_COLOR").isEmpty();
  }

  boolean canRedraw() {
    return interactive && !"dumb".equals(environment.get("TERM"));
  }

  /** An environment variable, unless it is unset or empty. */
  Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  /** Java 22 added {@code isTerminal}, and can have a console although output is redirected. */
  private static boolean isTerminal(@Nullable Console console) {
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
