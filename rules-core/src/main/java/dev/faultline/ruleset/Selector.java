package dev.faultline.ruleset;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
      List<String> words,
      List<Signature> catches,
      Declared declared,
      Selector unless) {
    /** Whether only a call can satisfy this clause. */
    public boolean needsCall() {
      return !calls.isEmpty() || !arguments.isEmpty();
    }

    /** Whether this clause asks about calls, by what they name or by their role. */
    public boolean canPickCalls() {
      return needsCall() || (!roles.isEmpty() && declared.isAny());
    }

    /** Whether this clause says nothing but {@code unless}. */
    public boolean onlyExcepts() {
      return namesOnlyTypes() && types.isEmpty() && packages.isEmpty();
    }

    /** Whether this clause says nothing about a member, so that it can only pick whole types. */
    public boolean namesOnlyTypes() {
      return declared.isAny()
          && Stream.of(calls, annotations, names, arguments, roles, words, catches)
              .allMatch(List::isEmpty);
    }

    public Clause withoutExceptions() {
      return new Clause(
          calls,
          types,
          annotations,
          packages,
          names,
          arguments,
          roles,
          words,
          catches,
          declared,
          NOTHING);
    }

    /** What a clause with {@code catch} asks of the method in which the catch stands. */
    public Clause withoutCatches() {
      return new Clause(
          calls,
          types,
          annotations,
          packages,
          names,
          arguments,
          roles,
          words,
          List.of(),
          declared,
          unless);
    }

    /** Names it in a message by its most telling key. */
    @Override
    public String toString() {
      return Stream.of(
              catches,
              calls,
              annotations,
              roles.stream().map(Role::name).toList(),
              names,
              words,
              types,
              packages,
              declared.phrases())
          .filter(values -> !values.isEmpty())
          .findFirst()
          .map(
              values ->
                  values.stream()
                      .map(Object::toString)
                      .filter(text -> !text.matches("@?\\*\\*\\.\\p{Lu}.*") || values.size() == 1)
                      .collect(Collectors.joining(" or ")))
          .orElse("what the rule asks for");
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

  /** The selector made of those of its clauses that pass a test. */
  public Selector where(Predicate<Clause> test) {
    return new Selector(clauses.stream().filter(test).toList());
  }

  @Override
  public String toString() {
    return clauses.stream().map(Clause::toString).collect(Collectors.joining(" or "));
  }
}
