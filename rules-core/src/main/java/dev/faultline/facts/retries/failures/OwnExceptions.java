package dev.faultline.facts.retries.failures;

import dev.faultline.facts.retries.Outcome;
import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.paths.Instance;
import dev.faultline.ruleset.Models;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a wrapper throws whose model does not say. Those are the exceptions of its package
 * that the code around the call expects.
 */
public final class OwnExceptions {
  private static final Pattern ERROR_PACKAGE = Pattern.compile("\\.(exceptions?|errors?|invoker)$");

  private final Value call;
  private final List<Type> expected;

  public OwnExceptions(Value call) {
    this.call = call;
    this.expected = expectedAround(call);
  }

  /** The exception for an outcome; null if an answer with that status is taken to be returned. */
  public @Nullable Instance thrownAfter(Outcome outcome, @Nullable Instance cause) {
    Models models = call.program().models();
    List<Type> own = expected.stream().filter(this::isOwn).toList();
    Optional<Type> thrown =
        own.stream()
            .filter(type -> outcomesOf(type, models).contains(outcome))
            .findFirst()
            .or(
                () ->
                    own.stream()
                        .filter(type -> cause != null && outcomesOf(type, models).isEmpty())
                        .findFirst());
    if (cause == null) {
      return thrown.map(Instance::of).orElse(null);
    }
    boolean expectsCause =
        expected.stream()
            .anyMatch(type -> call.program().isSubtype(type, IOException.class.getName()));
    return thrown.isEmpty() && expectsCause
        ? cause
        : Instance.of(thrown.orElse(call.program().type(RuntimeException.class.getName(), null)))
            .causedBy(cause);
  }

  public static boolean provesNothingRan(Type exception, Models models) {
    Set<Outcome> outcomes = outcomesOf(exception, models);
    return !outcomes.isEmpty() && outcomes.stream().allMatch(Outcome::provesNothingRan);
  }

  /** What an exception's name says of when it is thrown; nothing if it does not say. */
  private static Set<Outcome> outcomesOf(Type exception, Models models) {
    return models.role("exception-word").stream()
        .filter(word -> Words.has(exception.simpleName(), word.signature().toString()))
        .findFirst()
        .map(word -> OutcomeNames.parse(word.list("after")))
        .orElse(Set.of());
  }

  private boolean isOwn(Type exception) {
    String wrapper = packageOf(call.ownerType());
    String home = ERROR_PACKAGE.matcher(packageOf(exception)).replaceFirst("");
    boolean comesWithIt = (exception.source() == null) == (call.ownerType().source() == null);
    // Without jars, a class that is imported with a star has no package.
    return comesWithIt
        && !exception.name().startsWith("java.")
        && (home.isEmpty()
            || (home + ".").startsWith(wrapper + ".")
            || wrapper.startsWith(home + "."));
  }

  private static String packageOf(Type type) {
    return type.name().replaceFirst("(^|\\.)\\p{Lu}.*", "");
  }

  /**
   * The exceptions that the catch clauses and annotations around a call, and the retry policies,
   * name.
   */
  private static List<Type> expectedAround(Value call) {
    Set<Type> named = new LinkedHashSet<>();
    List<Value> around = call.surroundings();
    around.stream()
        .filter(each -> each.is(Kind.TRY))
        .flatMap(attempt -> attempt.children().stream())
        .filter(handler -> handler.is(Kind.CATCH))
        .flatMap(handler -> handler.child(0).children().stream())
        .forEach(caught -> named.add(caught.type().argument(0)));
    Stream<Value> annotated =
        around.stream()
            .map(each -> each.frame().method().declared())
            .distinct()
            .flatMap(OwnExceptions::annotationValues);
    Stream<Value> inPolicies =
        call.program().calls("retry-setting").stream()
            .filter(setting -> setting.frame().applications().overlaps(call.frame().applications()))
            .flatMap(setting -> setting.arguments().stream());
    Stream.concat(annotated, inPolicies)
        .map(Value::namedClass)
        .filter(type -> type.simpleName().endsWith("Exception") || call.program().isThrowable(type))
        .forEach(named::add);
    return List.copyOf(named);
  }

  private static Stream<Value> annotationValues(Method method) {
    return Stream.concat(method.annotations().stream(), method.owner().annotations().stream())
        .flatMap(
            annotation ->
                annotation.members().stream()
                    .flatMap(member -> annotation.values(member).stream()));
  }
}
