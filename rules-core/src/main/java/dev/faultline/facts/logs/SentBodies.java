package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Contexts;
import dev.faultline.program.Parts;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows the variables and parameters whose value goes out as the body of a request. */
final class SentBodies {
  private static final int MAX_CALLERS = 3;
  private static final int MAX_VALUES = 400;

  private final Observations observations;
  private @Nullable Set<Node> variables;

  /** A value that becomes the body at {@code sent}. */
  private record Step(Value value, Value sent, int callers) {}

  SentBodies(Observations observations) {
    this.observations = observations;
  }

  boolean contains(Value value) {
    if (!isVariable(value) || !observations.ruleset().isOn("log-body")) {
      return false;
    }
    if (variables == null) {
      Set<Node> found = new HashSet<>();
      variables = found;
      observations.examine("log-body", bodies(), body -> collect(body, found));
    }
    return variables.contains(value.node());
  }

  private List<Value> bodies() {
    Requests requests = Requests.in(observations);
    Set<Value> bodies = new LinkedHashSet<>();
    for (Value site : requests.sites()) {
      // An SDK's arguments are not known to be the body.
      if (!site.is("http-write") && !site.is("http-read")) {
        bodies.addAll(requests.describe(site).bodies());
      }
    }
    for (Value call : observations.program().calls(bodySetters())) {
      // An entity may be the project's own answer. If it is sent, its request shows that.
      if (!call.program().is(call.type(), "http-response-type")) {
        bodies.addAll(bodyOf(call));
      }
    }
    return List.copyOf(bodies);
  }

  private List<Signature> bodySetters() {
    return observations.program().models().role("http-part").stream()
        .filter(model -> !model.list("body").isEmpty())
        .map(Model::signature)
        .toList();
  }

  private static void collect(Value body, Set<Node> variables) {
    Set<Value> seen = new HashSet<>();
    Deque<Step> open = new ArrayDeque<>(List.of(new Step(body, body, 0)));
    while (!open.isEmpty() && seen.size() < MAX_VALUES) {
      Step step = open.poll();
      Value value = step.value();
      if (!seen.add(value) || value.field() != null || value.is("http-response")) {
        continue;
      }
      // A helper that has returned by then serves other callers too.
      if (isVariable(value)
          && step.sent().frame().isWithin(value.frame())
          && !value.program().is(value.type(), "prints")) {
        variables.add(value.node());
      }
      if (Contexts.isPassedIn(value) && step.callers() < MAX_CALLERS) {
        value
            .inCallers()
            .forEach(widened -> open.add(new Step(widened, widened, step.callers() + 1)));
      }
      sourcesOf(value).forEach(source -> open.add(new Step(source, step.sent(), step.callers())));
    }
  }

  /** What a value is a copy or another form of. The pieces that it is assembled from are not. */
  private static List<Value> sourcesOf(Value value) {
    Value receiver = value.receiver();
    if (value.name().equals("toString") && receiver != null) {
      return List.of(receiver);
    }
    List<Value> operands =
        value.is("derives") && !value.is("cuts") ? Parts.builtFrom(value) : List.of();
    List<Value> variable =
        operands.stream()
            .filter(
                each -> Fixed.valueOf(each) == null && !each.type().simpleName().endsWith("Type"))
            .toList();
    boolean wraps =
        variable.size() == 1
            && !value.program().isSubtype(value.type(), Collection.class.getName());
    return wraps
        ? variable
        : Stream.concat(Copies.of(value).sources().stream(), bodyOf(value).stream()).toList();
  }

  private static List<Value> bodyOf(Value call) {
    Model part = call.model("http-part");
    return part == null ? List.of() : call.select(part.list("body"));
  }

  private static boolean isVariable(Value value) {
    return value.is(Kind.VARIABLE) || value.is(Kind.PARAMETER) || value.is(Kind.ASSIGN);
  }
}
