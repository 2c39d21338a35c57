package dev.faultline.facts.retries.libraries;

import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.flow.Lineage;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the code that a reactive retry operator subscribes to again. */
final class OperatorSources {
  private OperatorSources() {}

  /**
   * The expressions that make the source of an operator, each with the operators that follow it.
   */
  static List<LibraryRetry.Retried> of(Value operator, Model model) {
    List<LibraryRetry.Retried> sources = new ArrayList<>();
    Stream.ofNullable(sourceOf(operator, model))
        .forEach(source -> addSources(source, List.of(), new HashSet<>(), sources));
    return sources;
  }

  /**
   * A transformer, such as Resilience4j's, retries the receiver of the call that it is passed to.
   */
  private static @Nullable Value sourceOf(Value operator, Model model) {
    Value applied = model.flag("transformer") ? operator.parent() : operator;
    return applied == null ? null : applied.receiver();
  }

  /** A retry of a timer's ticks keeps a periodic job alive, and repeats no request. */
  static boolean isEndless(List<LibraryRetry.Retried> sources) {
    return sources.stream()
        .flatMap(source -> source.operators().stream())
        .flatMap(operator -> Stream.ofNullable(operator.receiver()))
        .anyMatch(start -> start.is("ticks"));
  }

  static boolean isPassedIn(Value operator, Model model) {
    return of(operator, model).stream()
        .flatMap(
            source ->
                Stream.concat(
                    Stream.of(source.region()),
                    source.operators().stream()
                        .flatMap(each -> Comparisons.operands(each).stream())))
        .anyMatch(
            value ->
                RetriedFunctions.isPassedIn(value)
                    || (value.program().is(value.type(), "lazy-type")
                        && value.origins().stream().anyMatch(Contexts::isPassedIn)));
  }

  private static void addSources(
      Value source, List<Value> downstream, Set<Node> seen, List<LibraryRetry.Retried> sources) {
    List<Value> operators = new ArrayList<>(downstream);
    Value start = source;
    while (start.is(Kind.CALL) && start.method() == null && start.receiver() != null) {
      operators.add(0, start);
      start = Objects.requireNonNull(start.receiver());
    }
    sources.add(new LibraryRetry.Retried(source, operators));
    if (seen.add(start.node())
        && !start.isCall()
        && source.program().is(start.type(), "lazy-type")) {
      new Lineage(start, false, Value::isCall)
          .origins().stream()
              .filter(
                  origin -> origin.isCall() && origin.frame().root().equals(source.frame().root()))
              .forEach(origin -> addSources(origin, operators, seen, sources));
    }
  }
}
