package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Containers.Element;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;

/** What a container holds when it is made: elements of its own, and those of other containers. */
public final class Fillings {
  private Fillings() {}

  /** The elements with which an expression makes a container. */
  public static List<Element> madeWith(Value origin) {
    List<Element> elements = new ArrayList<>(0);
    if (origin.is("pairs")) {
      List<Value> arguments = origin.arguments();
      for (int i = 0; i + 1 < arguments.size(); i += 2) {
        elements.add(new Element(arguments.get(i + 1), arguments.get(i).constant(), origin));
      }
      return elements;
    }
    if (hasCollector(origin)) {
      return Parts.builtFrom(origin).stream()
          .filter(
              kept ->
                  StreamCollectors.isGroup(kept)
                      || (kept.frame().method().isLambda() && !kept.frame().equals(origin.frame())))
          .map(kept -> new Element(kept, Containers.ANY_KEY, origin))
          .toList();
    }
    List<Value> values =
        isSpread(origin)
            ? origin.program().backflow.step(origin).from()
            : origin.is(Kind.ARRAY) || (keeps(origin, "operands") && !isGivenArray(origin))
                ? Parts.builtFrom(origin)
                : List.of();
    for (Value value : values) {
      boolean listed = !origin.is(Kind.NEW) && (isSpread(origin) || origin.equals(value.parent()));
      elements.add(new Element(value, listed ? (Object) (long) elements.size() : null, origin));
    }
    return elements;
  }

  /** The same, with the keys of a map or an entry. */
  static List<Element> madeWithKeys(Value origin) {
    List<Element> elements = new ArrayList<>(madeWith(origin));
    List<Value> arguments = origin.is("pairs") ? origin.arguments() : List.of();
    for (int i = 0; i + 1 < arguments.size(); i += 2) {
      elements.add(new Element(arguments.get(i), Containers.AMONG_KEYS, origin));
    }
    return elements;
  }

  /** The containers whose elements are also those of the one that an expression makes. */
  public static List<Value> sharedBy(Value origin) {
    if (hasCollector(origin)) {
      return Parts.builtFrom(origin).stream()
          .filter(part -> part.equals(StreamCollectors.streamOf(origin)))
          .toList();
    }
    boolean shares =
        keeps(origin, "elements") || (keeps(origin, "operands") && isGivenArray(origin));
    return shares ? Parts.builtFrom(origin) : List.of();
  }

  /** Whether a call makes a container of its operands or their elements. */
  public static boolean makesOne(Value call) {
    Model model = call.model("derives");
    return model != null && model.text("keeps") != null;
  }

  static boolean hasCollector(Value call) {
    Value collector = keeps(call, "elements") ? call.argument(0) : null;
    return collector != null ? collector.is("stream-collector") : StreamCollectors.isGroup(call);
  }

  static boolean listsEntries(Value origin) {
    return keeps(origin, "entries");
  }

  /** Whether it is the last parameter of a method, which a call fills with its last arguments. */
  static boolean isSpread(Value value) {
    Method method = value.frame().method();
    Value call = value.frame().caller();
    if (!value.is(Kind.PARAMETER) || !method.is(Modifier.VARARGS) || call == null) {
      return false;
    }
    List<Value> rest = call.argumentsFrom(method.parameterCount() - 1);
    return value.frame().entry() == Frame.Entry.CALL
        && value.frame().parameters().indexOf(value) == method.parameterCount() - 1
        && !(rest.size() == 1 && rest.get(0).type().isArray());
  }

  private static boolean keeps(Value origin, String what) {
    Model model = origin.model("derives");
    return model != null && what.equals(model.text("keeps"));
  }

  /** As in {@code Arrays.asList(names)}, where the array is the list of arguments. */
  private static boolean isGivenArray(Value call) {
    List<Value> arguments = call.arguments();
    return call.is(Kind.CALL) && arguments.size() == 1 && arguments.get(0).type().isArray();
  }
}
