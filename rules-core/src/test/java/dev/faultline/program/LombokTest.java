package dev.faultline.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values pass through what Lombok generates as they do through the code that delombok writes. */
class LombokTest {
  private static final String IMPORTS =
      "import java.util.*; import lombok.*; import lombok.experimental.*;\n";

  @TempDir Path folder;

  @Test
  void aWitherChangesOneFieldOfACopy() {
    assertThat(
            texts(
                """
        @Value @With class Box { String left; String right; String fixed = "f"; }
        """,
                """
        Box box = new Box("l", "r");
        probe(box.withLeft("w").getLeft());
        probe(box.withLeft("w").getRight());
        probe(box.getLeft());
        """))
        .containsExactly("w", "r", "l");
  }

  @Test
  void toBuilderKeepsWhatIsNotSetAgain() {
    assertThat(
            texts(
                """
        @Getter @Builder(toBuilder = true) class Box { String left; @Builder.Default String right = "d"; }
        """,
                """
        Box box = Box.builder().left("l").right("r").build();
        probe(box.toBuilder().left("n").build().getLeft());
        probe(box.toBuilder().left("n").build().getRight());
        probe(box.getLeft());
        """))
        .containsExactly("n", "r", "l");
  }

  @Test
  void aDefaultHoldsOnlyWhereNothingIsSet() {
    assertThat(
            texts(
                """
        @Value @Builder class Box { String fixed = "f"; @Builder.Default String mode = "d"; }
        """,
                """
        probe(Box.builder().build().getMode());
        probe(Box.builder().mode("m").build().getMode());
        probe(Box.builder().build().getFixed());
        """))
        .containsExactly("d", "m", "f");
  }

  @Test
  void aBuilderCallsTheConstructorOrMethodThatItStandsOn() {
    assertThat(
            texts(
                """
        @Getter class Box {
          String text;
          @Builder Box(String given) { text = "new " + given; }
          @Builder(builderClassName = "Maker", builderMethodName = "maker") static Box make(String part) { return new Box("made " + part); }
          @Builder(builderMethodName = "joiner") String join(String end) { return "joined " + end; }
        }
        """,
                """
        probe(Box.builder().given("g").build().getText());
        probe(Box.maker().part("p").build().getText());
        probe(new Box("b").joiner().end("e").build());
        """))
        .containsExactly("new g", "new made p", "joined e");
  }

  @Test
  void aBuilderHasTheNamesThatItIsGiven() {
    assertThat(
            texts(
                """
        @Getter @Builder(builderClassName = "Maker", builderMethodName = "maker", buildMethodName = "make", setterPrefix = "with")
        class Box { String text; }
        """,
                """
        Box.Maker maker = Box.maker();
        probe(maker.withText("t").make().getText());
        """))
        .containsExactly("t");
  }

  @Test
  void aBuilderThatIsPartlyWrittenGetsTheRest() {
    assertThat(
            texts(
                """
        @Getter @Builder class Box {
          String left; String right; String mode;
          static class BoxBuilder {
            private String mode = "own";
            BoxBuilder left(String left) { this.left = "written " + left; return this; }
          }
        }
        """,
                """
        Box box = Box.builder().left("l").right("r").build();
        probe(box.getLeft());
        probe(box.getRight());
        probe(box.getMode());
        """))
        .containsExactly("written l", "r", "own");
  }

  @Test
  void aSingularAddsOneElement() {
    assertThat(
            texts(
                """
        @Getter @Builder class Box {
          @Singular List<String> entries; @Singular("one") List<String> all; @Singular Map<String, String> extraHeaders;
        }
        """,
                """
        probe(Box.builder().entry("e").build().getEntries().get(0));
        probe(Box.builder().entries(List.of("s")).build().getEntries().get(0));
        probe(Box.builder().one("o").build().getAll().get(0));
        probe(Box.builder().extraHeader("a", "1").extraHeader("b", "2").build().getExtraHeaders().get("b"));
        """))
        .containsExactly("e", "s", "o", "2");
  }

  @Test
  void aSuperBuilderSetsInheritedFields() {
    assertThat(
            texts(
                """
        @Getter @SuperBuilder(toBuilder = true) abstract class Base<T> { private T id; @Builder.Default private String mode = "d"; }
        @Getter @SuperBuilder(toBuilder = true) class Box extends Base<String> { private String text; }
        """,
                """
        Box box = Box.builder().id("i").text("t").build();
        probe(box.getId());
        probe(box.getText());
        probe(box.getMode());
        probe(box.toBuilder().text("n").build().getId());
        probe(box.toBuilder().id("n").build().getId());
        """))
        .containsExactly("i", "t", "d", "i", "n");
  }

  @Test
  void aStaticFactoryCallsTheConstructor() {
    assertThat(
            texts(
                """
        @Value(staticConstructor = "of") class Box<T> { T content; }
        @Getter @RequiredArgsConstructor(staticName = "named") class Tag { final String name; String other; }
        """,
                """
        probe(Box.of("c").getContent());
        probe(Box.of(Tag.named("n")).getContent().getName());
        """))
        .containsExactly("c", "n");
  }

  @Test
  void fieldsThatAreMadeFinalAreRequired() {
    assertThat(
            texts(
                """
        @Getter @RequiredArgsConstructor @FieldDefaults(makeFinal = true)
        class Box { @NonFinal String other; String fixed = "f"; String text; }
        """,
                """
        probe(new Box("t").getText());
        """))
        .containsExactly("t");
  }

  @Test
  void aDelegateGetsTheCallsThatAreNotExcluded() {
    assertThat(
            texts(
                """
        interface Named { default String name() { return "default"; } }
        class Back implements Named { public String echo(String text) { return "back " + text; } public String name() { return "back"; } }
        class Box implements Named { @Delegate(excludes = Named.class) private final Back back = new Back(); }
        """,
                """
        probe(new Box().echo("e"));
        probe(new Box().name());
        """))
        .containsExactly("back e", "default");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @Value(staticConstructor = "of")        | Box.of(given)
      @Value @With                            | new Box(null).withText(given)
      @Value @Builder                         | Box.builder().text(given).build()
      @Value @Builder(toBuilder = true)       | Box.builder().text(given).build().toBuilder().build()
      @Getter @SuperBuilder(toBuilder = true) | Box.builder().text(given).build().toBuilder().build()
      """)
  void aValueIsFollowedForwardToItsUse(String annotations, String making) {
    Probes probes =
        new Probes(
            folder,
            IMPORTS + annotations + " class Box { String text; }",
            "class User { void run() { String given = source(); probe(%s.getText()); } }"
                .formatted(making));

    assertThat(probes.call("source").uses()).contains(probes.call("probe"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @Value(staticConstructor = "of") | Box.of("t")
      @Value @With                     | box.withText("t")
      @Value @Builder                  | Box.builder().text("t").build()
      @Getter @SuperBuilder            | Box.builder().text("t").build()
      """)
  void whatAnotherFileGivesAnObjectIsFoundFromInside(String annotations, String making) {
    Probes probes =
        new Probes(
            folder,
            IMPORTS + annotations + " class Box { String text; void show() { probe(text); } }",
            "class User { Box make(Box box) { return %s; } }".formatted(making));

    assertThat(probes.probed().get(0).lineageEverywhere().origins()).map(Value::name).contains("t");
  }

  @Test
  void aConstructorIsFoundToBeCalledByItsFactoryWitherAndBuilder() {
    Program program =
        new Probes(
                folder,
                IMPORTS
                    + "@With @Builder @AllArgsConstructor(staticName = \"of\") class Box { String text; }")
            .program();

    assertThat(program.classesIn(program.sources().java()).get(0).methods("new").get(0).callers())
        .map(call -> call.frame().method().name())
        .containsExactlyInAnyOrder("of", "withText", "build");
  }

  @Test
  void whatADelegateDoesIsReachedThroughIt() {
    new Project(folder)
        .java(
            IMPORTS
                + """
        import org.springframework.jdbc.core.JdbcTemplate; import org.springframework.web.bind.annotation.*;
        @RestController class Shop {
          @PostMapping("/payments/webhook") public void paid(@RequestBody String account) { // finding: callback-not-idempotent
            new Front().credit(account);
          }
        }
        class Front { @Delegate private final Wallet wallet = new Wallet(); }
        class Wallet {
          JdbcTemplate jdbc;
          public void credit(String account) { jdbc.update("update wallet set balance = balance + 1 where account = ?", account); }
        }
        """)
        .verify("callback-not-idempotent");
  }

  @Test
  void aFaultInADefaultIsReportedOnce() {
    new Project(folder)
        .java(
            IMPORTS
                + """
        import org.springframework.web.client.RestTemplate;
        @Builder class Prices {
          @Builder.Default RestTemplate rest = new RestTemplate(); // finding: request-no-timeout
          String load() { return rest.getForObject("https://shop.example/prices", String.class); }
          static String run() { return Prices.builder().build().load(); }
        }
        """)
        .verify("request-no-timeout");
  }

  private List<String> texts(String classes, String statements) {
    return new Probes(
            folder, IMPORTS + classes, IMPORTS + "class User { void run() { " + statements + " } }")
        .texts();
  }
}
