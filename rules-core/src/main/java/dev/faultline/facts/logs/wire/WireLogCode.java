package dev.faultline.facts.logs.wire;

import dev.faultline.facts.Observations;
import dev.faultline.facts.logs.Exposure;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.parse.Kind;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Observes the code that turns on a library's wire log. */
public final class WireLogCode {
  private final Observations observations;
  private final Program program;
  private final SensitiveNames vocabulary;

  public WireLogCode(Observations observations, SensitiveNames vocabulary) {
    this.observations = observations;
    this.program = observations.program();
    this.vocabulary = vocabulary;
  }

  public void observe() {
    observations.examine(Exposure.RULES, program.calls("wire-log"), this::call);
    observations.examine(Exposure.RULES, program.calls("sets-property"), this::property);
    for (Model level : program.models().role("wire-log-level")) {
      observations.examine(Exposure.RULES, usesOf(level.signature()), use -> level(use, level));
    }
  }

  private void call(Value call) {
    Model model = Objects.requireNonNull(call.model("wire-log"));
    boolean undecided = false;
    for (Value flag : call.select(model.list("flag"))) {
      if (Boolean.FALSE.equals(flag.constant())) {
        return;
      }
      undecided |=
          flag.constant() == null && flag.type().boxed().name().equals(Boolean.class.getName());
    }
    boolean bodiless =
        call.arguments().stream()
            .anyMatch(each -> String.valueOf(each.constant()).equals(model.text("no-body-with")));
    add(
        call,
        WireLog.of(call.place(), model).stream()
            .filter(log -> !bodiless || !log.part().equals("body"))
            .toList(),
        undecided);
  }

  private void property(Value call) {
    Value key = call.argument(0);
    Value value = call.argument(1);
    if (key != null
        && value != null
        && key.constant() instanceof String name
        && value.constant() instanceof String text) {
      for (Model model : program.models().role("wire-log-setting")) {
        if (model.signature().type().matches(name) && WireLogSettings.turnsOn(model, text)) {
          add(call, WireLog.of(call.place(), model), false);
        }
      }
    }
  }

  private void level(Value constant, Model model) {

    Set<String> calls =
        constant.frame().values(Kind.CALL).stream().map(Value::name).collect(Collectors.toSet());
    String finishing = model.text("when-calling");
    if ((finishing != null
            && calls.contains(finishing)
            && !calls.contains(model.text("needs-call", "")))
        || isNeverInstalled(constant)) {
      observations.add(new WireLog.NoOutput(constant.place()));
    }
    add(constant, WireLog.of(constant.place(), model), false);
  }

  /** The places that name a constant, other than to compare with it. */
  private List<Value> usesOf(Signature constant) {
    String name = String.valueOf(constant.member());
    String type = constant.type().text();
    Set<SourceFile> files = program.filesMentioning(name);
    files.retainAll(
        program.filesMentioning(type.substring(0, type.indexOf('.') + 1).replace(".", "")));
    return program.methodsIn(files, List.of(name)).stream()
        .flatMap(method -> method.frame().values().stream())
        .filter(
            value ->
                value.name().equals(name)
                    && value.field() == null
                    && new Symbol(type, name).equals(value.constant()))
        .filter(value -> !isCompared(value))
        .toList();
  }

  private static boolean isCompared(Value constant) {
    Value parent = constant.parent();
    return parent == null
        || parent.is(Kind.BINARY)
        || parent.is(Kind.CASE)
        || parent.is("computes")
        || constant.equals(parent.receiver());
  }

  /** Whether the level is set on a new object that is never handed to anything. */
  private static boolean isNeverInstalled(Value constant) {
    Value setter = constant.parent();
    Value target = setter == null ? null : setter.receiver();
    return target != null
        && target.origins().stream()
            .allMatch(
                origin ->
                    origin.is(Kind.NEW)
                        && origin.aliases().stream().noneMatch(WireLogCode::isHandedOn));
  }

  /** Whether the site configures a new object that is handed on only under a condition. */
  private static boolean isInstalledOnCondition(Value site) {
    Value setter = site.isCall() ? site : site.parent();
    if (setter == null || !setter.isCall()) {
      return false;
    }
    List<Value> installations =
        Objects.requireNonNullElse(setter.receiver(), setter).origins().stream()
            .filter(origin -> origin.is(Kind.NEW))
            .flatMap(origin -> origin.aliases().stream())
            .filter(alias -> alias.frame().equals(site.frame()) && isHandedOn(alias))
            .toList();
    return !installations.isEmpty() && installations.stream().allMatch(WireLogCode::isSwitched);
  }

  private static boolean isHandedOn(Value alias) {
    Value parent = alias.parent();
    return parent == null
        || !(parent.is(Kind.VARIABLE)
            || parent.is(Kind.BLOCK)
            || (alias.equals(parent.receiver()) && parent.name().startsWith("set")));
  }

  private void add(Value site, List<WireLog> logs, boolean undecided) {
    logs.forEach(observations::add);
    Place place = site.place();
    Method method = site.frame().method().declared();
    List<Annotated> declarations = List.of(method, method.owner());
    boolean development =
        declarations.stream()
            .map(each -> each.annotationIn("profile-annotation"))
            .anyMatch(
                each ->
                    each != null
                        && Profiles.isDevelopment(
                            String.join(",", each.texts("value")), vocabulary));
    if (development) {
      observations.add(new WireLog.DevelopmentOnly(place));
    } else if (undecided
        || isSwitched(site)
        || isInstalledOnCondition(site)
        || declarations.stream().anyMatch(WireLogCode::isOffByDefault)) {
      Gap condition = Gap.unknownValue(site, "the condition that turns a wire log on");
      logs.forEach(log -> observations.lostSight(log, List.of(condition)));
    }
    if (filtersHeaders(method.owner())) {
      observations.add(new WireLog.HeaderFilter(place));
    }
  }

  private static boolean isOffByDefault(Annotated declaration) {
    Annotation condition = declaration.annotationIn("conditional-annotation");
    return condition != null && !condition.texts("matchIfMissing").contains("true");
  }

  private boolean filtersHeaders(ClassDef type) {
    return program.calls("wire-log-redaction").stream()
            .anyMatch(call -> call.place().file() == type.file())
        || program.methods("wire-log-redaction").stream()
            .anyMatch(
                each -> each.owner().file().applications().overlaps(type.file().applications()));
  }

  /** Whether a test decides that a site runs, other than a check of input before it. */
  private static boolean isSwitched(Value site) {
    return !Decisions.of(site, test -> site.frame().isWithin(test.frame()) && isSwitch(test, site))
        .isEmpty();
  }

  /** A test of the logger's own level does not count, since every level is a log. */
  private static boolean isSwitch(Value test, Value site) {
    Value branch =
        test.surroundings().stream()
            .filter(each -> each.is(Kind.IF) || each.is(Kind.CONDITIONAL) || each.is(Kind.SWITCH))
            .findFirst()
            .orElse(null);
    if (branch == null || test.name().matches("is(Debug|Trace)Enabled")) {
      return false;
    }
    boolean nullTest = test.is(Kind.BINARY) && test.child(1).isNullLiteral();
    if (!site.isWithin(branch)) {
      return !nullTest
          && !test.is("computes")
          && branch.subtree().stream().noneMatch(each -> each.is(Kind.THROW));
    }
    // A field that is null is created on first use.
    Field field = nullTest ? test.child(0).field() : null;
    return field == null
        || test.frame().values(Kind.ASSIGN).stream()
            .noneMatch(each -> each.child(0).field() == field);
  }
}
