package dev.faultline.facts.retries.libraries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.parse.Kind;
import dev.faultline.program.Annotation;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Lineage;
import dev.faultline.program.flow.Parts;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Applications;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Fills a {@link Policy} from an annotation, or from the calls that build a library's policy. */
final class PolicyReader {
  private final Policy policy = new Policy();
  private final PolicySettings settings;
  private final Set<Value> applied = new HashSet<>();

  private PolicyReader(Observations observations, Applications applications) {
    this.settings = new PolicySettings(observations, applications, policy);
  }

  static Policy of(Observations observations, Method method, Annotation annotation, Model model) {
    PolicyReader reader = new PolicyReader(observations, annotation.place().file().applications());
    reader.apply(model, key -> members(annotation, model.list(key)));
    reader.settings.applyOverrides(model, method, method.annotationIn("retry-annotation") != null);
    return reader.policy;
  }

  static Policy of(Observations observations, Value call, Model model) {
    PolicyReader reader = new PolicyReader(observations, call.frame().applications());
    reader.apply(call, model);
    if (call.uses().stream().anyMatch(later -> later.is("reactive-deadline"))) {
      reader.policy.hasDeadline = true;
    }
    return reader.policy;
  }

  /** The policy that an object is, by the calls that made and configured it. */
  static Policy ofObject(Observations observations, Value object) {
    PolicyReader reader = new PolicyReader(observations, object.frame().applications());
    reader.follow(object);
    return reader.policy;
  }

  /** The policy of a retry that is known only by its name. */
  static Policy unseen() {
    Policy policy = new Policy();
    policy.isSeen = false;
    return policy;
  }

  private void apply(Value call, Model model) {
    if (applied.add(call)) {
      apply(model, key -> call.select(model.list(key)));
    }
  }

  private void apply(Model model, Function<String, List<Value>> parts) {
    applyDefaults(model);
    boolean wasSeen = policy.isSeen;
    parts.apply("policy").forEach(this::follow);
    parts.apply("strategy").forEach(this::followStrategy);
    parts.apply("policies").stream()
        .flatMap(
            value ->
                isPolicy(value) || value.contents().isEmpty()
                    ? Stream.of(value)
                    : value.contents().stream())
        .filter(PolicyReader::isPolicy)
        .forEach(this::follow);
    for (Value name : parts.apply("name")) {
      boolean isConfigured = settings.apply(model, name);
      // A registry that is injected is the one which the settings fill.
      if (customize(name) || isConfigured) {
        policy.isSeen = wasSeen;
      }
    }
    policy.isOff |=
        parts.apply("off-if").stream().anyMatch(flag -> Boolean.TRUE.equals(flag.constant()));
    parts.apply("calls").forEach(calls -> policy.count = settings.count(calls, 0));
    parts.apply("retries").forEach(retries -> policy.count = settings.count(retries, 1));
    for (Value limit : parts.apply("time-limit")) {
      policy.hasDeadline = !Durations.isZero(limit);
      policy.hasDefaultDeadline = false;
    }
    parts.apply("wait").forEach(wait -> policy.waits = Answer.of(!Durations.isZero(wait)));
    if (!parts.apply("more-wait").stream().allMatch(Durations::isZero)) {
      policy.waits = Answer.YES;
    }
    if (model.flag("replaces")) {
      (model.list("retry-on").isEmpty() ? policy.giveUpOn : policy.retryOn).types.clear();
    }
    applyConditions(parts);
  }

  /** Applies the functions that change the policy of a name, and says whether there are any. */
  private boolean customize(Value name) {
    List<Value> customizers =
        name.program().calls("retry-customizer").stream()
            .filter(call -> call.frame().applications().overlaps(name.frame().applications()))
            .filter(
                call ->
                    name.constant() != null
                        && call.select(List.of("0")).stream()
                            .anyMatch(own -> Objects.equals(own.constant(), name.constant())))
            .toList();
    Reach changes = new Reach(value -> value.is("retry-setting"));
    for (Value function :
        customizers.stream().flatMap(call -> call.select(List.of("1")).stream()).toList()) {
      List<Frame> code = function.functions("accept");
      policy.conditionIsKnown &= !code.isEmpty();
      code.stream()
          .flatMap(frame -> changes.from(frame).stream())
          .forEach(call -> apply(call, Objects.requireNonNull(call.model("retry-setting"))));
    }
    return !customizers.isEmpty();
  }

  private void applyDefaults(Model model) {
    String calls = model.text("fixed-calls");
    if (calls != null) {
      policy.count =
          switch (calls) {
            case "unlimited" -> Limit.NONE;
            case "unknown" -> Limit.UNKNOWN;
            default -> Limit.of(Long.parseLong(calls));
          };
    }
    String waits = model.text("waits");
    if (waits != null) {
      policy.waits = waits.equals("unknown") ? Answer.UNKNOWN : Answer.of(model.flag("waits"));
    }
    if (!model.list("default-on").isEmpty()) {
      policy.byDefault.clear();
      model.list("default-on").forEach(name -> policy.byDefault.add(Type.of(name)));
    }
    model.list("also-on").forEach(name -> policy.retryOn.types.add(Type.of(name)));
    policy.matchesCauses |= model.flag("causes");
    policy.nearestClassDecides |= model.flag("nearest-class");
    policy.dropsDefault |= model.flag("only-listed");
    policy.hasDefaultDeadline |= model.flag("default-deadline");
  }

  private void applyConditions(Function<String, List<Value>> parts) {
    parts.apply("retry-on").forEach(policy.retryOn::add);
    parts.apply("also-retry-on").forEach(type -> policy.besides.add(type.namedClass()));
    parts.apply("give-up-on").forEach(policy.giveUpOn::add);
    parts.apply("classifier").forEach(this::addClassifier);
    policy.onlyIf.addAll(parts.apply("only-if"));
    // A predicate that is told the attempt's number usually holds the limit.
    if (policy.count.isNone() && parts.apply("only-if").stream().anyMatch(PolicyReader::mayCount)) {
      policy.count = Limit.UNKNOWN;
    }
    policy.retryIfResult.addAll(parts.apply("retry-if-result"));
    policy.retryOnResult.addAll(parts.apply("retry-on-result"));
    policy.hooks.addAll(parts.apply("hook"));
    policy.conditionIsKnown &= parts.apply("opaque").isEmpty();
    for (Value handler : parts.apply("handler")) {
      policy.hooks.add(handler);
      policy.conditionIsKnown &= !sortsFailures(handler);
    }
  }

  /** Applies the calls that made and configured a policy object, wherever they are. */
  private void follow(Value object) {
    Lineage lineage =
        new Lineage(object, true, value -> value.is("retry-setting") && value.receiver() == null);
    for (Value origin : lineage.origins()) {
      Model model = origin.model("retry-setting");
      if (model == null && !origin.is(Kind.LITERAL)) {
        policy.isSeen = false;
        policy.hooks.add(origin);
      }
    }
    for (Value call : lineage.shapingCalls()) {
      Model model = call.model("retry-setting");
      if (model != null) {
        apply(call, model);
      }
    }
  }

  private void followStrategy(Value strategy) {
    boolean wasSeen = policy.isSeen;
    follow(strategy);
    policy.isSeen = wasSeen;
  }

  /** Reads a map from exception classes to whether each is retried. */
  private void addClassifier(Value map) {
    List<Parts.Entry> entries = map.entries();
    policy.conditionIsKnown &= !entries.isEmpty();
    for (Parts.Entry entry : entries) {
      Value key = entry.key();
      (Objects.equals(entry.value().constant(), false) ? policy.giveUpOn : policy.retryOn)
          .types.add(key == null ? Type.UNKNOWN : key.namedClass());
    }
  }

  /** Whether a function over the stream of failures treats some of them differently. */
  private static boolean sortsFailures(Value handler) {
    Reach sorting = new Reach(value -> value.is(Kind.INSTANCE_OF) || value.is("sorts-failures"));
    List<Frame> functions = handler.functions("apply");
    return functions.isEmpty()
        || functions.stream().anyMatch(each -> !sorting.from(each).isEmpty());
  }

  private static boolean mayCount(Value predicate) {
    return predicate.functions("test").stream()
        .anyMatch(
            function ->
                function.parameters().size() > 1
                    || function.values().stream()
                        .anyMatch(
                            value ->
                                value.is("fresh-value")
                                    || value.is("clock")
                                    || value.is(Kind.ASSIGN)));
  }

  private static boolean isPolicy(Value value) {
    return value.program().is(value.type(), "retry-policy");
  }

  /** The values of an annotation's members; {@code backoff.delay} reads a nested annotation. */
  private static List<Value> members(Annotation annotation, List<String> names) {
    List<Value> values = new ArrayList<>();
    for (String name : names) {
      String[] path = name.split("\\.", 2);
      (path.length == 1 ? List.of(annotation) : annotation.nested(path[0]))
          .forEach(holder -> values.addAll(holder.values(path[path.length - 1])));
    }
    return values;
  }
}
