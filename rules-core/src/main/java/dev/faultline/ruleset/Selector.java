package dev.faultline.ruleset;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks code for a team's rule. Code is picked if any clause holds for it. */
public record Selector(List<Clause> clauses) {
  public static final Selector NOTHING = new Selector(List.of());

  /** Holds if every list that is not empty has a match, and {@code unless} has none. */
  public record Clause(
      List<Signature> calls,
      List<Signature> types,
      List<Signature> annotations,
      List<Glob> packages,
      List<Glob> names,
      List<Argument> arguments,
      List<Role> roles,
      Selector unless) {
    /** Whether only a call can satisfy this clause. */
    public boolean needsCall() {
      return !calls.isEmpty() || !arguments.isEmpty();
    }

    /** Whether this clause says nothing but {@code unless}. */
    public boolean onlyExcepts() {
      return Stream.of(calls, types, annotations, packages, names, arguments, roles)
          .allMatch(List::isEmpty);
    }
  }

  /**
   * A demand on a call's constant arguments.
   *
   * @param index which argument, or null for any
   * @param texts patterns in lower case, of which one must match
   */
  public record Argument(@Nullable Integer index, List<Glob> texts) {}

  public boolean isEmpty() {
    return clauses.isEmpty();
  }
}
