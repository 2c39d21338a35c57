package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the parts of HTTP messages, and steps from a library's message object to its parts.
 */
final class HttpSteps {
  static final String REQUEST_BODY = "a request body";
  private static final String RESPONSE_BODY = "a response body";
  private static final String ALL_HEADERS = "every header of a request";

  private final Observations observations;
  private final Requests requests;
  private final Vocabulary vocabulary;
  private final Shapes shapes;
  private final SentBodies sent;
  private final Map<Node, Boolean> sources = new HashMap<>();

  HttpSteps(Observations observations, Vocabulary vocabulary, Shapes shapes) {
    this.observations = observations;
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
  void source(Route route, Search search) {
    Incoming incoming = Incoming.at(route.value);
    if (incoming != null) {
      incoming(route, incoming, search);
    } else {
      part(route, Objects.requireNonNull(given(route.value)), search);
      byName(route, search);
    }
  }

  /** A body or query has been recorded as what it is, so its name adds nothing. */
  private static void byName(Route route, Search search) {
    Label label = route.view.label();
    if (label != null && label.sensitivity().isIdentifying()) {
      search.foundByName(route);
    }
  }

  /** Follows a call that reads a part of a request, and says whether the value is one. */
  boolean accessor(Route route, Search search) {
    Model accessor = route.value.model("request-part");
    Value request = route.value.receiver();
    if (accessor == null || request == null) {
      return false;
    }
    List<String> parts = new ArrayList<>(accessor.list("parts"));
    if (!route.view.parts().isEmpty()) {
      parts.retainAll(route.view.parts());
    }
    if (!parts.isEmpty()) {
      search.follow(route.from(request, route.view.inner(Form.CONVERTED).showing(parts)));
    }
    return true;
  }

  /** The view of a library object whose {@code toString} shows some parts of a message. */
  View printed(Route route, Type type, Search search) {
    Model model = Objects.requireNonNull(route.value.program().model(type, "prints"));
    List<String> parts = new ArrayList<>(model.list("parts"));
    if (parts.remove("cookie")) {
      search.found(route, Sensitivity.TOKEN, "a cookie");
    }
    if (type.argument(0).name().equals(Void.class.getName())) {
      parts.remove("body");
    }
    return route
        .view
        .as(type)
        .showing(parts)
        .edited(model.list("hides").stream().map(Edit.Redaction::new).toList());
  }

  /** Follows the shown parts of a message that a call builds, or that it gives as the answer. */
  boolean message(Route route, Value call, Search search) {
    Set<String> parts = route.view.parts();
    Model request = call.model("http-request");
    Model read = call.model("http-response");
    if (requests.isRequest(call) || (read != null && read.text("part", "").equals("response"))) {
      if (parts.contains("body")) {
        search.found(route, Sensitivity.BODY, RESPONSE_BODY);
      }
      if (request != null && parts.contains("url")) {
        parts(route.seenAs(route.view.showing(List.of("url"))), call, request, search);
      }
      return true;
    }
    Model part = call.model("http-part");
    if (part != null) {
      parts(route, call, part, search);
    }
    return false;
  }

  private void parts(Route route, Value call, Model model, Search search) {
    Set<String> parts = route.view.parts();
    View text = route.view.inner(Form.CONVERTED);
    search.follow(route, call.select(model.list("request")), text.showing(parts));
    if (parts.contains("url")) {
      search.follow(route, call.select(model.list("url")), text);
    }
    if (parts.contains("headers")) {
      String name = model.text("name", "");
      Value key = name.matches("\\d+") ? call.argument(Integer.parseInt(name)) : null;
      Label label = vocabulary.label(key == null ? name : String.valueOf(key.constant()));
      boolean hidden = label != null && text.edits().contains(new Edit.Redaction(label.name()));
      search.follow(
          route, hidden ? List.of() : call.select(model.list("header")), text.labelled(label));
      search.follow(route, call.select(model.list("headers")), text);
    }
    for (Value body : parts.contains("body") ? call.select(model.list("body")) : List.<Value>of()) {
      boolean constant = body.origins().stream().allMatch(origin -> Fixed.valueOf(origin) != null);
      if (!constant && !isOwnAnswer(call) && !body.type().simpleName().endsWith("Headers")) {
        search.found(route.from(body, text), Sensitivity.BODY, "the body of an HTTP message");
      }
      search.follow(route.from(body, text));
    }
  }

  /**
   * A response that the project builds mostly holds a fixed word. What else it holds is followed.
   */
  private static boolean isOwnAnswer(Value call) {
    Model printed = call.program().model(call.type(), "prints");
    return printed != null && printed.flag("answer");
  }

  private void incoming(Route route, Incoming incoming, Search search) {
    Label label = incoming.name() == null ? null : vocabulary.label(incoming.name());
    if (label != null && shapes.holdsText(route.value.type())) {
      search.found(
          new Sighting(route, label.sensitivity(), "`" + label.name() + "`", label.name(), null));
    } else {
      byName(route, search);
    }
    String part = incoming.part();
    Value name = route.value.argument(0);
    boolean each =
        incoming.name() == null
            && name != null
            && name.dependsOn(source -> isPart(source, part + "-names"));
    if (each) {
      part(
          route.seenAs(
              route.view.edited(
                  new Edit.EachEntry(route.value, Objects.requireNonNull(name).origins()))),
          part + "s",
          search);
    } else if (!part.equals("cookies") || shapes.holdsText(route.value.type())) {
      part(route, part, search);
    }
  }

  private void part(Route route, String part, Search search) {
    switch (part) {
      case "body" -> search.found(route, Sensitivity.BODY, REQUEST_BODY);
      case "response-body" -> search.found(route, Sensitivity.BODY, RESPONSE_BODY);
      case "parameters" -> search.found(route, Sensitivity.BODY, "every parameter of a request");
      case "arguments" -> arguments(route, search);
      case "query" -> search.found(route, Sensitivity.QUERY, "a query string");
      case "url" -> search.found(route, Sensitivity.QUERY, QueryTexts.URL);
      case "headers" ->
          search.found(new Sighting(route, Sensitivity.TOKEN, ALL_HEADERS, "Authorization", null));
      case "cookie", "cookies" -> search.found(route, Sensitivity.TOKEN, "a cookie");
      case "key" -> search.found(route, Sensitivity.TOKEN, "the bytes of a secret key");
      case "message" ->
          new TreeSet<>(route.view.parts()).forEach(each -> part(route, each, search));
      default -> {}
    }
  }

  /** An aspect sees a request's content only if it wraps controllers. */
  private void arguments(Route route, Search search) {
    ClassDef aspect = route.value.frame().root().method().owner();
    boolean wrapsControllers =
        aspect.methods().stream()
            .flatMap(method -> method.annotations().stream())
            .flatMap(annotation -> annotation.texts("value", "pointcut").stream())
            .anyMatch(pointcut -> vocabulary.has(pointcut, "controller-word"));
    boolean readsRequest =
        aspect.methods().stream()
            .flatMap(method -> method.frame().values(Kind.CALL).stream())
            .anyMatch(call -> call.is("incoming") && !isPart(call, "arguments"));
    if (wrapsControllers || readsRequest) {
      search.found(route, Sensitivity.BODY, "every argument of a controller");
    } else {
      observations.undecided(
          route.site.place(),
          "An aspect logs arguments, and its pointcut does not show whether they are a controller's.");
    }
  }

  private boolean givesBody(Value call) {
    return requests.isRequest(call)
        && !call.is("http-write")
        && !call.is("http-read")
        && requests.describe(call).givesBody();
  }

  /** The part that a library's call gives, or that a library passes to this parameter. */
  private @Nullable String given(Value value) {
    if (value.isCall()) {
      Model model = value.model("gives");
      Model read = value.model("http-response");
      boolean body = read != null ? read.text("part", "").equals("body") : givesBody(value);
      return model != null ? model.text("part") : body ? "response-body" : null;
    }
    Method method = value.frame().method();
    Model model = value.parent() == null && !method.isLambda() ? method.model("is-given") : null;
    int index = method.code().children().indexOf(value.node());
    return model != null
            && index < model.list("parts").size()
            && !model.list("parts").get(index).equals("other")
        ? model.list("parts").get(index)
        : null;
  }

  private static boolean isPart(Value value, String part) {
    Model model = value.model("incoming");
    return model != null && part.equals(model.text("part"));
  }
}
