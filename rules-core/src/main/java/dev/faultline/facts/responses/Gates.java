package dev.faultline.facts.responses;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says whether a test decides that a later value is reached. */
final class Gates {
  private static final int HELPER_DEPTH = 1;

  /** A helper's test decides the same for each of its callers, so it is run only once. */
  private final Set<List<List<Node>>> deciding = new HashSet<>();

  /** One that does not decide may do so for a caller that passes it other options or handlers. */
  private final Map<List<List<Node>>, Set<List<Object>>> idleUnder = new HashMap<>();

  private final Map<List<List<Node>>, Boolean> answers = new HashMap<>();

  /** Whether one outcome of the test leads to one of the sites and the other does not. */
  boolean decides(Value test, List<Value> sites) {
    Map<Frame, List<Value>> byFrame =
        sites.stream()
            .filter(site -> Positions.precedes(test, site))
            .distinct()
            .collect(
                Collectors.groupingBy(
                    site -> Positions.common(test, site), LinkedHashMap::new, Collectors.toList()));
    return byFrame.entrySet().stream()
        .anyMatch(group -> decidesIn(group.getKey(), test, group.getValue()));
  }

  /** Whether a test has a say in whether a way is taken to its end. */
  boolean guards(Inspection test, List<Value> way) {
    return test.style() == Inspection.Style.BRANCH
        ? decides(test.at(), way)
        : Positions.precedes(test.at(), way.get(way.size() - 1));
  }

  /** Answers a question about a way below a frame only once, whichever callers it has. */
  boolean once(List<Value> way, Frame top, BooleanSupplier question) {
    return answers.computeIfAbsent(
        way.stream().map(step -> Positions.route(step, top)).toList(),
        key -> question.getAsBoolean());
  }

  private boolean decidesIn(Frame frame, Value test, List<Value> sites) {
    List<List<Node>> key =
        Stream.concat(Stream.of(test), sites.stream())
            .map(value -> Positions.route(value, frame))
            .toList();
    if (deciding.contains(key)) {
      return true;
    }
    Set<List<Object>> tried = idleUnder.computeIfAbsent(key, each -> new HashSet<>());
    List<Object> circumstances = circumstancesOf(test);
    if (tried.contains(circumstances)) {
      return false;
    }
    if (branches(test).stream().anyMatch(branch -> differs(frame, test, branch, sites))) {
      deciding.add(key);
      return true;
    }
    tried.add(circumstances);
    return false;
  }

  /**
   * What callers can change about a test: its method's options, and the code that its branches run.
   */
  private static List<Object> circumstancesOf(Value test) {
    Value statement = test;
    while (statement.parent() != null && !statement.parent().is(Kind.BLOCK)) {
      statement = Objects.requireNonNull(statement.parent());
    }
    List<Object> circumstances = new ArrayList<>();
    for (Value value : test.frame().values()) {
      if ((value.is(Kind.PARAMETER) || value.field() != null) && mayBeOption(value.type())) {
        circumstances.add(Optional.ofNullable(value.constant()));
      } else if (value.isCall() && value.isWithin(statement)) {
        circumstances.add(value.callees().stream().map(Frame::method).toList());
      }
    }
    return circumstances;
  }

  private static boolean mayBeOption(Type type) {
    ClassDef source = type.source();
    return source != null ? source.isEnum() : type.boxed().name().startsWith("java.lang.");
  }

  private static boolean differs(Frame frame, Value test, Value branch, List<Value> sites) {
    List<Run> runs =
        Stream.of(true, false)
            .map(
                outcome ->
                    new Scenario()
                        .helperDepth(HELPER_DEPTH)
                        .watch(test)
                        .watch(sites)
                        .assume(branch, outcome)
                        .run(frame))
            .toList();
    return sites.stream()
        .anyMatch(
            site -> runs.get(0).reachesAfter(test, site) != runs.get(1).reachesAfter(test, site));
  }

  private static List<Value> branches(Value test) {
    Value parent = test.parent();
    return parent != null && parent.is(Kind.SWITCH)
        ? parent.children().stream().filter(child -> child.is(Kind.CASE)).toList()
        : List.of(test);
  }
}
