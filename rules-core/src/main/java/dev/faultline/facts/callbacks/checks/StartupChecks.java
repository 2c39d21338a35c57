package dev.faultline.facts.callbacks.checks;

import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;

/** Tells the settings without which an application refuses to start. */
final class StartupChecks {
  private StartupChecks() {}

  /** Takes a read of the field that a setting is bound to, or the parameter. */
  static boolean refuseEmpty(Value setting) {
    Field field = setting.field();
    if (field != null && field.annotationIn("setting-required") != null) {
      return true;
    }
    ClassDef bean = field != null ? field.owner() : setting.frame().method().owner();
    return bean.writtenMethods().stream()
        .filter(
            method ->
                method.hasBody()
                    && (method.isConstructor() || method.annotationIn("runs-at-startup") != null))
        .anyMatch(
            method -> {
              Scenario empty =
                  new Scenario()
                      .withoutOtherFailures()
                      .assume(read -> isReadOf(setting, read) ? "" : null);
              return empty.run(method.frame()).exits().stream().allMatch(Run.Exit::thrown);
            });
  }

  private static boolean isReadOf(Value setting, Value read) {
    Field field = setting.field();
    return field != null
        ? field.equals(read.field())
        : (!read.isCall()
            && read.lineageEverywhere().values().stream()
                .anyMatch(copy -> copy.node() == setting.node()));
  }
}
