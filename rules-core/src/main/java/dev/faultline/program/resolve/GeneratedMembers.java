package dev.faultline.program.resolve;

import static dev.faultline.program.resolve.GeneratedCode.assignment;
import static dev.faultline.program.resolve.GeneratedCode.capitalized;
import static dev.faultline.program.resolve.GeneratedCode.chained;
import static dev.faultline.program.resolve.GeneratedCode.creation;
import static dev.faultline.program.resolve.GeneratedCode.generic;
import static dev.faultline.program.resolve.GeneratedCode.name;
import static dev.faultline.program.resolve.GeneratedCode.names;
import static dev.faultline.program.resolve.GeneratedCode.namesOf;
import static dev.faultline.program.resolve.GeneratedCode.read;
import static dev.faultline.program.resolve.GeneratedCode.returning;

import dev.faultline.parse.AnnotationUse;
import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Writes out what Lombok and the compiler add to a class: accessors, constructors, builders and
 * loggers. The rest of the analysis then treats them like any other code.
 */
public final class GeneratedMembers {
  private static final Pattern IS_PREFIXED = Pattern.compile("is[A-Z].*");

  private final ClassDef owner;
  private final TypeDecl type;
  private final LombokUse lombok;

  public GeneratedMembers(ClassDef owner) {
    this.owner = owner;
    this.type = owner.declaration;
    this.lombok = new LombokUse(owner);
  }

  public List<FieldDecl> fields() {
    List<FieldDecl> fields = new ArrayList<>();
    for (Annotation annotation : owner.annotations()) {
      Model model = annotation.model("generated-field");
      if (model != null) {
        String name = model.text("name", "");
        boolean isLogger = model.signature().type().text().startsWith("lombok.");
        fields.add(staticField(isLogger ? loggerName(name) : name, model.text("type", "")));
      }
    }
    String custom =
        lombok.onClass("CustomLog")
            ? owner.program.sources().lombok().customLogger(owner.file())
            : null;
    if (custom != null) {
      fields.add(staticField(loggerName("log"), custom));
    }
    GeneratedBuilder.filling(owner).forEach(builder -> builder.addFields(type, fields));
    return fields;
  }

  public List<Generated<Method>> methods() {
    GeneratedMethods methods = new GeneratedMethods(owner);
    if (mayHaveAny()) {
      type.fields().forEach(field -> addAccessors(field, methods));
      addWithers(methods);
      addConstructors(methods);
      new GeneratedDelegates(owner).addTo(methods);
    }
    GeneratedBuilder.declaredBy(owner).forEach(builder -> builder.addToOwner(methods));
    GeneratedBuilder.filling(owner).forEach(builder -> builder.addToBuilder(owner, methods));
    return methods.all();
  }

  public List<Generated<ClassDef>> types() {
    List<Generated<ClassDef>> types = new ArrayList<>(0);
    GeneratedBuilder.declaredBy(owner).forEach(builder -> builder.addTypes(types));
    return types;
  }

  private boolean mayHaveAny() {
    return type.form() == TypeDecl.Form.RECORD
        || !type.annotations().isEmpty()
        || type.fields().stream().anyMatch(field -> !field.annotations().isEmpty());
  }

  private String loggerName(String byDefault) {
    return lombok.setting("lombok.log.fieldName", byDefault);
  }

  private FieldDecl staticField(String name, String typeName) {
    return new FieldDecl(
        name,
        TypeRef.of(typeName),
        Set.of(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL),
        List.of(),
        null,
        type.span());
  }

  private void addAccessors(FieldDecl field, GeneratedMethods methods) {
    boolean byClass = !field.modifiers().contains(Modifier.STATIC);
    boolean isRecord = type.form() == TypeDecl.Form.RECORD;
    List<String> mentions = List.of(field.name());
    if (lombok.has(field.annotations(), "Getter")
        || (byClass && (isRecord || lombok.onClass("Getter", "Data", "Value")))) {
      String name =
          isRecord || lombok.isFluent()
              ? field.name()
              : (isFlag(field) ? "is" : "get") + stem(field);
      if (byClass) {
        methods.add(name, field.type(), List.of(), mentions, () -> List.of(returning(read(field))));
      } else {
        methods.addStatic(name, Map.of(), field.type(), List.of(), mentions, () -> read(field));
      }
    }
    if ((lombok.has(field.annotations(), "Setter") || (byClass && lombok.onClass("Setter", "Data")))
        && !lombok.isFinal(field)) {
      // Chaining can also be switched on in lombok.config, and a void result is never used.
      methods.add(
          lombok.isFluent() ? field.name() : "set" + stem(field),
          ownType(),
          List.of(field),
          mentions,
          () -> chained(assignment(read(field), name(field))));
    }
  }

  private void addWithers(GeneratedMethods methods) {
    for (FieldDecl field : type.fields()) {
      if (lombok.has(field.annotations(), "With", "Wither") || lombok.onClass("With", "Wither")) {
        List<FieldDecl> all = lombok.allArguments();
        if (all.contains(field)) {
          methods.add(
              "with" + stem(field),
              ownType(),
              List.of(field),
              namesOf(all, MethodDecl.CONSTRUCTOR),
              () ->
                  List.of(
                      returning(
                          creation(
                              ownType(),
                              all.stream()
                                  .map(each -> each.equals(field) ? name(each) : read(each))
                                  .toList(),
                              field.span()))));
        }
      }
    }
  }

  private void addConstructors(GeneratedMethods methods) {
    if (type.form() == TypeDecl.Form.RECORD || lombok.onClass("Builder")) {
      List<FieldDecl> all = lombok.allArguments();
      methods.add(MethodDecl.CONSTRUCTOR, null, all, namesOf(all), () -> assignments(all));
    }
    addConstructor("AllArgsConstructor", "staticName", lombok::allArguments, methods);
    addConstructor("RequiredArgsConstructor", "staticName", lombok::requiredArguments, methods);
    addConstructor("NoArgsConstructor", "staticName", List::of, methods);
    if (!lombok.onClass(
        "AllArgsConstructor", "RequiredArgsConstructor", "NoArgsConstructor", "Builder")) {
      addConstructor("Value", "staticConstructor", lombok::allArguments, methods);
      addConstructor("Data", "staticConstructor", lombok::requiredArguments, methods);
    }
  }

  /**
   * Adds the constructor that an annotation asks for, and the static method that its {@code option}
   * names.
   */
  private void addConstructor(
      String annotation,
      String option,
      Supplier<List<FieldDecl>> arguments,
      GeneratedMethods methods) {
    AnnotationUse use = lombok.find(type.annotations(), annotation);
    if (use == null) {
      return;
    }
    List<FieldDecl> fields = arguments.get();
    if (annotation.endsWith("Constructor")
        || type.methods().stream()
            .noneMatch(method -> method.code().text().equals(MethodDecl.CONSTRUCTOR))) {
      methods.addOverload(
          MethodDecl.CONSTRUCTOR, null, fields, namesOf(fields), () -> assignments(fields));
    }
    String factory = LombokUse.option(use, option, "");
    if (!factory.isEmpty()) {
      methods.addStatic(
          factory,
          type.typeParameters(),
          ownType(),
          fields,
          List.of(MethodDecl.CONSTRUCTOR),
          () -> creation(ownType(), names(fields), type.span()));
    }
  }

  private TypeRef ownType() {
    return generic(type.name(), type.typeParameters());
  }

  private static List<Node> assignments(List<FieldDecl> fields) {
    return fields.stream().map(field -> assignment(read(field), name(field))).toList();
  }

  private static boolean isFlag(FieldDecl field) {
    return field.type().name().equals("boolean");
  }

  private static String stem(FieldDecl field) {
    return isFlag(field) && IS_PREFIXED.matcher(field.name()).matches()
        ? field.name().substring(2)
        : capitalized(field.name());
  }
}
