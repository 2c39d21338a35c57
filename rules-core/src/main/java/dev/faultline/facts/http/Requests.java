package dev.faultline.facts.http;

import dev.faultline.facts.Observations;
import dev.faultline.parse.Kind;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Contexts;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Reach;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Ruleset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds outgoing requests, and says what each is. */
public final class Requests {
  private static final List<String> ROLES =
      List.of("http-write", "http-read", "http-request", "http-interface");
  private static final Set<String> SAFE_VERBS = Set.of("GET", "HEAD", "OPTIONS");

  private final Program program;
  private final Ruleset ruleset;
  private final Reach reach = new Reach(this::isRequest);
  private final Map<Value, HttpCall> described = new HashMap<>();
  private @Nullable List<Value> sites;

  private Requests(Observations observations) {
    this.program = observations.program();
    this.ruleset = observations.ruleset();
  }

  public static Requests in(Observations observations) {
    return observations.shared(Requests.class, Requests::new);
  }

  /** Every call that sends a request, each in its own method's frame. */
  public List<Value> sites() {
    if (sites == null) {
      sites =
          ROLES.stream()
              .flatMap(role -> program.calls(role).stream())
              .distinct()
              .filter(this::isRequest)
              .toList();
    }
    return sites;
  }

  public boolean isRequest(Value value) {
    return value.isCall()
        && (value.is("http-request")
            || value.is("http-write")
            || value.is("http-read")
            || mappingOf(value) != null);
  }

  /** The requests in or below a statement or expression, each in the frame that leads to it. */
  public List<Value> reachedFrom(Value region) {
    return sites().isEmpty() ? List.of() : reach.from(region);
  }

  /** Describes a call for which {@link #isRequest} holds, as far as its frame shows. */
  public HttpCall describe(Value call) {
    HttpCall request = described.get(call);
    if (request == null) {
      request = read(call);
      described.put(call, request);
    }
    return request;
  }

  /** The request once for each caller that it depends on. */
  public List<HttpCall> perCaller(Value call) {
    return Contexts.widen(call, each -> !describe(each).needsCaller()).stream()
        .map(this::describe)
        .toList();
  }

  /**
   * A POST or PUT whose last path segment or operation has a read word and no write word is a read.
   */
  public HttpCall.Intent intent(HttpCall request) {
    Set<String> verbs = new HashSet<>(request.verbs());
    if (verbs.isEmpty()) {
      return HttpCall.Intent.UNKNOWN;
    }
    verbs.removeAll(SAFE_VERBS);
    ruleset
        .option("retry-on-write", "safeMethods", request.place().file().path())
        .forEach(verb -> verbs.remove(verb.toUpperCase(Locale.ROOT)));
    boolean mayRead = Set.of("POST", "PUT").containsAll(verbs) && !request.call().is("http-write");
    List<String> names =
        request.paths().stream()
            .map(
                path ->
                    path.replaceAll("\\{[^}]*}", "")
                        .replaceFirst("/+$", "")
                        .replaceFirst(".*/", ""))
            .toList();
    return verbs.isEmpty() || (mayRead && !names.isEmpty() && names.stream().allMatch(this::reads))
        ? HttpCall.Intent.READ
        : HttpCall.Intent.WRITE;
  }

  private boolean reads(String name) {
    return Words.hasAny(name, program.models().words("read-word"))
        && !Words.hasAny(name, program.models().words("write-word"));
  }

  private HttpCall read(Value call) {
    Model own = call.is("http-write") ? call.model("http-write") : call.model("http-read");
    if (own != null) {
      return RequestReader.ofCall(
          call,
          over(
              own,
              Map.of(
                  "verb",
                  List.of(call.is("http-write") ? "POST" : "GET"),
                  "body",
                  List.of("arguments"),
                  "result",
                  List.of("body"))));
    }
    Model sender = call.model("http-request");
    if (sender != null) {
      return RequestReader.ofCall(call, over(sender, Map.of()));
    }
    return RequestReader.ofInterface(
        call,
        Objects.requireNonNull(call.method()),
        Objects.requireNonNull(mappingOf(call)),
        over(Objects.requireNonNull(clientOf(call)), Map.of()));
  }

  /** A model's details on top of its library's and of some defaults. */
  private Model over(Model model, Map<String, List<String>> defaults) {
    Map<String, List<String>> details = new HashMap<>(defaults);
    program.models().role("http-client").stream()
        .filter(client -> client.signature().toString().equals(model.text("library")))
        .forEach(client -> details.putAll(client.details()));
    details.putAll(model.details());
    return new Model(model.role(), model.signature(), details);
  }

  private static @Nullable Annotation mappingOf(Value call) {
    Method method = call.is(Kind.CALL) ? call.method() : null;
    Annotation mapping =
        method == null || method.hasBody() ? null : method.annotationIn("http-mapping");
    return mapping == null || clientOf(call) == null ? null : mapping;
  }

  /** The marker may stand on the method, on its interface, or on the interface that inherits it. */
  private static @Nullable Model clientOf(Value call) {
    ClassDef owner = call.ownerType().source();
    Annotation marker = owner == null ? null : owner.annotationIn("http-interface");
    return marker != null ? marker.model("http-interface") : call.model("http-interface");
  }
}
