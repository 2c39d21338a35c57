package dev.faultline.facts.http;

import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import dev.faultline.ruleset.Ruleset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says whether a request reads or writes. */
final class Intents {

  private static final Set<String> VERBS_THAT_MAY_READ = Set.of("POST", "PUT");

  private final Ruleset ruleset;
  private final Models models;
  private final Map<String, Pattern> queryFields = new LinkedHashMap<>();
  private final Map<String, Boolean> writing = new HashMap<>();

  Intents(Ruleset ruleset, Models models) {
    this.ruleset = ruleset;
    this.models = models;
    for (String field : models.words("operation-field")) {
      queryFields.put(
          field,
          Pattern.compile("[?&]" + Pattern.quote(field) + "=([\\w.]+)", Pattern.CASE_INSENSITIVE));
    }
  }

  static boolean hasSafeVerb(HttpCall request) {
    return !request.verbs().isEmpty() && Verbs.SAFE.containsAll(request.verbs());
  }

  HttpCall.Intent of(HttpCall request) {
    if (request.verbs().isEmpty()) {
      return request.details().role().equals("generated-client")
          ? byOperation(request.call().name())
          : HttpCall.Intent.UNKNOWN;
    }
    Set<String> verbs = Verbs.unsafeAmong(request.verbs(), ruleset, request.place());
    boolean mayRead = VERBS_THAT_MAY_READ.containsAll(verbs) && !request.call().is("http-write");
    return verbs.isEmpty() || (mayRead && saysThatItReads(request))
        ? HttpCall.Intent.READ
        : HttpCall.Intent.WRITE;
  }

  private HttpCall.Intent byOperation(String name) {
    return writes(name)
        ? HttpCall.Intent.WRITE
        : methodReads(name) ? HttpCall.Intent.READ : HttpCall.Intent.UNKNOWN;
  }

  private boolean saysThatItReads(HttpCall request) {
    List<String> segments =
        request.paths().stream().map(Urls::lastSegment).filter(each -> !each.isEmpty()).toList();
    List<String> operations = apiOperations(request);
    if (Stream.concat(segments.stream(), operations.stream()).anyMatch(this::writes)) {
      return false;
    }
    List<String> procedures =
        request.procedures().stream().flatMap(name -> name.texts().stream()).toList();
    if (!procedures.isEmpty()) {
      return allRead(procedures) && procedures.stream().noneMatch(this::writes);
    }
    return allRead(segments)
        || allRead(operations)
        || isKnownRead(request)
        || (operations.isEmpty() && (signsIn(request) || asksModel(request, segments.isEmpty())))
        || (operations.isEmpty()
            && request.operations().stream().anyMatch(each -> methodReads(each.name())))
        || asksGatewayToRead(request)
        || (segments.isEmpty()
            && operations.isEmpty()
            && (asksForCredentials(request) || isConfiguredRead(request)));
  }

  private boolean isConfiguredRead(HttpCall request) {
    List<String> keys = ConfiguredUrls.keysOf(request);
    return allRead(keys)
        && Stream.concat(keys.stream(), request.operations().stream().map(HttpCall.Operation::name))
            .noneMatch(this::writes);
  }

  private boolean asksForCredentials(HttpCall request) {
    return CredentialRequests.namesOf(request)
        .anyMatch(name -> CredentialRequests.asksForCredentials(name, models));
  }

  /** A dotted name ends in its verb. The parts before that are only its subject. */
  private boolean asksGatewayToRead(HttpCall request) {
    List<String> names = GatewayOperations.namedBy(request, models.words("gateway-field"));
    return allRead(names.stream().map(name -> name.substring(name.lastIndexOf('.') + 1)).toList())
        && names.stream().noneMatch(this::writes);
  }

  /** The operation as the API names it: by an SDK's request class, a parameter or a header. */
  private List<String> apiOperations(HttpCall request) {
    List<String> names = new ArrayList<>();
    request.operations().stream()
        .filter(each -> !each.isJavaMethod())
        .forEach(each -> names.add(each.name()));
    List<String> urls = request.urls();
    queryFields.forEach(
        (field, inQuery) -> {
          request.field(field).forEach(value -> names.addAll(value.texts()));
          urls.forEach(
              url -> inQuery.matcher(url).results().forEach(match -> names.add(match.group(1))));
        });
    names.removeIf(name -> Words.of(name).isEmpty());
    return names;
  }

  /** A token request or a model completion, which its path alone may not show. */
  private boolean isKnownRead(HttpCall request) {
    return models.words("read-address").stream()
            .anyMatch(address -> request.urls().stream().anyMatch(url -> url.contains(address)))
        || carriesAny(request, models.words("read-field"));
  }

  /** Credentials are exchanged for a token. A card's authorisation and a login's log are not. */
  private boolean signsIn(HttpCall request) {
    return !request.paths().isEmpty()
        && request.paths().stream()
            .allMatch(
                path -> models.role("sign-in-path").stream().anyMatch(word -> signsIn(path, word)));
  }

  private boolean signsIn(String path, Model model) {
    List<String> words = new ArrayList<>(Words.of(Urls.lastSegment(path)));
    words.removeAll(model.list("beside"));
    return words.equals(List.of(model.signature().toString()))
        && (model.list("under").isEmpty() || Words.hasAny(path, model.list("under")))
        && !writes(path)
        && !Words.hasAny(path, model.list("unless"));
  }

  /**
   * The method or the body's type names an inference. A path in sight must bear the method out, as
   * one does that ends in a model's name: {@code /generate/large}.
   */
  private boolean asksModel(HttpCall request, boolean pathIsUnknown) {
    List<String> methods = request.operations().stream().map(HttpCall.Operation::name).toList();
    if (methods.stream().anyMatch(this::writes)) {
      return false;
    }
    if (pathIsUnknown) {
      Stream<String> types = request.bodies().stream().map(body -> body.type().simpleName());
      return Stream.concat(methods.stream(), types).anyMatch(this::namesInference);
    }
    return methods.stream()
        .filter(this::namesInference)
        .map(method -> Words.of(method).get(0))
        .anyMatch(verb -> request.paths().stream().allMatch(path -> Words.has(path, verb)));
  }

  private boolean namesInference(String name) {
    for (Model model : models.role("inference-name")) {
      List<String> words = new ArrayList<>(Words.of(name));
      words.removeAll(model.list("beside"));
      if (String.join("", words).equals(Words.joined(model.signature().toString()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean carriesAny(HttpCall request, List<String> fields) {
    Stream<String> bodyTexts = request.bodies().stream().flatMap(body -> body.texts().stream());
    return fields.stream().anyMatch(field -> !request.field(field).isEmpty())
        || Stream.concat(request.urls().stream(), bodyTexts)
            .anyMatch(text -> fields.stream().anyMatch(field -> text.contains(field + "=")))
        || request.bodies().stream()
            .flatMap(body -> body.entries().stream())
            .anyMatch(entry -> entry.name() != null && fields.contains(entry.name()));
  }

  private boolean allRead(List<String> names) {
    return !names.isEmpty()
        && names.stream().allMatch(name -> Words.hasAny(name, models.words("read-word")));
  }

  /** A Java method's name counts only by its verb, or if it asks for a token. */
  private boolean methodReads(String name) {
    List<String> words = Words.of(name);
    if (words.isEmpty() || writes(name)) {
      return false;
    }
    String verb = words.get(0);
    boolean isPlumbing =
        models.role("plumbing-word").stream()
            .anyMatch(
                model ->
                    model.list("after").contains(verb)
                        && words.contains(model.signature().toString()));
    boolean asksForToken =
        models.role("read-word").stream()
                .anyMatch(
                    model ->
                        model.flag("noun")
                            && words.get(words.size() - 1).equals(model.signature().toString()))
            && words.stream().noneMatch(models.words("linking-word")::contains);
    return asksForToken || (models.words("read-word").contains(verb) && !isPlumbing);
  }

  private boolean writes(String name) {
    return writing.computeIfAbsent(name, this::hasWriteWord);
  }

  private boolean hasWriteWord(String name) {
    return models.role("write-word").stream()
        .anyMatch(
            model ->
                Words.has(name, model.signature().toString())
                    && !Words.hasAny(name, model.list("unless")));
  }
}
