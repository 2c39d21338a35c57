package dev.faultline.program.resolve;

import dev.faultline.parse.AnnotationUse;
import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.program.ClassDef;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads Lombok's annotations and settings for one class. */
final class LombokUse {
  private final ClassDef owner;

  LombokUse(ClassDef owner) {
    this.owner = owner;
  }

  /** Whether the class itself has one of the annotations. */
  boolean onClass(String... names) {
    return has(owner.declaration.annotations(), names);
  }

  boolean has(List<AnnotationUse> annotations, String... names) {
    return find(annotations, names) != null;
  }

  @Nullable AnnotationUse find(List<AnnotationUse> annotations, String... names) {
    for (AnnotationUse use : annotations) {
      for (String name : names) {
        if (isLombok(use, name)) {
          return use;
        }
      }
    }
    return null;
  }

  /** An annotation's member. Lombok takes only literals. */
  static String option(@Nullable AnnotationUse use, String member, String byDefault) {
    Node value = use == null ? null : use.members().get(member);
    return value == null ? byDefault : value.text();
  }

  /** A key of {@code lombok.config}. */
  String setting(String key, String byDefault) {
    return Objects.requireNonNullElse(
        owner.program.sources().lombok().value(owner.file(), key), byDefault);
  }

  boolean isFluent() {
    return Boolean.parseBoolean(
        option(
            find(owner.declaration.annotations(), "Accessors"),
            "fluent",
            setting("lombok.accessors.fluent", "")));
  }

  /** Whether a field is final as written, or is made so. */
  boolean isFinal(FieldDecl field) {
    return field.modifiers().contains(Modifier.FINAL)
        || (!field.modifiers().contains(Modifier.STATIC)
            && !has(field.annotations(), "NonFinal")
            && (onClass("Value")
                || Boolean.parseBoolean(
                    option(
                        find(owner.declaration.annotations(), "FieldDefaults"),
                        "makeFinal",
                        setting("lombok.fieldDefaults.defaultFinal", "")))));
  }

  /** Whether a field's initial value holds only where a builder is given no other. */
  boolean hasDefault(FieldDecl field) {
    return has(field.annotations(), "Builder.Default", "Default");
  }

  /** The fields that a constructor of all arguments takes. */
  List<FieldDecl> allArguments() {
    return owner.declaration.fields().stream()
        .filter(field -> !field.modifiers().contains(Modifier.STATIC))
        .filter(field -> field.initializer() == null || !isFinal(field) || hasDefault(field))
        .toList();
  }

  List<FieldDecl> requiredArguments() {
    return allArguments().stream()
        .filter(field -> field.initializer() == null || hasDefault(field))
        .filter(field -> isFinal(field) || has(field.annotations(), "NonNull"))
        .toList();
  }

  /**
   * Reads the imports alone, because resolving names needs the very types that are generated here.
   */
  private boolean isLombok(AnnotationUse use, String name) {
    if (!use.name().equals(name)) {
      return use.name().startsWith("lombok.") && use.name().endsWith("." + name);
    }
    String imported = "." + (name.contains(".") ? name.substring(0, name.indexOf('.')) : name);
    return owner.unit.imports().stream()
        .anyMatch(
            line ->
                line.equals("module lombok")
                    || (line.startsWith("lombok.")
                        && (line.endsWith(imported) || line.endsWith(".*"))));
  }
}
