package dev.faultline.facts.team;

import dev.faultline.parse.Kind;
import dev.faultline.program.Annotated;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.flow.Texts;
import dev.faultline.ruleset.Declared;
import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Selector;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds selectors against code. */
final class Selection {
  private final Program program;
  private final RoleSites roles;

  Selection(RoleSites roles) {
    this.program = roles.program();
    this.roles = roles;
  }

  /** Whether a call matches, as far as its own chain of callers shows. */
  Match ofCall(Selector selector, Value value) {
    return value.isCall()
        ? match(selector, new SelectableCode.Call(value, roles, true), false)
        : Match.NO;
  }

  /** Whether a call can match for some caller. The answer depends on the code alone. */
  boolean mayPick(Selector selector, Value value) {
    return value.isCall()
        && match(selector, new SelectableCode.Call(value, roles, false), false) != Match.NO;
  }

  /** The call once for each caller that decides whether it matches. */
  List<Value> perCaller(Selector selector, Value call) {
    return Contexts.widen(
        call, each -> ofCall(selector, each) != Match.UNKNOWN || !takesFromCaller(each));
  }

  boolean picks(Selector selector, Method method) {
    return picks(selector, new SelectableCode.Body(method, roles));
  }

  boolean picks(Selector selector, Type type) {
    return type.isKnown() && picks(selector, new SelectableCode.TypeUse(type, program));
  }

  /** The type by which a catch clause is picked, or null. */
  @Nullable Type caughtBy(Selector selector, Value handler) {
    for (Selector.Clause clause : selector.clauses()) {
      for (Value literal : handler.child(0).children()) {
        Type type = literal.type().argument(0);
        if (clause.catches().stream().anyMatch(each -> isOrExtends(type, each.type()))
            && picks(
                new Selector(List.of(clause.withoutCatches())),
                handler.frame().method().declared())) {
          return type;
        }
      }
    }
    return null;
  }

  /** Whether a class, field or method is picked by its own name and annotations. */
  boolean picksDeclaration(Selector selector, String name, Annotated declaration, ClassDef owner) {
    return picks(
        selector.where(clause -> !clause.namesOnlyTypes()),
        new SelectableCode.Named(List.of(name), owner.type(), List.of(declaration), roles));
  }

  private boolean picks(Selector selector, SelectableCode code) {
    return match(selector, code, false) == Match.YES;
  }

  /** Whether a value is one that a flow starts or stops at. */
  boolean picksValue(Selector selector, Value value) {
    if (value.is(Kind.LITERAL)) {
      return false;
    }
    for (Selector.Clause clause : selector.clauses()) {
      Selector one = new Selector(List.of(clause));
      if (ofCall(one, value) == Match.YES || picks(one, variable(value, clause))) {
        return true;
      }
    }
    return false;
  }

  /** Beside a name or an annotation, a type is the one that declares it; alone, the value's own. */
  private SelectableCode variable(Value value, Selector.Clause clause) {
    Field field = value.field();
    boolean declares = value.is(Kind.PARAMETER) || value.is(Kind.VARIABLE);
    List<String> names = Stream.ofNullable(declares ? value.name() : value.property()).toList();
    List<Annotated> declarations =
        declares ? List.of(value.annotated()) : field == null ? List.of() : List.of(field);
    Type type = value.type();
    if (!clause.names().isEmpty() || !clause.annotations().isEmpty()) {
      Value container = value.container();
      type =
          field != null
              ? field.owner().type()
              : container != null ? container.type() : value.frame().method().owner().type();
    }
    return new SelectableCode.Named(names, type, declarations, roles);
  }

  private boolean takesFromCaller(Value call) {
    return roles.needsCaller(call)
        || call.arguments().stream().anyMatch(argument -> argument.dependsOn(Contexts::isPassedIn));
  }

  private Match match(Selector selector, SelectableCode code, boolean excepting) {
    return Match.any(selector.clauses(), clause -> match(clause, code, excepting));
  }

  private Match match(Selector.Clause clause, SelectableCode code, boolean excepting) {
    boolean named =
        clause.catches().isEmpty()
            && holds(clause.names(), name -> code.names().stream().anyMatch(name::matches))
            && holds(
                clause.words(), word -> code.names().stream().anyMatch(name -> says(name, word)))
            && holds(clause.calls(), code::isCallOf)
            && holds(clause.types(), type -> isOrExtends(code.type(), type.type()))
            && holds(
                clause.packages(),
                pattern -> code.type().isKnown() && pattern.matches(packageOf(code.type())))
            && holds(clause.annotations(), code::carries)
            && (clause.declared().isAny()
                || code.declarations().stream().anyMatch(each -> isDeclaredAs(clause, each)));
    Match match =
        Match.of(named)
            .and(
                () ->
                    clause.roles().isEmpty() ? Match.YES : Match.any(clause.roles(), code::plays));
    for (Selector.Argument argument : clause.arguments()) {
      match = match.and(() -> hasArgument(code, argument, excepting));
    }
    return match.and(() -> match(clause.unless(), code, !excepting).not());
  }

  private static boolean says(String name, String word) {
    return Words.hasAny(name, List.of(word, word + "s"));
  }

  private boolean isDeclaredAs(Selector.Clause clause, Annotated declaration) {
    Declared wanted = clause.declared();
    Type type = Headings.typeOf(declaration);
    return holds(wanted.phrases(), phrase -> Headings.reads(declaration, phrase))
        && holds(
            wanted.types(),
            each -> isOrExtends(type.boxed(), new Glob(Type.of(each.type().text()).boxed().name())))
        && (wanted.unset().isEmpty()
            || Headings.leavesUnset(declaration, clause.annotations(), wanted.unset()));
  }

  private static <T> boolean holds(List<T> choices, Predicate<T> test) {
    return choices.isEmpty() || choices.stream().anyMatch(test);
  }

  private boolean isOrExtends(Type type, Glob name) {
    return type.isKnown()
        && program.ancestors(type).stream().anyMatch(ancestor -> name.matches(ancestor.name()));
  }

  static String packageOf(Type type) {
    ClassDef source = type.source();
    return source != null ? source.packageName() : type.name().replaceFirst("(^|\\.)\\p{Lu}.*", "");
  }

  private static Match hasArgument(
      SelectableCode code, Selector.Argument wanted, boolean excepting) {
    if (!(code instanceof SelectableCode.Call call)) {
      return Match.NO;
    }
    Integer index = wanted.index();
    List<Value> arguments =
        index == null
            ? call.value().arguments()
            : Stream.ofNullable(call.value().argument(index)).toList();
    return Match.any(
        arguments,
        argument -> call.inContext() ? isText(argument, wanted.texts(), excepting) : Match.UNKNOWN);
  }

  /** An argument with several possible texts is picked if one fits, and excepted only if all do. */
  private static Match isText(Value argument, List<Glob> patterns, boolean excepting) {
    if (argument.is(Kind.LAMBDA)) {
      return Match.NO;
    }
    Function<String, Match> fits =
        text ->
            patterns.stream().anyMatch(pattern -> pattern.matches(text.toLowerCase(Locale.ROOT)))
                ? Match.YES
                : text.contains(Texts.HOLE) ? Match.UNKNOWN : Match.NO;
    List<String> texts =
        Symbol.NULL.equals(argument.constant()) ? List.of("null") : argument.texts();
    return excepting
        ? Match.any(texts, text -> fits.apply(text).not()).not()
        : Match.any(texts, fits);
  }
}
