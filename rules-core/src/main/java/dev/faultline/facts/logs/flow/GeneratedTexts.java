package dev.faultline.facts.logs.flow;

import dev.faultline.facts.logs.names.Label;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.Shape;
import dev.faultline.facts.logs.routes.Shapes;
import dev.faultline.facts.logs.routes.View;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Route;
import java.util.List;
import java.util.Set;

/**
 * A generator of passwords or tokens also serves for ids and file names. What it draws is no secret
 * until it is used as one, so the uses overrule the generator's name.
 */
final class GeneratedTexts {

  private static final Set<String> FILE_TYPES = Set.of("java.io.File", "java.nio.file.Path");

  private final SensitiveNames vocabulary;
  private final Shapes shapes;
  private final Reach draws =
      new Reach(value -> value.isCall() && value.method() == null && speaksOfChance(value));

  GeneratedTexts(SensitiveNames vocabulary, Shapes shapes) {
    this.vocabulary = vocabulary;
    this.shapes = shapes;
  }

  /**
   * Whether a route starts at a generator's call, or at a variable that the generator returns, and
   * the result is used as something harmless and never as a secret.
   */
  boolean arePlainAt(Route<View> route) {
    Value call = route.value().is(Kind.CALL) ? route.value() : route.value().frame().caller();
    if (call == null || !Passage.valuesOf(route).contains(call) || !isGenerator(call)) {
      return false;
    }
    List<Value> holders = holdersOf(call);
    return (isRenamed(call)
            || holders.stream()
                .anyMatch(each -> call.frame().isWithin(each.frame()) && isPlain(each)))
        && holders.stream().noneMatch(this::isNamedAsSecret)
        && holders.stream().noneMatch(this::isUsedAsSecret);
  }

  private boolean isGenerator(Value call) {
    if (!call.is(Kind.CALL)
        || call.field() != null
        || !(takesOnlySettings(call) || isRenamed(call))) {
      return false;
    }
    return call.callees().isEmpty()
        ? speaksOfChance(call)
        : (call.callees().stream().allMatch(this::draws)
                || (isRenamed(call) && draws(call.frame())))
            && !call.dependsOn(this::isKeptOrIssued);
  }

  /** A length or an alphabet, and no user or key to make a credential for. */
  private boolean takesOnlySettings(Value call) {
    return call.arguments().stream()
        .allMatch(each -> shapes.of(each.type()) == Shape.SCALAR || each.constant() != null);
  }

  private boolean draws(Frame frame) {
    return !draws.search(frame.body()).items().isEmpty();
  }

  private boolean speaksOfChance(Value call) {
    return vocabulary.has(call.ownerType().simpleName() + " " + call.name(), "random-word");
  }

  /** A stored, fetched or signed token is a credential, whatever nonce goes into it. */
  private boolean isKeptOrIssued(Value source) {
    Field field = source.field();
    return field != null
        ? vocabulary.isSecret(field.name())
            || (!field.is(Modifier.FINAL)
                && !field.is(Modifier.STATIC)
                && shapes.holdsText(source.type()))
        : source.is("gives") || source.is("http-request") || source.is("http-response");
  }

  /** The call, the copies of its result, and the texts that those become a part of. */
  private static List<Value> holdersOf(Value call) {
    FlowSpec<Boolean> spread =
        new FlowSpec<>() {
          @Override
          public Boolean visit(Route<Boolean> route, Trail<Boolean> trail) {
            trail.found(route);
            return true;
          }

          @Override
          public boolean follows(Route<Boolean> route, Edge.Via via) {
            return via == Edge.Via.COPY || via == Edge.Via.DERIVE;
          }

          @Override
          public Boolean step(Route<Boolean> route, Edge edge, Trail<Boolean> trail) {
            return true;
          }
        };
    return FlowSearch.forward(spread).from(call, true).items().stream().map(Route::value).toList();
  }

  private boolean isPlain(Value holder) {
    Value use = holder.parent();
    if (use != null && use.arguments().contains(holder)) {
      return FILE_TYPES.contains(use.type().name())
          || (use.name().startsWith("set") && vocabulary.isHarmless(use.name()));
    }
    return vocabulary.isHarmless(nameGivenTo(holder));
  }

  private boolean isNamedAsSecret(Value holder) {
    return hintsAtSecret(holder.is(Kind.PARAMETER) ? holder.name() : nameGivenTo(holder));
  }

  /** The name of the variable or field that takes a value, or of the method that returns it. */
  private static String nameGivenTo(Value holder) {
    Value use = holder.parent();
    if (use != null && use.is(Kind.RETURN)) {
      return holder.frame().method().name();
    }
    return switch (holder.kind()) {
      case VARIABLE -> holder.name();
      case ASSIGN -> holder.child(0).name();
      default -> "";
    };
  }

  /** Goes by the call that receives a value, and by the key or text that stands before it. */
  private boolean isUsedAsSecret(Value holder) {
    Value use = holder.parent();
    if (use == null) {
      return false;
    }
    List<Value> operands = use.is(Kind.BINARY) ? use.children() : use.arguments();
    int index = operands.indexOf(holder);
    if (index > 0
        && operands.get(index - 1).constant() instanceof String before
        && (before.contains(" ") ? vocabulary.isSecret(before) : hintsAtSecret(before))) {
      return true;
    }
    return index >= 0 && hintsAtSecret(use.ownerType().simpleName() + " " + use.name());
  }

  /** A random {@code sessionId} or {@code resetPath} is as good as the token of that name. */
  private boolean hintsAtSecret(String name) {
    return vocabulary.isSecret(name)
        || Words.of(name).stream()
            .anyMatch(word -> vocabulary.isSecret(word) || isKindOfToken(word));
  }

  private boolean isKindOfToken(String word) {
    Label label = vocabulary.label(word + "Token");
    return label != null && !label.ambiguous() && !vocabulary.isHarmless(word);
  }

  /** Whether a general generator, whose own name says nothing, returns what its helper makes. */
  private boolean isRenamed(Value call) {
    Frame frame = call.frame();
    return frame.caller() != null
        && call.method() != null
        && call.method().owner() == frame.method().owner()
        && frame.returns().contains(call)
        && !frame.method().isLambda()
        && !vocabulary.has(frame.method().name(), "vague-name")
        && !hintsAtSecret(frame.method().name());
  }
}
