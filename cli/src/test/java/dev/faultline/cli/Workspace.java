package dev.faultline.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** A project in a temporary folder, on which commands run in this process. */
final class Workspace {
  /** One {@code log-secret} error. */
  static final String LEAK = "void login(String password) { System.out.println(password); }";

  /** One {@code log-device-id} warning. */
  static final String NIT = "void pair(String deviceId) { System.out.println(deviceId); }";

  private final Path root;
  private Terminal terminal = new Terminal(false, Map.of());

  record Outcome(int status, String out, String err) {}

  Workspace(Path root) {
    this.root = root;
  }

  Workspace on(Terminal newTerminal) {
    terminal = newTerminal;
    return this;
  }

  /** Writes a class with these members. Their first line is the file's second. */
  Workspace java(String name, String members) {
    return file("src/main/java/" + name + ".java", "class " + name + " {\n" + members + "\n}\n");
  }

  Workspace file(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Runs a command on the whole project. */
  Outcome run(String command, Object... options) {
    return runAsGiven(Stream.concat(Stream.of(command, root), Arrays.stream(options)).toArray());
  }

  Outcome runAsGiven(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int status = new Main(terminal).run(new PrintWriter(out), new PrintWriter(err), words);
    return new Outcome(status, out.toString(), err.toString());
  }
}
