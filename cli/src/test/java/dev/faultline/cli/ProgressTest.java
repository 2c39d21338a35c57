package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProgressTest {
  @Test
  void onATerminalItLeavesNothingBehind() {
    assertThat(shown(new Terminal(true, Map.of()))).matches("(?s).*Analysing \\(\\d+ s\\)\r +\r");
  }

  @Test
  void inALogItWritesWholeLines() {
    assertThat(shown(new Terminal(false, Map.of()))).matches("(?s).*Analysing \\(\\d+ s\\)\\R");
  }

  private static String shown(Terminal terminal) {
    StringWriter err = new StringWriter();
    try (Progress progress = Progress.start(terminal, new PrintWriter(err))) {
      progress.accept("Analysing");
      progress.show();
    }
    return err.toString();
  }
}
