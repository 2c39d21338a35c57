package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells a request for credentials by the names around it, where its URL is only configured. */
final class CredentialRequests {
  private CredentialRequests() {}

  /** The variables that hold its request object or its URL, and the methods that hand them over. */
  static Stream<String> namesOf(HttpCall request) {
    Value call = request.call();
    return request.shapedBy().stream()
        .flatMap(step -> addressing(step, request))
        .flatMap(part -> part.lineage().values().stream())
        .filter(value -> value.is(Kind.NAME) || value.is(Kind.FIELD) || value.property() != null)
        .flatMap(
            value ->
                call.frame().isWithin(value.frame()) && !value.frame().equals(call.frame())
                    ? Stream.of(value.name(), value.frame().method().declared().name())
                    : Stream.of(value.name()));
  }

  private static Stream<Value> addressing(Value step, HttpCall request) {
    Model model = step.equals(request.call()) ? request.details() : step.model("http-part");
    if (model == null) {
      return Stream.empty();
    }
    Stream<Value> urls =
        step.select(model.list("url")).stream().flatMap(url -> Urls.spelling(url).stream());
    Stream<Value> objects =
        step.select(model.list("request")).stream()
            .filter(object -> object.program().is(object.type(), "http-request-type"));
    return Stream.concat(urls, objects);
  }

  /**
   * Whether a name holds a word for credentials, and beside it only words for asking and for
   * requests.
   */
  static boolean asksForCredentials(String name, Models models) {
    return models.role("credential-word").stream()
        .anyMatch(
            model -> {
              List<String> words = new ArrayList<>(Words.of(name));
              words.removeAll(model.list("beside"));
              return words.equals(List.of(model.signature().toString()));
            });
  }
}
