package dev.faultline.idioms;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Values, calls and tests that pass through the helpers of the JDK and of common libraries. */
class LibraryIdiomsTest {
  private static final String IMPORTS =
      """
      import com.google.common.base.*; import com.google.common.cache.*; import com.google.common.collect.*;
      import jakarta.servlet.http.HttpServletRequest; import java.net.http.*;
      import java.util.*; import java.util.concurrent.*; import java.util.stream.*;
      import org.apache.commons.lang3.*; import org.apache.commons.lang3.tuple.Pair;
      import org.springframework.beans.factory.ObjectProvider; import org.springframework.context.ApplicationContext;
      import reactor.core.publisher.*;
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var map = new HashMap<String, String>(); map.compute(\"a\", (key, old) -> given); return map.get(\"a\");",
        "var map = new TreeMap<Long, String>(); map.put(1L, given); return map.tailMap(0L, true).firstEntry().getValue();",
        "var queue = new LinkedBlockingQueue<>(List.of(given)); var batch = new ArrayList<String>(); queue.drainTo(batch); return batch.get(0);",
        "return StreamSupport.stream(List.of(given).spliterator(), false).findFirst().get();",
        "return new CompletableFuture<String>().completeOnTimeout(given, 1, TimeUnit.SECONDS).join();",
        "return Mono.just(1).thenReturn(given).block();",
        "return Mono.just(1).then(Mono.just(given)).contextWrite(context -> context).block();",
        "return Mono.<String>empty().defaultIfEmpty(given).block();",
        "return Mono.fromFuture(() -> CompletableFuture.completedFuture(given)).block();",
        "return Flux.just(given).distinct().switchMap(each -> Mono.just(each)).collectList().block().get(0);",
        "return ImmutableList.<String>builder().add(given).build().get(0);",
        "return ImmutableMap.<String, String>builder().put(\"a\", given).build().get(\"a\");",
        "return ImmutableSet.copyOf(List.of(given)).asList().get(0);",
        "return MoreObjects.firstNonNull(null, Verify.verifyNotNull(given));",
        "return Joiner.on(',').skipNulls().join(List.of(given));",
        "return Joiner.on('&').withKeyValueSeparator('=').join(Map.of(\"a\", given));",
        "Cache<String, String> cache = CacheBuilder.newBuilder().build(); cache.put(\"a\", given); return cache.getIfPresent(\"a\");",
        "return ObjectUtils.defaultIfNull(Validate.notNull(given), \"none\");",
        "return ObjectUtils.getIfNull(given, () -> \"none\");",
        "return Pair.of(1, given).getRight();"
      })
  void aSecretIsCarriedAndAHarmlessValueStaysHarmless(String body) {
    new Project(folder)
        .java(
            IMPORTS
                + """
        class Shop {
          String carry(String given) { %s }

          void greet(HttpServletRequest request) {
            System.out.println(carry(request.getHeader("Accept-Language")));
            System.out.println(carry(request.getHeader("Authorization"))); // finding: log-secret
          }
        }
        """
                    .formatted(body))
        .verify("log-secret");
  }

  @Test
  void whatAPublisherGaveBeforeThenIsLeftBehind() {
    new Project(folder)
        .java(
            IMPORTS
                + """
        class Shop {
          void greet(HttpServletRequest request) {
            Mono.just(request.getHeader("Authorization")).thenReturn("done").subscribe(each -> System.out.println(each));
          }
        }
        """)
        .verify("log-secret");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "provider.ifAvailable(audit -> audit.note(given));",
        "provider.orderedStream().forEach(audit -> audit.note(given));",
        "context.getBeansOfType(Audit.class).values().forEach(audit -> audit.note(given));"
      })
  void aCallOnABeanThatIsLookedUpIsFollowed(String call) {
    new Project(folder)
        .java(
            IMPORTS
                + """
        class Shop {
          ObjectProvider<Audit> provider;
          ApplicationContext context;

          void greet(HttpServletRequest request) {
            String given = request.getHeader("Authorization");
            %s // finding: log-secret
          }
        }
        """
                    .formatted(call),
            "class Audit { void note(String text) { System.out.println(text); } }")
        .verify("log-secret");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Verify.verify(answer.statusCode() == 200); parse(answer);",
        "Stream.of(answer).takeWhile(each -> each.statusCode() == 200).forEach(each -> parse(each));",
        "Mono.just(answer).filterWhen(each -> Mono.just(each.statusCode() == 200)).subscribe(each -> com.google.gson.JsonParser.parseString(each.body()));"
      })
  void aLibrarysTestOfTheStatusGuardsTheParse(String body) {
    new Project(folder)
        .java(
            IMPORTS
                + """
        class Shop {
          void prices(HttpClient client, HttpRequest request) throws Exception {
            HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
            %s
          }

          void parse(HttpResponse<String> checked) { com.google.gson.JsonParser.parseString(checked.body()); }
        }
        """
                    .formatted(body))
        .verify("json-unchecked-response");
  }
}
