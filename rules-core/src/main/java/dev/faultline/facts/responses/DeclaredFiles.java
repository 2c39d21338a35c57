package dev.faultline.facts.responses;

import dev.faultline.facts.Observations;
import dev.faultline.facts.responses.files.Address;
import dev.faultline.facts.responses.files.FileSigns;
import dev.faultline.facts.responses.flow.Decoding;
import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Observes the methods of declarative clients that nothing in the sources calls, as in a module
 * that only publishes an API. Their annotations and return types are all there is to go by.
 */
final class DeclaredFiles {
  private DeclaredFiles() {}

  static void observe(ResponseTools tools) {
    Observations observations = tools.observations();
    observations.examine(
        List.of("json-on-binary"),
        observations.program().methods("http-interface"),
        method -> observe(method, tools));
  }

  private static void observe(Method method, ResponseTools tools) {
    Annotation mapping = method.hasBody() ? null : method.annotationIn("http-mapping");
    Program program = tools.observations().program();
    Type result = Decoding.carried(method.returnType(), program);
    if (mapping == null || !Decoding.isDecoded(result, program)) {
      return;
    }
    List<FileSigns.Sign> signs = tools.fileSigns().in(addressOf(method, mapping), true);
    if (signs.isEmpty() || !method.callers().isEmpty()) {
      return;
    }
    FileSigns.Sign sign = signs.get(0);
    tools
        .observations()
        .add(
            new ResponseFacts.UncalledDecoder(
                method.place(),
                method.toString(),
                Decoding.isUntyped(result, program),
                sign.basis(),
                sign.reason()));
  }

  private static Address addressOf(Method method, Annotation mapping) {
    List<String> lines = mapping.texts("value", "path", "url");
    List<String> verbs =
        new ArrayList<>(Objects.requireNonNull(mapping.model("http-mapping")).list("verb"));
    verbs.addAll(mapping.texts("method"));
    lines.stream()
        .filter(line -> line.contains(" "))
        .forEach(line -> verbs.add(line.split(" ", -1)[0]));
    List<String> accepted = new ArrayList<>(mapping.texts("produces", "accept"));
    method.annotations().stream()
        .flatMap(annotation -> annotation.texts("value").stream())
        .filter(header -> header.toLowerCase(Locale.ROOT).startsWith("accept:"))
        .forEach(header -> accepted.add(header.substring("accept:".length())));
    return new Address(
        lines.stream().map(line -> line.replaceFirst("^\\w+ +", "")).toList(),
        accepted,
        Map.of(),
        Set.copyOf(verbs));
  }
}
