package dev.faultline.facts.logs.masks;

import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Parts;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out how much of a text survives a call such as {@code substring}. */
public final class Cuts {
  private static final long UNBOUNDED = Integer.MAX_VALUE;
  private static final int MAX_NESTING = 4;
  private static final int LONGEST_SEPARATOR = 3;

  private Cuts() {}

  /** What a call in the role {@code cuts} does to its text. */
  public static List<Alteration> of(Value call, Model model) {
    Value begin = part(call, model, "begin");
    Value end = part(call, model, "end");
    Value count = part(call, model, "count");
    long kept = lengthOf(begin, end, count);
    boolean atMark =
        Stream.of(begin, end)
            .anyMatch(bound -> bound != null && bound.dependsOn(each -> each.is("finds-text")));
    List<Alteration> edits = new ArrayList<>();
    if (atMark || (begin == null && end == null && count == null)) {
      edits.add(new Alteration.Excerpt());
    }
    if (kept < UNBOUNDED) {
      edits.add(new Alteration.Cut(call, (int) Math.max(0, kept)));
    } else if (count != null
        || model.flag("head")
        || (end != null && distanceFromEnd(end) == UNBOUNDED)
        || (begin != null
            && !atMark
            && begin.dependsOn(each -> isLength(each) && !isOfConstant(each))
            && !dropsPrefix(begin))) {
      edits.add(new Alteration.UnmeasuredCut());
    }
    return edits;
  }

  /** The characters that survive in all the cut operands of a concatenation or format together. */
  private static int keptIn(List<Value> operands) {
    int sum = 0;
    for (Value operand : operands) {
      int most = 0;
      for (Value origin : operand.origins()) {
        Model model = origin.model("cuts");
        for (Alteration edit : model == null ? List.<Alteration>of() : of(origin, model)) {
          most =
              Math.max(
                  most,
                  edit instanceof Alteration.Cut cut ? Math.min(cut.kept(), Short.MAX_VALUE) : 0);
        }
      }
      sum += most;
    }
    return sum;
  }

  /** The most characters that a stretch can have. */
  private static long lengthOf(@Nullable Value begin, @Nullable Value end, @Nullable Value count) {
    long length = UNBOUNDED;
    if (count != null) {
      length = atMost(count);
    } else if (begin != null && !dropsPrefix(begin)) {
      length = distanceFromEnd(begin);
    }
    long last = end == null ? UNBOUNDED : atMost(end);
    if (last < 0 || last >= UNBOUNDED) {
      return length;
    }
    long first = begin != null && begin.constant() instanceof Long exact ? exact : 0;
    return Math.min(length, last - first);
  }

  private static @Nullable Value part(Value call, Model model, String detail) {
    return call.select(model.list(detail)).stream().findFirst().orElse(null);
  }

  private static long atMost(Value number) {
    return atMost(number, MAX_NESTING);
  }

  private static long atMost(Value number, int nesting) {
    List<Value> origins = nesting == 0 ? List.of() : number.origins();
    // As in "length > 6 ? 6 : length".
    List<Value> limits =
        origins.stream().filter(each -> origins.size() == 1 || !isLength(each)).toList();
    return greatest(
        limits,
        origin ->
            origin.constant() instanceof Long exact
                ? exact
                : least(origin, "min", each -> atMost(each, nesting - 1)));
  }

  /** For a position such as {@code length() - 4}, or -4 where a library allows it, that 4. */
  private static long distanceFromEnd(Value position) {
    return distanceFromEnd(position, MAX_NESTING);
  }

  private static long distanceFromEnd(Value position, int nesting) {
    return greatest(
        nesting == 0 ? List.of() : position.origins(),
        origin -> {
          if (origin.constant() instanceof Long exact) {
            return exact < 0 ? -exact : UNBOUNDED;
          }
          if (origin.is(Kind.BINARY) && origin.name().equals("-")) {
            return distanceFromEnd(origin.child(0), nesting - 1) == 0
                ? atMost(origin.child(1))
                : UNBOUNDED;
          }
          return isLength(origin) && !isOfConstant(origin)
              ? 0
              : least(origin, "max", each -> distanceFromEnd(each, nesting - 1));
        });
  }

  private static long greatest(List<Value> values, ToLongFunction<Value> measure) {
    return values.stream().mapToLong(measure).max().orElse(UNBOUNDED);
  }

  /** The least measure of the arguments, if the value is a call of this name. */
  private static long least(Value call, String name, ToLongFunction<Value> measure) {
    return call.name().equals(name)
        ? call.arguments().stream().mapToLong(measure).min().orElse(UNBOUNDED)
        : UNBOUNDED;
  }

  /** Whether a call edits a buffer only from its last few characters on, as to drop a separator. */
  static boolean trimsEnd(Value call) {
    Value begin = call.argument(0);
    return begin != null && begin.is(Kind.BINARY) && distanceFromEnd(begin) <= LONGEST_SEPARATOR;
  }

  public static boolean isLength(Value value) {
    return value.name().equals("length") && (value.is(Kind.CALL) || value.is(Kind.FIELD));
  }

  /** A cut that begins at a bare length drops a prefix of that length, and keeps the rest. */
  private static boolean dropsPrefix(@Nullable Value begin) {
    return begin != null && begin.origins().stream().allMatch(Cuts::isLength);
  }

  private static boolean isOfConstant(Value length) {
    Value text = length.receiver();
    return text != null && text.constant() != null;
  }

  /** The head and the tail of a text add up. */
  static int keptBeside(Value cut, Passage route) {
    List<Value> values = route.values();
    for (Value value : values.subList(values.indexOf(cut) + 1, values.size())) {
      if (!value.frame().equals(cut.frame())) {
        break;
      }
      boolean isMessage = value.equals(values.get(values.size() - 1));
      if ((value.is(Kind.BINARY) || value.is("formats") || value.is(Kind.NEW))
          && (!isMessage || cutsOneText(value))) {
        return keptIn(
            value.is(Kind.NEW)
                ? value.frame().values(Kind.CALL).stream()
                    .filter(
                        call ->
                            call.is("cuts")
                                && (call.equals(cut) || !Truncations.isTruncation(call)))
                    .toList()
                : Parts.builtFrom(value));
      }
    }
    return 0;
  }

  private static boolean cutsOneText(Value assembly) {
    return Parts.builtFrom(assembly).stream()
            .filter(operand -> operand.is("cuts"))
            .flatMap(operand -> Parts.builtFrom(operand).stream().limit(1))
            .map(Value::name)
            .distinct()
            .count()
        == 1;
  }
}
