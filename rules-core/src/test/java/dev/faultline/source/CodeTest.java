package dev.faultline.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class CodeTest {
  private static final List<String> LINES =
      List.of("class A {", "  String s = \"// no comment\";", "  int a = 1, /* b */ c = 2;", "}");

  @Property(seed = "1", tries = 100)
  void commentsAndBlankLinesOnlyMoveTheCode(
      @ForAll @Size(4) List<@From("fillers") String> fillers) {
    StringBuilder edited = new StringBuilder();
    for (int i = 0; i < LINES.size(); i++) {
      edited.append(fillers.get(i)).append(LINES.get(i)).append('\n');
    }
    Code code = new Code(edited.toString());

    assertThat(code.text()).isEqualTo(new Code(String.join("\n", LINES)).text());
    for (int rank = 0; rank < LINES.size(); rank++) {
      assertThat(edited.toString().lines().toList().get(code.lineOf(rank) - 1))
          .isEqualTo(LINES.get(rank));
    }
  }

  @Provide
  Arbitrary<String> fillers() {
    return Arbitraries.of("", "\n", "\r\n", "  // \"\n", "/* a\r\n b */\n", "/** {\n */ \r\n");
  }

  @Test
  void aBlankLineInATextBlockIsCode() {
    assertThat(new Code("String s = \"\"\"\n a\n\n b\"\"\";").text())
        .isNotEqualTo(new Code("String s = \"\"\"\n a\n b\"\"\";").text());
  }

  @Test
  void anIndentIsCodeBecauseFindingsHaveColumns() {
    assertThat(new Code(" run();").text()).isNotEqualTo(new Code("run();").text());
  }

  @Test
  void aUnicodeEscapeCanEndAComment() {
    assertThat(new Code("// \\u000a leak();").text())
        .isNotEqualTo(new Code("// \\u000a safe();").text());
  }
}
