package dev.faultline.facts.logs.masks;

import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.ObjectUses;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.parse.Kind;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.Edges;
import dev.faultline.program.flow.Parts;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises code that removes or overwrites what is sensitive. */
public final class Redactions {

  private static final Pattern QUESTION_MARK = Pattern.compile("[\\\\\\[]*\\?.{0,5}");

  private static final Pattern SPARED =
      Pattern.compile("\\((?:\\?<?=)?\\^?(?:\\.|\\\\[wS])\\{(\\d{1,3})}\\$?\\)");

  private static final Pattern NOTICE = Pattern.compile("\\[[\\p{L} _-]++]|<[\\p{L} _-]++>");
  private static final Pattern ANY_CHARACTER =
      Pattern.compile("(?:\\(\\?s\\))?(?:\\.|\\\\S|\\[\\\\s\\\\S])[+*]?");

  private final SensitiveNames vocabulary;

  public Redactions(SensitiveNames vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** Whether a value is stars or the like. */
  public boolean isMask(Value value) {
    if (!value.isCall()) {
      return value.constant() instanceof String text && isShortMask(text);
    }
    return value.method() == null
        && value.select(List.of("receiver", "arguments")).stream()
            .anyMatch(each -> !each.isCall() && isMask(each));
  }

  /** Whether a value is words in brackets, such as {@code [PROTECTED]}. */
  private static boolean isNotice(Value value) {
    return value.constant() instanceof String text && NOTICE.matcher(text).matches();
  }

  /** Whether one of the values that are stored in a field blanks it. */
  public boolean isCleared(List<Value> stored) {
    return stored.stream()
        .filter(value -> value.frame().method().initializedField() == null)
        .flatMap(value -> value.origins().stream())
        .anyMatch(
            origin ->
                origin.is("mask")
                    || isMask(origin)
                    || isNotice(origin)
                    || (origin.is(Kind.BINARY) && origin.children().stream().anyMatch(this::isMask))
                    || Symbol.NULL.equals(origin.constant())
                    || "".equals(origin.constant()));
  }

  /**
   * The characters that a masking expression such as {@code (?<=.{4}).} keeps at the ends of a
   * text.
   */
  static int charactersSpared(Value substitution) {
    Value pattern = substitution.argument(-2);
    return pattern != null && pattern.constant() instanceof String text
        ? SPARED.matcher(text).results().mapToInt(group -> Integer.parseInt(group.group(1))).sum()
        : 0;
  }

  /** Whether a call cuts a URL at its question mark. */
  public static boolean dropsQuery(Value operation) {
    Set<Value> seen = new HashSet<>();
    return operation.arguments().stream().anyMatch(argument -> seeksQuestionMark(argument, seen));
  }

  /** Whether a value is that mark, or a position that is worked out from where it stands. */
  private static boolean seeksQuestionMark(Value value, Set<Value> seen) {
    if (!value.type().name().equals("int")) {
      return value.constant() instanceof String text && QUESTION_MARK.matcher(text).matches();
    }
    return value.origins().stream()
        .filter(seen::add)
        .flatMap(
            origin ->
                (origin.isCall()
                        ? origin.arguments()
                        : origin.is(Kind.BINARY) ? origin.children() : List.<Value>of())
                    .stream())
        .anyMatch(operand -> seeksQuestionMark(operand, seen));
  }

  /** Whether a call that replaces text puts in a mask, or looks for a secret. */
  public boolean redacts(Value substitution) {
    List<Value> arguments = substitution.arguments();
    return arguments.stream().skip(1).anyMatch(this::holdsMask)
        || (arguments.size() == 1 && (holdsMask(arguments.get(0)) || matchesSecrets(substitution)))
        || replacesEveryCharacter(substitution)
        || keepsOnlyEnds(substitution)
        || (arguments.size() > 1
            && seeksSecret(
                arguments.get(arguments.size() - 2), arguments.get(arguments.size() - 1)));
  }

  /**
   * Whether a route passes by a loop that redacts its variable. Such a loop runs over patterns or
   * field names, so the route on which it runs no round is none to count with. Nor is the one on
   * which a hash fails to be computed.
   */
  boolean skipsRedaction(Passage route) {
    List<Value> values = route.values();
    for (int i = 1; i < values.size(); i++) {
      Value definition = values.get(i - 1);
      Value read = values.get(i);
      if (read.is(Kind.NAME)
          && read.frame().equals(definition.frame())
          && Edges.into(read, Edge.Via.COPY::equals).stream()
              .map(Edge::from)
              .anyMatch(
                  other ->
                      isRedactedInLoop(other, definition, read)
                          || isHashedInTry(other, definition, read))) {
        return true;
      }
    }
    return false;
  }

  private boolean isRedactedInLoop(Value assignment, Value definition, Value read) {
    Value parent = assignment.parent();
    Value loop = parent != null && parent.is(Kind.BLOCK) ? parent.parent() : parent;
    return assignment.is(Kind.ASSIGN)
        && loop != null
        && loop.kind().isLoop()
        && definition.node().endsBefore(assignment.node())
        && !definition.isWithin(loop)
        && !read.isWithin(loop)
        && assignment.child(1).origins().stream()
            .allMatch(each -> each.is("substitutes") && redacts(each));
  }

  private static boolean replacesEveryCharacter(Value substitution) {
    Value pattern = substitution.argument(-2);
    Value replacement = substitution.argument(-1);
    return substitution.name().equals("replaceAll")
        && pattern != null
        && replacement != null
        && pattern.constant() instanceof String expression
        && ANY_CHARACTER.matcher(expression).matches()
        && replacement.constant() instanceof String text
        && !text.contains("$");
  }

  /**
   * Whether a pattern such as {@code (.{3}).*(.{3})} takes all of a text, and captures only its
   * ends.
   */
  private static boolean keepsOnlyEnds(Value substitution) {
    Value pattern = substitution.argument(-2);
    return pattern != null
        && pattern.constant() instanceof String text
        && charactersSpared(substitution) > 0
        && SPARED.matcher(text).replaceAll("").matches("\\^?\\.[*+]\\$?");
  }

  /** Whether the call is on a matcher whose pattern names a secret. */
  private boolean matchesSecrets(Value substitution) {
    return substitution.select(List.of("receiver")).stream()
        .flatMap(matcher -> matcher.origins().stream())
        .flatMap(creation -> creation.select(List.of("receiver")).stream())
        .anyMatch(
            pattern ->
                pattern.dependsOn(each -> each.is(Kind.LITERAL) && namesSecret(each.name())));
  }

  private boolean namesSecret(String pattern) {
    return Words.of(pattern).stream().anyMatch(vocabulary::isSecret);
  }

  /** What is removed from an object, or overwritten in it. */
  public List<Alteration> in(ObjectUses handling) {
    List<Alteration> edits = new ArrayList<>();
    for (Parts.Entry entry : handling.entries()) {
      boolean overwrites = entry.key() != null || entry.call().is(Kind.INDEX);
      if (overwrites
          && (isMask(entry.value())
              || (entry.name() != null
                  && vocabulary.isSecret(entry.name())
                  && isNotice(entry.value()))
              || (maySetMask(entry) && holdsMask(entry.value())))) {
        edits.add(new Alteration.Redaction(entry.name()));
      }
    }
    for (Value use :
        Stream.concat(handling.calls().stream(), handling.callsOnViews().stream()).toList()) {
      Model erases = use.model("erases");
      if (erases != null && !Cuts.trimsEnd(use)) {
        List<Value> keys = use.select(erases.list("key"));
        keys.forEach(
            key ->
                edits.add(
                    key.constant() instanceof String name
                        ? new Alteration.Redaction(name)
                        : new Alteration.Redaction(null)));
        edits.addAll(keys.isEmpty() ? List.of(new Alteration.Redaction(null)) : List.of());
      }
    }
    return edits;
  }

  /** Most entries hold plain data, which is not worth following. */
  private boolean maySetMask(Parts.Entry entry) {
    Value value = entry.value();
    return value.is(Kind.CONDITIONAL)
        || value.is(Kind.BINARY)
        || (value.isCall() && !value.arguments().isEmpty() && value.receiver() == null)
        || (value.is(Kind.CALL) && value.child(0).is(Kind.THIS))
        || (entry.name() != null && vocabulary.label(entry.name()) != null);
  }

  private boolean holdsMask(Value value) {
    return value.origins().stream()
        .anyMatch(
            origin ->
                origin.is("mask")
                    || (origin.is(Kind.LITERAL)
                        ? vocabulary.isMask(origin.name()) && !origin.name().contains("/")
                        : isMask(origin))
                    || Parts.builtFrom(origin).stream().anyMatch(this::isMask));
  }

  private boolean seeksSecret(Value target, Value replacement) {
    if (target.constant() instanceof String pattern) {
      return replacement.constant() != null && namesSecret(pattern);
    }
    return vocabulary.isSecret(Objects.requireNonNullElse(target.property(), target.name()));
  }

  /** A banner of stars around words, or a wildcard in a path, is no mask. */
  private boolean isShortMask(String text) {
    return vocabulary.isMask(text) && Words.of(text).size() <= 1 && !text.contains("/");
  }

  private static boolean isHashedInTry(Value assignment, Value definition, Value read) {
    return assignment.is(Kind.ASSIGN)
        && definition.node().endsBefore(assignment.node())
        && assignment.surroundings().stream()
            .anyMatch(
                each ->
                    each.is(Kind.TRY) && definition.isWithin(each.child(0)) && !read.isWithin(each))
        && assignment.child(1).subtree().stream().anyMatch(each -> each.is("digests"));
  }

  /**
   * Whether a filter only asks if each element is there, or how long it is, which hides nothing.
   */
  public static boolean dropsOnlyBlanks(Value filter) {
    List<Value> tested =
        filter.callees().stream().flatMap(test -> test.values(Kind.CALL).stream()).toList();
    return !filter.callees().isEmpty()
        && tested.stream()
            .filter(call -> !Cuts.isLength(call))
            .map(call -> call.model("computes"))
            .allMatch(
                test -> test != null && List.of("filled", "present").contains(test.text("as")));
  }
}
