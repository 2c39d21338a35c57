package dev.faultline.facts.callbacks.senders;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.endpoints.Endpoint;
import dev.faultline.facts.callbacks.storage.Upstream;
import dev.faultline.facts.callbacks.storage.XmlFiles;
import dev.faultline.facts.callbacks.work.Horizon;
import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.parse.Kind;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Flows;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.Texts;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Outline;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.XmlElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The filters, interceptors and security rules that check a sender before an endpoint is reached.
 */
public final class Gates {
  private static final Horizon FILTER_HORIZON = new Horizon(5);

  private final Observations observations;
  private final Program program;
  private final Checks checks;
  private @Nullable List<Method> filters;
  private @Nullable List<Value> configuringCalls;

  /** What stands in front of an endpoint. */
  record Gate(String description, Place place) {}

  public Gates(Observations observations, Checks checks) {
    this.observations = observations;
    this.program = observations.program();
    this.checks = checks;
  }

  @Nullable Gate before(Endpoint endpoint) {
    for (Annotation annotation : endpoint.annotations()) {
      String name = annotation.type().simpleName();
      boolean named =
          Vocabulary.says(program, name, "signature-word")
              || (Vocabulary.says(program, name, "verify-word")
                  && Vocabulary.says(program, name, "proof-word"));
      if (named
          || (annotation.model("login-required") != null
              && !Vocabulary.says(
                  program, String.join(" ", annotation.texts("value")), "login-waived-word"))) {
        return new Gate(annotation.toString(), annotation.place());
      }
    }
    for (Method filter : filters()) {
      if (isBeside(filter.place(), endpoint)
          && isRegisteredFor(filter.owner(), endpoint)
          && checksOn(filter, endpoint)) {
        return new Gate("the filter " + filter.owner(), filter.place());
      }
    }
    Gate restriction = accessRule(endpoint);
    return restriction != null ? restriction : deployedConstraint(endpoint);
  }

  private static boolean isBeside(Place place, Endpoint endpoint) {
    return place.file().applications().overlaps(endpoint.place().file().applications());
  }

  private List<Method> filters() {
    if (filters == null) {
      filters = program.methods("request-filter").stream().filter(Method::hasBody).toList();
    }
    return filters;
  }

  /** Whether a filter checks a secret or an address when the request is for this endpoint. */
  private boolean checksOn(Method filter, Endpoint endpoint) {
    List<Value> sites =
        new ArrayList<>(
            checks.below(filter.frame(), FILTER_HORIZON).stream()
                .filter(check -> !isLogin(check.site()))
                .map(Checks.Check::site)
                .toList());
    Run free = new Scenario().run(filter.frame());
    free.tests().stream()
        .filter(test -> Upstream.has(test, checks::isAddress) && isMembership(test))
        .forEach(sites::add);
    if (sites.isEmpty()) {
      return false;
    }
    Function<Value, @Nullable Object> thisPath = call -> pathTest(call, endpoint);
    boolean skipped =
        filter.owner().methods().stream()
            .filter(method -> method.model("filter-skip") != null)
            .anyMatch(
                method ->
                    new Scenario()
                        .assume(thisPath).run(method.frame()).exits().stream()
                            .noneMatch(exit -> exit.value().mayBe(false)));
    Run run = new Scenario().watch(sites).assume(thisPath).run(filter.frame());
    return !skipped && sites.stream().anyMatch(run::reaches);
  }

  /** A filter that reads users' tokens or decrypts their requests lets those without one pass. */
  private static boolean isLogin(Value check) {
    Model model = check.model("signature-check");
    return model != null && model.flag("for-users");
  }

  private static boolean isMembership(Value test) {
    return test.isCall()
        && test.arguments().stream().noneMatch(argument -> argument.is(Kind.LITERAL))
        && Vocabulary.says(test.program(), test.name(), "membership-word");
  }

  /**
   * The outcome of a call that compares the request's path with a constant one, or null for any
   * other.
   */
  private static @Nullable Boolean pathTest(Value call, Endpoint endpoint) {
    if (!call.is(Kind.CALL)
        || call.method() != null
        || !Vocabulary.says(call.program(), call.name(), "membership-word")) {
      return null;
    }
    return call.select(List.of("receiver", "arguments")).stream()
        .map(Value::constant)
        .filter(constant -> constant instanceof String text && text.startsWith("/"))
        .map(path -> endpoint.isUnder((String) path))
        .findFirst()
        .orElse(null);
  }

  private boolean isRegisteredFor(ClassDef filter, Endpoint endpoint) {
    Annotation mapping = filter.annotationIn("endpoint-path");
    List<String> included =
        new ArrayList<>(mapping == null ? List.of() : mapping.texts("value", "urlPatterns"));
    List<String> excluded = new ArrayList<>();
    for (Value call : configuringCalls()) {
      if (registers(call, filter)) {
        if (Vocabulary.lists(call, "filter-paths")) {
          included.addAll(patterns(call));
        } else if (Vocabulary.lists(call, "filter-skipped-paths")) {
          excluded.addAll(patterns(call));
        }
      }
    }
    return (included.isEmpty()
            || included.stream().anyMatch(pattern -> mayCover(pattern, endpoint)))
        && excluded.stream()
            .noneMatch(pattern -> !pattern.contains(Texts.HOLE) && endpoint.isUnder(pattern));
  }

  /** An extension, as in {@code *.do}, is often no part of the path that an endpoint declares. */
  private static boolean mayCover(String pattern, Endpoint endpoint) {
    int extension = pattern.indexOf("*.");
    return pattern.contains(Texts.HOLE)
        || endpoint.isUnder(extension < 0 ? pattern : pattern.substring(0, extension + 1));
  }

  private static boolean registers(Value call, ClassDef filter) {
    Value registration = call.receiver();
    return registration != null
        && Flows.dependency(
                registration,
                each ->
                    filter.equals(each.type().source())
                        && !each.is(Kind.METHOD)
                        && !each.name().isEmpty())
            != null;
  }

  /** The first rule of a security configuration that picks the endpoint, if it restricts it. */
  private @Nullable Gate accessRule(Endpoint endpoint) {
    if (endpoint.annotations().stream()
        .anyMatch(annotation -> annotation.model("login-waived") != null)) {
      return null;
    }
    Gate catchAll = null;
    for (Value matcher : configuringCalls()) {
      Value rule = matcher.parent();
      if (!Vocabulary.lists(matcher, "access-matcher")
          || rule == null
          || !isBeside(matcher.place(), endpoint)) {
        continue;
      }
      Gate gate =
          Vocabulary.lists(rule, "access-restriction")
              ? new Gate("a security rule", rule.place())
              : null;
      if (matcher.arguments().isEmpty()) {
        catchAll = catchAll == null ? gate : catchAll;
      } else if (patterns(matcher).stream()
              .anyMatch(pattern -> pattern.startsWith("/") && endpoint.isUnder(pattern))
          && !Vocabulary.lists(rule, "access-neutral")) {
        return gate;
      }
    }
    return catchAll;
  }

  private @Nullable Gate deployedConstraint(Endpoint endpoint) {
    for (Map.Entry<SourceFile, XmlElement> file :
        XmlFiles.in(observations).holding("<security-constraint").entrySet()) {
      boolean covers =
          file.getValue()
              .all("security-constraint")
              .filter(constraint -> constraint.all("auth-constraint").findAny().isPresent())
              .flatMap(constraint -> constraint.all("web-resource-collection", "url-pattern"))
              .map(pattern -> pattern.text().orElse("/"))
              .anyMatch(pattern -> pattern.equals("/") || mayCover(pattern, endpoint));
      if (covers && file.getKey().applications().overlaps(endpoint.place().file().applications())) {
        return new Gate("a security constraint in " + file.getKey().name(), endpoint.place());
      }
    }
    return null;
  }

  private List<Value> configuringCalls() {
    if (configuringCalls == null) {
      List<String> names =
          Stream.of("filter-paths", "filter-skipped-paths", "access-matcher")
              .flatMap(role -> program.models().words(role).stream())
              .toList();
      Set<SourceFile> files =
          program.filesMentioning(names.stream().map(Outline::called).toArray(String[]::new));
      configuringCalls =
          program.methodsIn(files, names).stream()
              .flatMap(method -> method.frame().values(Kind.CALL).stream())
              .filter(call -> names.contains(call.name()))
              .toList();
    }
    return configuringCalls;
  }

  private static List<String> patterns(Value call) {
    return call.arguments().stream()
        .flatMap(
            argument ->
                argument.type().equals(Type.STRING) || argument.contents().isEmpty()
                    ? Stream.of(argument)
                    : argument.contents().stream())
        .flatMap(pattern -> pattern.texts().stream())
        .toList();
  }
}
