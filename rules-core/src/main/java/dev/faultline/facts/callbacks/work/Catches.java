package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Reach;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Relates a call to the catch clauses around it, through its callers. */
public final class Catches {
  private Catches() {}

  /** The catch clauses of every try whose body holds the site, innermost first. */
  public static List<Value> around(Value site) {
    List<Value> clauses = new ArrayList<>();
    Value inner = site;
    for (Value outer : site.surroundings()) {
      if (outer.is(Kind.TRY) && outer.node().child(0) == inner.node()) {
        outer.children().stream().filter(child -> child.is(Kind.CATCH)).forEach(clauses::add);
      }
      inner = outer;
    }
    return clauses;
  }

  /** Whether a call is all that a try holds, and a catch clause of that try just gives up. */
  public static boolean isTriedAlone(Value call) {
    Value block = call.parent();
    Value attempt = block == null ? null : block.parent();
    return block != null
        && attempt != null
        && attempt.is(Kind.TRY)
        && block.equals(attempt.child(0))
        && block.children().size() == 1
        && attempt.children().stream()
            .filter(child -> child.is(Kind.CATCH))
            .flatMap(clause -> clause.child(1).children().stream())
            .anyMatch(statement -> statement.is(Kind.RETURN) || statement.is(Kind.CONTINUE));
  }

  public static List<Type> typesOf(Value clause) {
    return clause.child(0).children().stream().map(literal -> literal.type().argument(0)).toList();
  }

  /** Whether a site runs only after something has failed. */
  public static boolean isInside(Value site) {
    return site.surroundings().stream().anyMatch(outer -> isHandler(outer, site));
  }

  /**
   * Whether one of a site's surroundings is a catch clause, or a call that runs the site on a
   * failure.
   */
  public static boolean isHandler(Value outer, Value site) {
    return outer.is(Kind.CATCH)
        || (outer.is("on-failure") && outer.callees().stream().anyMatch(site.frame()::isWithin));
  }

  /**
   * The duplicate-key error that a clause around an insert looks for, by its class or its code; or
   * null.
   */
  public static @Nullable Type duplicateKeyError(Value insert) {
    Program program = insert.program();
    for (Value clause : around(insert)) {
      for (Type type : typesOf(clause)) {
        if (program.is(type, "duplicate-key-error") || namesDuplicateKey(clause)) {
          return type;
        }
      }
    }
    return null;
  }

  /** Whether a clause tests the error for a duplicate key, itself or in a helper. */
  private static boolean namesDuplicateKey(Value clause) {
    Program program = clause.program();
    List<String> codes = program.models().words("duplicate-key-code");
    Reach mentions =
        new Reach(
            value ->
                (value.is(Kind.LITERAL) && codes.contains(value.name()))
                    || (value.is(Kind.INSTANCE_OF)
                        && value.node().type() != null
                        && program.models().words("duplicate-key-error").stream()
                            .anyMatch(
                                name ->
                                    name.endsWith(
                                        "."
                                            + Objects.requireNonNull(value.node().type())
                                                .simpleName()))),
            call -> call.type().name().equals("boolean"));
    return !mentions.from(clause.child(1)).isEmpty();
  }
}
