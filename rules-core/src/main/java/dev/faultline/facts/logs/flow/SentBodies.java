package dev.faultline.facts.logs.flow;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.flow.Route;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows the variables and parameters whose value goes out as the body of a request. */
final class SentBodies {

  private final Observations observations;
  private @Nullable Set<Node> variables;

  private record Bodies(List<Value> values) {}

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
      FlowSearch<Frame> search = FlowSearch.backward(new OtherForms(found)).remembering();
      List<Value> bodies = observations.shared(Bodies.class, all -> new Bodies(bodies())).values();
      observations.examine(List.of("log-body"), bodies, body -> search.from(body, body.frame()));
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

  /**
   * What a body is a copy or another form of. The pieces that it is assembled from are not. The
   * state is the frame in which it is sent, or handed to a helper that sends it.
   */
  private record OtherForms(Set<Node> variables) implements FlowSpec<Frame> {
    @Override
    public @Nullable Frame visit(Route<Frame> route, Trail<Frame> trail) {
      Value value = route.value();
      if (value.field() != null || value.is("http-response") || value.container() != null) {
        return null;
      }
      // A helper that has returned by then serves other callers too.
      if (isVariable(value)
          && route.state().isWithin(value.frame())
          && !value.program().is(value.type(), "prints")) {
        variables.add(value.node());
      }
      Value whole = convertedBy(value);
      Stream.concat(Stream.ofNullable(whole), bodyOf(value).stream())
          .forEach(each -> trail.follow(route, each, route.state()));
      return whole == null ? route.state() : null;
    }

    @Override
    public boolean follows(Route<Frame> route, Edge.Via via) {
      return via == Edge.Via.COPY || (via == Edge.Via.CALLER && Contexts.isPassedIn(route.value()));
    }

    @Override
    public Frame step(Route<Frame> route, Edge edge, Trail<Frame> trail) {
      return edge.via() == Edge.Via.CALLER ? edge.from().frame() : route.state();
    }
  }

  /** The one operand of which a call makes another form, or null. */
  private static @Nullable Value convertedBy(Value call) {
    if (call.name().equals("toString") && call.receiver() != null) {
      return call.receiver();
    }
    if (!call.is("derives")
        || call.is("cuts")
        || call.program().isSubtype(call.type(), Collection.class.getName())) {
      return null;
    }
    List<Value> operands =
        Parts.builtFrom(call).stream()
            .filter(each -> each.constant() == null && !each.type().simpleName().endsWith("Type"))
            .toList();
    return operands.size() == 1 ? operands.get(0) : null;
  }

  private static List<Value> bodyOf(Value call) {
    Model part = call.model("http-part");
    return part == null ? List.of() : call.select(part.list("body"));
  }

  private static boolean isVariable(Value value) {
    return value.is(Kind.VARIABLE) || value.is(Kind.PARAMETER) || value.is(Kind.ASSIGN);
  }
}
