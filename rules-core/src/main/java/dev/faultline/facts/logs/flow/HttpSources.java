package dev.faultline.facts.logs.flow;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.logs.Incoming;
import dev.faultline.facts.logs.names.Label;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.Shape;
import dev.faultline.facts.logs.routes.Shapes;
import dev.faultline.facts.logs.routes.Sighting;
import dev.faultline.facts.logs.routes.View;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.FlowSpec.Trail;
import dev.faultline.program.flow.Route;
import dev.faultline.ruleset.Model;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recognises the values that are a part of an HTTP message: a body, a query, a header. */
final class HttpSources {
  static final String REQUEST_BODY = "a request body";
  static final String RESPONSE_BODY = "a response body";
  private static final String SIGNED_TOKEN = "a signed token";
  private static final String ALL_HEADERS = "every header of a request";

  /** A pointcut that refers to no other one. */
  private static final Pattern SPELLED_OUT = Pattern.compile("(?:execution|within)\\([^&|]*+");

  private final Requests requests;
  private final SensitiveNames vocabulary;
  private final Shapes shapes;
  private final SentBodies sent;
  private final Map<Node, Boolean> sources = new HashMap<>();

  HttpSources(Observations observations, SensitiveNames vocabulary, Shapes shapes) {
    this.requests = Requests.in(observations);
    this.vocabulary = vocabulary;
    this.shapes = shapes;
    this.sent = new SentBodies(observations);
  }

  /** Whether a value is a variable that goes out as the body of a request. */
  boolean isSent(Value value) {
    return shapes.of(value.type()) != Shape.OPAQUE && sent.contains(value);
  }

  /** Whether a value is read out of an HTTP message. */
  boolean isSource(Value value) {
    return (value.isCall() || value.is(Kind.PARAMETER))
        && sources.computeIfAbsent(
            value.node(), node -> Incoming.at(value) != null || given(value) != null);
  }

  /** Records which part of a message a value is, for which {@link #isSource} holds. */
  void source(Route<View> route, Trail<View> trail) {
    Incoming incoming = Incoming.at(route.value());
    if (incoming != null) {
      incoming(route, incoming, trail);
    } else {
      part(route, Objects.requireNonNull(given(route.value())), trail);
      byName(route, trail);
    }
  }

  /** A body or query has been recorded as what it is, so its name adds nothing. */
  private static void byName(Route<View> route, Trail<View> trail) {
    Label label = route.state().label();
    if (label != null && label.sensitivity().isIdentifying()) {
      Sighting.recordByName(trail, route);
    }
  }

  private void incoming(Route<View> route, Incoming incoming, Trail<View> trail) {
    Label label = incoming.name() == null ? null : vocabulary.label(incoming.name());
    if (label != null && shapes.holdsText(route.value().type())) {
      Sighting.of(label.sensitivity(), "`" + label.name() + "`")
          .under(label.name())
          .record(trail, route);
    } else {
      byName(route, trail);
    }
    String part = incoming.part();
    Value name = route.value().argument(0);
    if (incoming.name() == null
        && name != null
        && name.dependsOn(source -> isPart(source, part + "-names"))) {
      // A loop over all the names reads all the values.
      View eachEntry =
          route.state().edited(new Alteration.EachEntry(route.value(), name.origins()));
      boolean picked = name.dependsOn(source -> source.is("drops-elements"));
      part(
          route.with(picked ? eachEntry.edited(new Alteration.Redaction(null)) : eachEntry),
          part + "s",
          trail);
    } else if (!part.equals("cookies") || shapes.holdsText(route.value().type())) {
      part(route, part, trail);
    }
  }

  private void part(Route<View> route, String part, Trail<View> trail) {
    switch (part) {
      case "body" -> Sighting.record(trail, route, Sensitivity.BODY, REQUEST_BODY);
      case "response-body" -> Sighting.record(trail, route, Sensitivity.BODY, RESPONSE_BODY);
      case "parameters" ->
          Sighting.record(trail, route, Sensitivity.BODY, "every parameter of a request");
      case "arguments" -> arguments(route, trail);
      case "query" -> Sighting.record(trail, route, Sensitivity.QUERY, "a query string");
      case "url" -> Sighting.record(trail, route, Sensitivity.QUERY, QueryTexts.URL);
      case "headers" ->
          Sighting.of(Sensitivity.TOKEN, ALL_HEADERS).under("Authorization").record(trail, route);
      case "cookie", "cookies" -> Sighting.record(trail, route, Sensitivity.TOKEN, "a cookie");
      case "key" -> Sighting.record(trail, route, Sensitivity.TOKEN, "the bytes of a secret key");
      case "token" -> token(route, trail);
      case "message" ->
          new TreeSet<>(route.state().parts()).forEach(each -> part(route, each, trail));
      default -> {}
    }
  }

  /** A token that has a name is recorded by that name. */
  private static void token(Route<View> route, Trail<View> trail) {
    if (route.state().label() == null) {
      Sighting.record(trail, route, Sensitivity.TOKEN, SIGNED_TOKEN);
    }
  }

  /** An aspect sees a request's content only if it wraps controllers. */
  private void arguments(Route<View> route, Trail<View> trail) {
    Method advice = route.value().frame().root().method();
    ClassDef aspect = advice.owner();
    boolean standsAlone = pointcutsOf(advice).anyMatch(SPELLED_OUT.asMatchPredicate());
    boolean wrapsControllers =
        (standsAlone
                ? pointcutsOf(advice)
                : aspect.methods().stream().flatMap(HttpSources::pointcutsOf))
            .anyMatch(pointcut -> vocabulary.has(pointcut, "controller-word"));
    boolean readsRequest =
        aspect.methods().stream()
            .flatMap(method -> method.frame().values(Kind.CALL).stream())
            .anyMatch(call -> call.is("incoming") && !isPart(call, "arguments"));
    Alteration doubt =
        new Alteration.Unseen(
            Gap.unknownValue(route.value(), "whether the aspect wraps a controller"));
    Sighting.record(
        trail,
        wrapsControllers || readsRequest ? route : route.with(route.state().edited(doubt)),
        Sensitivity.BODY,
        "every argument of a controller");
  }

  private static Stream<String> pointcutsOf(Method method) {
    return method.annotations().stream()
        .flatMap(annotation -> annotation.texts("value", "pointcut").stream());
  }

  private boolean givesBody(Value call) {
    return requests.isRequest(call)
        && !call.is("http-write")
        && !call.is("http-read")
        && requests.describe(call).givesBody();
  }

  /** The part that a library's call gives, or that a library passes to this parameter. */
  private @Nullable String given(Value value) {
    return value.isCall() ? resultOf(value) : passedTo(value);
  }

  private @Nullable String resultOf(Value call) {
    Model model = call.model("gives");
    if (model != null) {
      return model.text("part");
    }
    Model read = call.model("http-response");
    boolean body = read != null ? read.text("part", "").equals("body") : givesBody(call);
    return body ? "response-body" : null;
  }

  private static @Nullable String passedTo(Value parameter) {
    Method method = parameter.frame().method();
    Model model = parameter.parent() == null ? givenTo(parameter.frame()) : null;
    List<String> parts = model == null ? List.of() : model.list("parts");
    int index = method.code().children().indexOf(parameter.node());
    return index >= 0 && index < parts.size() && !parts.get(index).equals("other")
        ? parts.get(index)
        : null;
  }

  /** A lambda has no name, but an interceptor's last parameter is the rest of its chain. */
  private static @Nullable Model givenTo(Frame frame) {
    if (!frame.method().isLambda()) {
      return frame.method().model("is-given");
    }
    List<Value> parameters = frame.parameters();
    Value last = parameters.get(parameters.size() - 1);
    return parameters.size() > 1 ? last.program().model(last.type(), "is-given") : null;
  }

  private static boolean isPart(Value value, String part) {
    Model model = value.model("incoming");
    return model != null && part.equals(model.text("part"));
  }
}
