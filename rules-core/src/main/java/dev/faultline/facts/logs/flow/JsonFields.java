package dev.faultline.facts.logs.flow;

import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.ruleset.Model;
import java.util.stream.Stream;

/** Reads the annotations that keep a field out of an object's JSON form. */
final class JsonFields {
  private JsonFields() {}

  static boolean isIgnored(Field field, ClassDef type) {
    Stream<Annotated> getters =
        field.owner().methods().stream()
            .filter(
                method ->
                    !method.isGenerated() && method.name().equalsIgnoreCase("get" + field.name()))
            .map(Annotated.class::cast);
    boolean listed =
        type.lineage().stream()
            .map(each -> each.annotationIn("json-ignore-list"))
            .anyMatch(
                list ->
                    list != null
                        && list.texts("value").contains(field.name())
                        && !list.texts("allowGetters").contains("true"));
    return listed
        || Stream.concat(Stream.of(field), getters)
            .anyMatch(each -> isIgnoredBy(each) || isHiddenBy(each));
  }

  private static boolean isIgnoredBy(Annotated member) {
    Annotation ignore = member.annotationIn("json-ignore");
    Model model = ignore == null ? null : ignore.model("json-ignore");
    if (ignore == null || model == null) {
      return false;
    }
    String condition = model.text("when-false");
    return condition == null
        ? !ignore.texts("value").contains("false")
        : ignore.texts(condition).contains("false");
  }

  private static boolean isHiddenBy(Annotated member) {
    Annotation hiding = member.annotationIn("json-hides");
    Model model = hiding == null ? null : hiding.model("json-hides");
    if (hiding == null || model == null) {
      return false;
    }
    String wanted = model.text("value");
    return hiding.values(model.text("member", "value")).stream()
        .anyMatch(each -> wanted == null || each.name().equals(wanted));
  }
}
