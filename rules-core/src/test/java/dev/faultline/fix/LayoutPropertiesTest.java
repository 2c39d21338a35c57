package dev.faultline.fix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Finding;
import dev.faultline.source.Lexer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.util.Files;
import org.eclipse.jgit.util.FileUtils;

class LayoutPropertiesTest {
  private static final String SOURCE =
      """
      package shop;

      import java.net.URI;
      import java.net.http.*;

      class Shop {
        final HttpClient http = HttpClient.newHttpClient();

        String price(URI uri, String password) {
          for (int attempt = 0; attempt < 3; attempt++) {
            try {
              HttpResponse<String> answer = http.send(HttpRequest.newBuilder(uri).build(), null);
              System.err.println("Got " + (answer).body() + " with " + password.trim() + " in all");
              return answer.body();
            } catch (Exception failure) {
              try { Thread.sleep(500); } catch (InterruptedException e) { }
            }
          }
          return null;
        }
      }
      """;
  private static final List<String> GAPS =
      List.of(" ", " ", " ", "\n", "\r\n\t", " /* %d */ ", " // %d\n  ");

  @Property(tries = 12, seed = "17")
  void anyLayoutKeepsItsCommentsAndLosesItsFindings(@ForAll Random random) throws IOException {
    StringBuilder source = new StringBuilder();
    Lexer lexer = new Lexer(SOURCE);
    int copied = 0;
    while (lexer.next() != Lexer.END) {
      boolean splits = lexer.start() > copied || lexer.is(".") || lexer.is(")");
      String gap = GAPS.get(random.nextInt(GAPS.size())).formatted(lexer.start());
      source.append(splits ? gap : "").append(lexer.token());
      copied = lexer.end();
    }
    Path root = Files.newTemporaryFolder().toPath();
    try {
      Mending shop = new Mending(root).with("Shop", source.toString());
      shop.mends("log-secret");

      assertThat(Mending.FAULTLINE.check(root).findings().stream().map(Finding::ruleId))
          .doesNotContain("log-body", "request-no-timeout");
      assertThat(comments(shop.text("Shop"))).isEqualTo(comments(source.toString()));
    } finally {
      FileUtils.delete(root.toFile(), FileUtils.RECURSIVE);
    }
  }

  private static List<String> comments(String text) {
    List<String> comments = new ArrayList<>();
    Lexer lexer = new Lexer(text);
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      if (kind == Lexer.COMMENT) {
        comments.add(lexer.token());
      }
    }
    return comments;
  }
}
