package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value together with the way on from it to a log. Routes compare by identity. */
final class Route {
  final Value value;
  final View view;

  /** The nearest value on the way that is this very object, and so tells when it is read. */
  final Value reader;

  /** The log statement, or the call of the wrapper around it. */
  final Value site;

  /** How many levels of callers have been entered, wrappers aside. */
  final int callers;

  private final @Nullable Route onward;

  private Route(
      Value value, View view, Value reader, Value site, int callers, @Nullable Route onward) {
    this.value = value;
    this.view = view;
    this.reader = reader;
    this.site = site;
    this.callers = callers;
    this.onward = onward;
  }

  static Route start(Value site, Value logged) {
    return new Route(logged, View.PRINTED, logged, site, 0, null);
  }

  Route seenAs(View other) {
    return new Route(value, other, reader, site, callers, onward);
  }

  /** One step back, to what this value is a copy of. */
  Route copyOf(Value source) {
    return new Route(source, view, reader, site, callers, this);
  }

  /** One step back, to another value that this one holds or is made from. */
  Route from(Value source, View sourceView) {
    return new Route(source, sourceView, source, site, callers, this);
  }

  /** This same value in the context of one caller. */
  Route inCaller(Value widened) {
    return new Route(widened, view, widened, site, callers + 1, onward);
  }

  /** A wrapper's parameter in the context of one call, which then stands for the log statement. */
  Route inWrapperCall(Value widened, Value call) {
    return new Route(widened, view, widened, call, callers, onward);
  }

  /**
   * The argument of the site, or the operand of its concatenation, through which the route passes.
   */
  Node operand() {
    Node operand = site.node();
    for (Route route = this; route != null; route = route.onward) {
      Node node = route.value.node();
      if (node.isWithin(site.node()) && !node.is(Kind.BINARY) && !node.is(Kind.ARRAY)) {
        operand = node;
      }
    }
    return operand;
  }

  /** The values from this one to the logged one. */
  List<Value> values() {
    List<Value> values = new ArrayList<>();
    for (Route route = this; route != null; route = route.onward) {
      values.add(route.value);
    }
    return values;
  }
}
