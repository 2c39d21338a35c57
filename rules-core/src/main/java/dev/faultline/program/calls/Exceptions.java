package dev.faultline.program.calls;

import dev.faultline.parse.Kind;
import dev.faultline.program.Budget;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Memo;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Backflow;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Connects a catch clause with the exceptions that the sources throw into it. */
public final class Exceptions {
  private final Reach throwing =
      new Reach(value -> value.is(Kind.THROW) || throwsWhatItIsGiven(value));

  /** What each clause catches with nothing known of its method's callers. */
  private final Memo<Value, Found<Value>> summaries =
      Memo.ofSummaries(this::search, key -> Found.whole(List.of()));

  /** A library may throw too, unless the clause takes only the sources' own exceptions. */
  public Backflow.Step caughtBy(Value handler) {
    Frame plain = handler.frame().method().frame();
    Found<Value> summary = summaries.get(plain.at(handler.node()));
    // Where the steps did not last for the method alone, they will not for any of its callers.
    Found<Value> caught =
        summary.isWhole() && !plain.equals(handler.frame())
            ? search(handler)
            : new Found<>(
                summary.items().stream()
                    .map(each -> Callers.move(each, plain, handler.frame()))
                    .toList(),
                summary.gaps());
    boolean own = typesOf(handler).stream().allMatch(type -> type.source() != null);
    return new Backflow.Step(
        caught.items(),
        caught.items().isEmpty() || !own || !caught.isWhole(),
        own && !caught.isWhole());
  }

  private Found<Value> search(Value handler) {
    Found<Value> raised =
        throwing.nearest(
            Objects.requireNonNull(handler.parent()).child(0), Budget.STEPS_PER_SEARCH / 10);
    return new Found<>(
        raised.items().stream()
            .flatMap(
                each ->
                    each.is(Kind.THROW)
                        ? Stream.of(each.child(0))
                        : each.select(List.of("lambda")).stream())
            .filter(exception -> handler.equals(handlerOf(exception)))
            .toList(),
        raised.gaps());
  }

  private static boolean throwsWhatItIsGiven(Value value) {
    return value.is(Kind.CALL) && value.node().last().is(Kind.LAMBDA) && value.is("requires");
  }

  /** The first catch clause around a thrown value that takes its type, or null. */
  public static @Nullable Value handlerOf(Value exception) {
    return clausesAround(exception).stream()
        .filter(
            clause ->
                typesOf(clause).stream()
                    .anyMatch(caught -> catches(caught, exception.type(), exception.program())))
        .findFirst()
        .orElse(null);
  }

  /**
   * The catch clauses of every try whose body holds a site, through its callers, innermost first.
   */
  public static List<Value> clausesAround(Value site) {
    List<Value> clauses = new ArrayList<>();
    Value inner = site;
    for (Value outer : site.surroundings()) {
      if (outer.is(Kind.TRY) && outer.node().child(0) == inner.node()) {
        outer.children().stream().filter(part -> part.is(Kind.CATCH)).forEach(clauses::add);
      }
      inner = outer;
    }
    return clauses;
  }

  public static List<Type> typesOf(Value clause) {
    return clause.child(0).children().stream().map(literal -> literal.type().argument(0)).toList();
  }

  /**
   * Whether a clause surely takes an exception. One of unknown ancestry counts as an {@code
   * Exception}.
   */
  public static boolean catches(Type caught, Type thrown, Program program) {
    return program.isSubtype(thrown, caught.name())
        || caught.name().equals("java.lang.Throwable")
        || (caught.name().equals("java.lang.Exception")
            && !program.isSubtype(thrown, "java.lang.Error"));
  }
}
