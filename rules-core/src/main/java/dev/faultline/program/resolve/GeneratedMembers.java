package dev.faultline.program.resolve;

import dev.faultline.parse.AnnotationUse;
import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.ruleset.Model;
import dev.faultline.source.LombokConfig;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes out what Lombok and the compiler add to a class: accessors, constructors, builders and
 * loggers. The rest of the analysis then treats them like any other code.
 */
public final class GeneratedMembers {
  private static final Pattern IS_PREFIXED = Pattern.compile("is[A-Z].*");

  private final ClassDef owner;
  private final TypeDecl type;
  private final List<FieldDecl> instanceFields;
  private final List<Generated<Method>> methods = new ArrayList<>();

  public GeneratedMembers(ClassDef owner) {
    this.owner = owner;
    this.type = owner.declaration;
    this.instanceFields =
        type.fields().stream()
            .filter(field -> !field.modifiers().contains(Modifier.STATIC))
            .toList();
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
        has(type.annotations(), "CustomLog") ? lombok().customLogger(owner.file()) : null;
    if (custom != null) {
      fields.add(staticField(loggerName("log"), custom));
    }
    return fields;
  }

  private String loggerName(String byDefault) {
    return Objects.requireNonNullElse(
        lombok().value(owner.file(), "lombok.log.fieldName"), byDefault);
  }

  private LombokConfig lombok() {
    return owner.program.sources().lombok();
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

  public List<Generated<Method>> methods() {
    if (!mayHaveAny()) {
      return List.of();
    }
    type.fields().forEach(this::addAccessors);
    addConstructors();
    if (hasBuilder()) {
      add(
          "builder",
          0,
          List.of(MethodDecl.CONSTRUCTOR),
          () ->
              method(
                  "builder",
                  builderType(),
                  List.of(),
                  List.of(returning(creation(builderType(), List.of()))),
                  Modifier.STATIC));
    }
    return List.copyOf(methods);
  }

  public List<Generated<ClassDef>> types() {
    if (!hasBuilder()
        || type.types().stream().anyMatch(nested -> nested.name().equals(builderType().name()))) {
      return List.of();
    }
    List<String> mentions = new ArrayList<>(namesOf(instanceFields));
    mentions.add(MethodDecl.CONSTRUCTOR);
    return List.of(new Generated<>(builderType().name(), mentions, () -> owner.member(builder())));
  }

  private TypeDecl builder() {
    List<FieldDecl> fields = new ArrayList<>();
    List<MethodDecl> members = new ArrayList<>();
    for (FieldDecl field : instanceFields) {
      fields.add(
          new FieldDecl(
              field.name(), field.type(), Set.of(Modifier.PRIVATE), List.of(), null, field.span()));
      members.add(setter(field.name(), field, builderType()));
    }
    TypeRef built = TypeRef.of(type.name());
    members.add(
        method(
            "build",
            built,
            List.of(),
            List.of(
                returning(creation(built, fields.stream().map(GeneratedMembers::read).toList())))));
    return new TypeDecl(
        builderType().name(),
        TypeDecl.Form.CLASS,
        Set.of(Modifier.STATIC),
        Map.of(),
        List.of(),
        List.of(),
        fields,
        members,
        List.of(),
        type.span());
  }

  private void addAccessors(FieldDecl field) {
    boolean byClass = !field.modifiers().contains(Modifier.STATIC);
    boolean fluent = accessors("fluent") || type.form() == TypeDecl.Form.RECORD;
    boolean flag = field.type().name().equals("boolean");
    String stem =
        flag && IS_PREFIXED.matcher(field.name()).matches()
            ? field.name().substring(2)
            : Character.toUpperCase(field.name().charAt(0)) + field.name().substring(1);
    if (has(field.annotations(), "Getter")
        || (byClass
            && (type.form() == TypeDecl.Form.RECORD
                || has(type.annotations(), "Getter", "Data", "Value")))) {
      String name = fluent ? field.name() : (flag ? "is" : "get") + stem;
      add(
          name,
          0,
          List.of(field.name()),
          () ->
              method(
                  name,
                  field.type(),
                  List.of(),
                  List.of(returning(read(field))),
                  byClass ? Modifier.PUBLIC : Modifier.STATIC));
    }
    if (!field.modifiers().contains(Modifier.FINAL)
        && (has(field.annotations(), "Setter")
            || (byClass && has(type.annotations(), "Setter", "Data")))) {
      // Chaining can also be switched on in lombok.config, and a void result is never used.
      String name = fluent ? field.name() : "set" + stem;
      add(name, 1, List.of(field.name()), () -> setter(name, field, TypeRef.of(type.name())));
    }
  }

  private void addConstructors() {
    boolean written =
        type.methods().stream()
            .anyMatch(method -> method.code().text().equals(MethodDecl.CONSTRUCTOR));
    List<FieldDecl> settable =
        instanceFields.stream()
            .filter(
                field -> field.initializer() == null || !field.modifiers().contains(Modifier.FINAL))
            .toList();
    if (hasBuilder()) {
      addConstructor(instanceFields);
    } else if (type.form() == TypeDecl.Form.RECORD
        || has(type.annotations(), "AllArgsConstructor")
        || (!written && has(type.annotations(), "Value"))) {
      addConstructor(settable);
    }
    List<FieldDecl> required =
        settable.stream()
            .filter(
                field ->
                    field.initializer() == null
                        && (field.modifiers().contains(Modifier.FINAL)
                            || has(field.annotations(), "NonNull")))
            .toList();
    if (has(type.annotations(), "RequiredArgsConstructor")
        || (!written
            && has(type.annotations(), "Data")
            && !has(type.annotations(), "AllArgsConstructor"))) {
      addConstructor(required);
    }
  }

  private void add(String name, int parameters, List<String> mentions, Supplier<MethodDecl> maker) {
    for (MethodDecl written : type.methods()) {
      if (written.code().text().equals(name)
          && written.code().children().size() == parameters + 1) {
        return;
      }
    }
    methods.add(
        new Generated<>(name, mentions, () -> new Method(owner, maker.get(), null, null, true)));
  }

  private boolean mayHaveAny() {
    return type.form() == TypeDecl.Form.RECORD
        || !type.annotations().isEmpty()
        || type.fields().stream().anyMatch(field -> !field.annotations().isEmpty());
  }

  private boolean hasBuilder() {
    return has(type.annotations(), "Builder", "SuperBuilder");
  }

  private TypeRef builderType() {
    return TypeRef.of(type.name() + "Builder");
  }

  private boolean accessors(String option) {
    return type.annotations().stream()
        .filter(use -> isLombok(use, "Accessors"))
        .flatMap(use -> Stream.ofNullable(use.members().get(option)))
        .map(Node::text)
        .findFirst()
        .or(() -> Optional.ofNullable(lombok().value(owner.file(), "lombok.accessors." + option)))
        .map(Boolean::parseBoolean)
        .orElse(false);
  }

  private boolean has(List<AnnotationUse> annotations, String... names) {
    for (AnnotationUse use : annotations) {
      for (String name : names) {
        if (isLombok(use, name)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Reads the imports alone, because resolving names needs the very types that are generated here.
   */
  private boolean isLombok(AnnotationUse use, String name) {
    return (use.name().startsWith("lombok.") && use.name().endsWith("." + name))
        || (use.name().equals(name)
            && owner.unit.imports().stream()
                .anyMatch(
                    line ->
                        line.equals("module lombok")
                            || (line.startsWith("lombok.")
                                && (line.endsWith("." + name) || line.endsWith(".*")))));
  }

  private void addConstructor(List<FieldDecl> fields) {
    add(
        MethodDecl.CONSTRUCTOR,
        fields.size(),
        namesOf(fields),
        () ->
            method(
                MethodDecl.CONSTRUCTOR,
                null,
                fields,
                fields.stream().map(GeneratedMembers::assignment).toList()));
  }

  private static List<String> namesOf(List<FieldDecl> fields) {
    return fields.stream().map(FieldDecl::name).toList();
  }

  private MethodDecl setter(String name, FieldDecl field, TypeRef result) {
    return method(
        name,
        result,
        List.of(field),
        List.of(assignment(field), returning(Node.of(Kind.THIS, "this", field.span()))));
  }

  private MethodDecl method(
      String name,
      @Nullable TypeRef result,
      List<FieldDecl> parameters,
      List<Node> body,
      Modifier... modifiers) {
    List<Node> children = new ArrayList<>();
    parameters.forEach(
        field ->
            children.add(
                new Node(Kind.PARAMETER, field.name(), field.type(), List.of(), field.span())));
    children.add(new Node(Kind.BLOCK, "", null, body, type.span()));
    return new MethodDecl(
        new Node(Kind.METHOD, name, result, children, type.span()), Set.of(modifiers), Map.of());
  }

  private Node creation(TypeRef created, List<Node> arguments) {
    return new Node(Kind.NEW, MethodDecl.CONSTRUCTOR, created, arguments, type.span());
  }

  private static Node assignment(FieldDecl field) {
    return Node.of(
        Kind.ASSIGN,
        "=",
        field.span(),
        read(field),
        Node.of(Kind.NAME, field.name(), field.span()));
  }

  private static Node read(FieldDecl field) {
    return Node.of(
        Kind.FIELD, field.name(), field.span(), Node.of(Kind.THIS, "this", field.span()));
  }

  private static Node returning(Node value) {
    return Node.of(Kind.RETURN, "", value.span(), value);
  }
}
