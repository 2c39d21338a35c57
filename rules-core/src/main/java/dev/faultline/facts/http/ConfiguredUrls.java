package dev.faultline.facts.http;

import dev.faultline.program.Annotation;
import dev.faultline.program.Field;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.flow.Parts;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the names of the settings that give a request's whole URL. */
final class ConfiguredUrls {
  private static final Pattern SETTING =
      Pattern.compile("(?:\\$\\{)?(?:[\\w-]+\\.)*([\\w-]+)(?::.*)?}?");

  private ConfiguredUrls() {}

  /**
   * The last part of each key, as {@code download_bill_url}; none unless all that the URL may be
   * has one. The parts before it only name the service, as in {@code search.url}.
   */
  static List<String> keysOf(HttpCall request) {
    List<String> keys = new ArrayList<>();
    for (Value url : request.shapedBy().stream().flatMap(step -> urlsIn(step, request)).toList()) {
      for (Value origin : url.origins()) {
        Optional<String> key =
            url.lineage().pathFrom(origin).stream().flatMap(ConfiguredUrls::keyOf).findFirst();
        if (key.isEmpty()) {
          return List.of();
        }
        keys.add(key.get());
      }
    }
    return keys;
  }

  private static Stream<Value> urlsIn(Value step, HttpCall request) {
    Model model = step.equals(request.call()) ? request.details() : step.model("http-part");
    return model == null
        ? Stream.empty()
        : Stream.concat(
                step.select(model.list("url")).stream(), step.select(model.list("path")).stream())
            .flatMap(ConfiguredUrls::unwrapped);
  }

  /** As from {@code URI.create(text)}. */
  private static Stream<Value> unwrapped(Value url) {
    List<Value> parts =
        url.origins().size() == 1 ? Parts.builtFrom(url.origins().get(0)) : List.of();
    url.program().budget().step();
    return parts.size() == 1 ? unwrapped(parts.get(0)) : Stream.of(url);
  }

  private static Stream<String> keyOf(Value value) {
    Field field = value.field();
    Annotation bound = field == null ? null : field.annotationIn("setting-value");
    // A field of an object that is made out of sight still holds the one value that it is ever
    // given.
    Value first =
        (field != null && field.assignedValues().size() == 1
                ? field.assignedValues().get(0)
                : value)
            .argument(0);
    Stream<String> texts =
        bound != null
            ? bound.texts("value", "name").stream()
            : first != null && first.constant() instanceof String text
                ? Stream.of(text)
                : Stream.empty();
    return texts
        .map(SETTING::matcher)
        .filter(Matcher::matches)
        .map(key -> key.group(1))
        .filter(key -> Words.hasAny(key, value.program().models().words("address-word")));
  }
}
