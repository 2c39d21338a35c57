package dev.faultline.advice.logs;

import dev.faultline.advice.edits.NameSearch;
import dev.faultline.facts.logs.Leak;
import dev.faultline.facts.logs.LogStatements;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the smallest pieces of a message through which a leak passes, so that the rest stays. */
final class Operands {
  private final Leak leak;
  private final Set<String> followed = new HashSet<>();

  private Operands(Leak leak) {
    this.leak = leak;
  }

  /** The pieces in the arguments of a log statement, or of an exception's constructor. */
  static List<Value> of(Leak leak, Value call) {
    Operands search = new Operands(leak);
    return search.within(call.arguments());
  }

  /** Whether a value is joined with other text: an operand of +, of a format or of an append. */
  static boolean isPiece(Value value) {
    Value parent = value.parent();
    if (parent != null && parent.is(Kind.CONDITIONAL)) {
      return !value.equals(parent.child(0)) && isPiece(parent);
    }
    return parent != null
        && (isConcatenation(parent)
            || (parent.is("takes-text") && parent.arguments().contains(value) && !isLog(parent)));
  }

  static boolean isConcatenation(Value value) {
    return value.is(Kind.BINARY) && value.name().equals("+") && value.type().equals(Type.STRING);
  }

  static boolean isLog(Value value) {
    return value.isCall() && LogStatements.isLog(value);
  }

  /** Whether it is written inside a log statement. */
  static boolean isLogged(Value value) {
    return around(value).anyMatch(Operands::isLog);
  }

  /** The expressions and statements around a value in its own method or lambda. */
  static Stream<Value> around(Value value) {
    return value.surroundings().stream().takeWhile(each -> each.frame().equals(value.frame()));
  }

  private List<Value> within(List<Value> parts) {
    return parts.stream()
        .filter(part -> leak.route().stream().anyMatch(step -> step.node().isWithin(part.node())))
        .flatMap(part -> narrow(part).stream())
        .toList();
  }

  private List<Value> narrow(Value value) {
    List<Value> inner = List.of();
    if (isConcatenation(value) || (value.is(Kind.ARRAY) && holdsObjects(value))) {
      inner = within(value.children());
    } else if (value.is(Kind.CONDITIONAL) && value.type().equals(Type.STRING)) {
      inner = within(value.children().subList(1, 3));
    } else if (value.is("formats") && value.is("takes-text")) {
      inner = within(value.arguments());
    } else if (value.is(Kind.LAMBDA) && value.node().last().is(Kind.RETURN)) {
      inner = within(value.functions("get").stream().flatMap(f -> f.returns().stream()).toList());
    } else if (value.is(Kind.NAME)) {
      inner = inMessageVariable(value);
    } else if (value.is(Kind.CALL) && value.name().equals("toString")) {
      inner = value.child(0).is(Kind.NAME) ? inMessageVariable(value.child(0)) : List.of();
    }
    return inner.isEmpty() ? List.of(value) : inner;
  }

  private static boolean holdsObjects(Value array) {
    return array.type().argument(0).equals(Type.OBJECT);
  }

  /** The pieces that are put into a local variable which serves only to be logged. */
  private List<Value> inMessageVariable(Value use) {
    Frame frame = use.frame();
    List<Value> named = frame.values().stream().filter(v -> v.name().equals(use.name())).toList();
    boolean captured =
        frame.values().stream()
            .filter(each -> each.is(Kind.LAMBDA) || each.node().declaration() != null)
            .anyMatch(each -> NameSearch.finds(each.node(), use.name()));
    if (captured
        || use.field() != null
        || named.stream().noneMatch(each -> each.is(Kind.VARIABLE))
        || !followed.add(use.name())) {
      return List.of();
    }
    List<Value> written = new ArrayList<>();
    for (Value mention : named) {
      if (mention.is(Kind.PARAMETER)) {
        return List.of();
      } else if (mention.is(Kind.VARIABLE)) {
        if (!isFresh(mention.child(0))) {
          return List.of();
        }
        Value initial = mention.child(0);
        written.addAll(initial.is(Kind.NEW) ? initial.arguments() : List.of(initial));
      } else if (mention.is(Kind.NAME)
          && !mention.node().isWithin(leak.site().node())
          && !isLogged(mention)
          && !addsWrites(mention, written)) {
        return List.of();
      }
    }
    List<Value> pieces = within(written);
    return pieces.stream().allMatch(Operands::isPiece) ? pieces : List.of();
  }

  /** A buffer that came from elsewhere is read elsewhere too. */
  private static boolean isFresh(Value initial) {
    return initial.is(Kind.NEW) || initial.is(Kind.NONE) || initial.type().equals(Type.STRING);
  }

  /** Whether this mention only adds to the variable; if so, what it adds is collected. */
  private static boolean addsWrites(Value mention, List<Value> written) {
    Value last = mention;
    for (Value outer : around(mention).toList()) {
      if (outer.is(Kind.BLOCK)) {
        return !last.equals(mention);
      } else if (outer.is(Kind.ASSIGN) && outer.child(0).name().equals(mention.name())) {
        if (last.equals(outer.child(0))) {
          written.add(outer.child(1));
        }
        if (outer.child(0).field() != null || !isFresh(outer.child(1))) {
          return false;
        }
      } else if (outer.is("takes-text") && last.equals(outer.receiver())) {
        written.addAll(outer.arguments());
      } else if (!isConcatenation(outer)) {
        return false;
      }
      last = outer;
    }
    return false;
  }
}
