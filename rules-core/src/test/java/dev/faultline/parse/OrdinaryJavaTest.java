package dev.faultline.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.program.Program;
import dev.faultline.source.Span;
import dev.faultline.source.Workers;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever else a file holds, the call of {@code probe} in it is seen, at its line and column. */
class OrdinaryJavaTest {
  @TempDir Path folder;

  static Stream<String> statements() {
    return Stream.of(
        "enum Kind { A { int n() { return 1 + 2 + 3 + 4; } }, B; int n() { return 0; } } Kind kind = Kind.A;",
        "int _ = 1; int twice = _ + _;",
        "o = new Box<byte[]>() { int n; public byte[] get() { return null; }; };",
        "o = o == null ? null : new @Tag(1) Box<@Tag(2) Object>() { int n; };",
        "for (Object each : new Box() { int n; }) { o = each; }",
        "o = o == null ? new int[1] : switch (1) { default -> 2; };",
        "do o = 1; while (o == null); do { o = 2; } while (o == null); while (o == null) { o = 3; }",
        "if (o == null) o = 1; else if (o == this) { o = 2; } else try { o = 3; } finally { o = 4; }",
        "switch (1) { case 1: { o = 1; } default: new Box() { int n; }; }; { o = 2; } ++n; class Local {};",
        "Object record = o; if (record instanceof Box) record = switch (1) { default -> { yield 1; } };",
        "outer: synchronized (o) { int[][] all = {{1}, {2}}; break outer; }",
        "try (var _ = open()) {} catch (Exception _) {} java.util.function.Function<Object, Object> f = _ -> null;",
        "record Point(int x, int y) {} if (o instanceof Point(var x, _) && x > 0) {}",
        "int n = switch (o) { case Integer i when i > 0 -> i; case null, default -> { yield 0; } };",
        "interface Local { default void record(Object record) { Object sealed = record, permits = sealed; } }",
        "String \\u0061b = \"\\u0041\\\\u0022\"; char c = '\\u007b';",
        "String 订单号 = \"订单\", größe = 订单号;",
        "String block = \"\"\"\n  { \"quoted\" \\\"\"\" /* no comment\n  \"\"\";",
        "double d = 1.e3 - -1 + +.5f - 0x1.8p-1 + 1_0L; int i = 0; i = i++ + ++i >>> 1; /**/ // }",
        "String s = \"a\"" + " + \"b\"".repeat(5000) + ";",
        "new StringBuilder()" + ".append(1)".repeat(1500) + ";",
        "if (o == null) {}" + " else if (o.equals(1)) { o = 1; }".repeat(1000),
        "run(() -> {".repeat(60) + "});".repeat(60),
        "run(new Runnable() { public void run() {".repeat(60) + "}});".repeat(60));
  }

  @ParameterizedTest(name = "statement {index}")
  @MethodSource("statements")
  void readsStatements(String statements) {
    assertProbeSeen(
        "class Shop {\n  void run(Object o) {\n" + statements + "\n\tprobe();\n  }\n}\n");
  }

  @Test
  void readsACompactSourceFileWithAModuleImport() {
    assertProbeSeen(
        "import module java.base;\nvoid main() {\n  List<String> all = List.of();\n  probe();\n}\n");
  }

  @Test
  void readsStatementsBeforeAConstructorsSuperCall() {
    assertProbeSeen(
        "sealed class Shop permits Stall {\n  Shop(int n) {\n    if (n < 0) probe();\n    super();\n  }\n}\nnon-sealed class Stall extends Shop {}\n");
  }

  @Test
  void readsAPatternVariableNamedRecord() {
    assertProbeSeen(
        """
        class Shop {
          void run(Object o) {
            switch (o) {
              case Order record when record.isOpen() -> {
                try (var in = open()) {
                  int sum = 1 + 2 + 3 + 4;
                  probe();
                }
              }
              default -> {}
            }
          }
        }
        """);
  }

  @Test
  void readsAByteOrderMarkAndWindowsLineEnds() {
    assertProbeSeen(
        "\uFEFFclass Shop {\r\n  String s = \"\"\"\r\n  a\r\n  \"\"\";\r\n  void run() {\r\n    probe();\r\n  }\r\n}\r\n");
  }

  @Test
  void readsBracesThatAreNoMethodBodies() {
    assertProbeSeen(
        """
        @Deprecated(since = "1") enum Shop implements Runnable {
          @SuppressWarnings({"a", "b"}) OPEN(1) { public void run() { int a = 1, b = 2, c = a + b; } };
          @interface Tags { String[] value() default {"a", "b", "c", "d", "e", "f"}; }
          record Pair(int a, int b) { Pair { if (a > b) throw new IllegalArgumentException(); } }
          static final int[] SIZES = {1, 2, 3, 4, 5, 6};
          Shop(int n) throws RuntimeException { n = n + n + n + n;
            probe();
          }
        }
        """);
  }

  @Test
  void aModuleDeclarationIsNoProblem() {
    Program program =
        new Project(folder)
            .file(
                "module-info.java",
                "open module shop { requires transitive java.sql; exports shop; }")
            .observations()
            .program();

    assertThat(program.methodsIn(program.sources().java())).isEmpty();
    assertThat(program.sources().problems()).isEmpty();
  }

  private void assertProbeSeen(String source) {
    List<String> lines = source.lines().toList();
    int index =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains("probe"))
            .findFirst()
            .orElseThrow();
    Program program = new Project(folder).file("Shop.java", source).observations().program();

    List<Span> probes =
        Workers.await(
            Workers.start(
                () ->
                    program.methodsIn(program.sources().java()).stream()
                        .flatMap(method -> method.frame().values(Kind.CALL).stream())
                        .filter(call -> call.name().equals("probe"))
                        .map(call -> call.place().span())
                        .toList()));

    int column = lines.get(index).indexOf("probe") + 1;
    assertThat(program.sources().problems()).isEmpty();
    assertThat(probes)
        .containsExactly(new Span(index + 1, column, index + 1, column + "probe()".length() - 1));
  }
}
