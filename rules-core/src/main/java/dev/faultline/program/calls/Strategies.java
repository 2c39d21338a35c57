package dev.faultline.program.calls;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Picks among the implementations of a strategy. Each says what it is for, as with {@code
 * provider() { return Provider.STRIPE; }}, and a caller asks for one by passing that constant down.
 */
final class Strategies {
  private final Map<ClassDef, Map<String, Symbol>> labels = new HashMap<>();

  /** Drops the implementations that are for another enum constant than the callers pass. */
  List<Method> askedFor(List<Method> implementations, Value call) {
    if (implementations.size() < 2 || call.frame().caller() == null) {
      return implementations;
    }
    Set<Object> passed = passedDownTo(call.frame());
    if (passed.isEmpty()) {
      return implementations;
    }
    Set<String> asked =
        implementations.stream()
            .flatMap(method -> labelsOf(method.owner()).entrySet().stream())
            .filter(label -> passed.contains(label.getValue()))
            .map(Map.Entry::getKey)
            .collect(Collectors.toSet());
    return implementations.stream()
        .filter(method -> asked.isEmpty() || !isForAnother(method.owner(), asked, passed))
        .toList();
  }

  private boolean isForAnother(ClassDef type, Set<String> asked, Set<Object> passed) {
    List<Symbol> own =
        labelsOf(type).entrySet().stream()
            .filter(label -> asked.contains(label.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    return !own.isEmpty() && own.stream().noneMatch(passed::contains);
  }

  private static Set<Object> passedDownTo(Frame frame) {
    Set<Object> passed = new HashSet<>();
    for (Value call = frame.caller(); call != null; call = call.frame().caller()) {
      for (Value argument : call.arguments()) {
        if (isConstantName(argument.node()) && argument.constant() instanceof Symbol symbol) {
          passed.add(symbol);
        }
      }
    }
    return passed;
  }

  /** The constants that a class returns from methods without parameters, by the method's name. */
  private Map<String, Symbol> labelsOf(ClassDef type) {
    Map<String, Symbol> found = labels.get(type);
    if (found == null) {
      found = new HashMap<>();
      for (Method method : type.writtenMethods()) {
        boolean plain = method.parameterCount() == 0 && method.hasBody();
        List<Value> results = plain ? method.frame().returns() : List.of();
        if (results.size() == 1
            && isConstantName(results.get(0).node())
            && results.get(0).constant() instanceof Symbol symbol) {
          found.put(method.name(), symbol);
        }
      }
      labels.put(type, found);
    }
    return found;
  }

  private static boolean isConstantName(Node node) {
    for (int i = 0; i < node.text().length(); i++) {
      if (Character.isLowerCase(node.text().charAt(i))) {
        return false;
      }
    }
    return node.is(Kind.NAME) || node.is(Kind.FIELD);
  }
}
