package dev.faultline.program.resolve;

import static dev.faultline.program.resolve.GeneratedCode.assignment;
import static dev.faultline.program.resolve.GeneratedCode.call;
import static dev.faultline.program.resolve.GeneratedCode.creation;
import static dev.faultline.program.resolve.GeneratedCode.generic;
import static dev.faultline.program.resolve.GeneratedCode.name;
import static dev.faultline.program.resolve.GeneratedCode.namesOf;
import static dev.faultline.program.resolve.GeneratedCode.read;
import static dev.faultline.program.resolve.GeneratedCode.returning;
import static dev.faultline.program.resolve.GeneratedCode.self;
import static dev.faultline.program.resolve.GeneratedCode.variable;

import dev.faultline.parse.AnnotationUse;
import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code @Builder} or {@code @SuperBuilder} adds. The builder's class is generated empty
 * and gets its members when asked, just as one that is partly written by hand does.
 */
final class GeneratedBuilder {
  private static final String NEW = MethodDecl.CONSTRUCTOR;
  private static final String COPY = "toBuilder";

  /** The type variables of a {@code @SuperBuilder}: what it builds, and the builder's own class. */
  private static final String BUILT = "$C";

  private static final String SELF = "$B";

  private final ClassDef owner;
  private final TypeDecl type;
  private final LombokUse lombok;
  private final AnnotationUse use;
  private final Span span;
  private final boolean inherits;

  /** The annotated method or constructor; null if the class is annotated. */
  private final @Nullable MethodDecl target;

  private final TypeRef built;
  private final Map<String, TypeRef> variables;
  private final String className;

  private GeneratedBuilder(ClassDef owner, AnnotationUse use, @Nullable MethodDecl target) {
    this.owner = owner;
    this.type = owner.declaration;
    this.lombok = new LombokUse(owner);
    this.use = use;
    this.span = type.span();
    this.inherits = use.name().endsWith("SuperBuilder");
    this.target = target;
    TypeRef result =
        target == null || target.code().text().equals(NEW) ? null : target.code().type();
    this.built = result == null ? generic(type.name(), type.typeParameters()) : result;
    this.variables =
        target == null || result == null ? type.typeParameters() : target.typeParameters();
    this.className =
        option("builderClassName", lombok.setting("lombok.builder.className", "*Builder"))
            .replace("*", GeneratedCode.capitalized(built.simpleName()));
  }

  /** The builders that annotations on a class, its constructors and its methods ask for. */
  static List<GeneratedBuilder> declaredBy(ClassDef owner) {
    LombokUse lombok = new LombokUse(owner);
    List<GeneratedBuilder> builders = new ArrayList<>(0);
    AnnotationUse onClass = lombok.find(owner.declaration.annotations(), "Builder", "SuperBuilder");
    if (onClass != null && !owner.simpleName().isEmpty()) {
      builders.add(new GeneratedBuilder(owner, onClass, null));
    }
    for (MethodDecl method : owner.declaration.methods()) {
      AnnotationUse use = lombok.find(method.code().annotations(), "Builder");
      if (use != null && !owner.simpleName().isEmpty()) {
        builders.add(new GeneratedBuilder(owner, use, method));
      }
    }
    return builders;
  }

  /** The builders whose members go into a nested class. */
  static List<GeneratedBuilder> filling(ClassDef nested) {
    ClassDef outer = nested.outer();
    return outer == null || nested.enclosingMethod() != null
        ? List.of()
        : declaredBy(outer).stream()
            .filter(builder -> nested.simpleName().equals(builder.className))
            .toList();
  }

  void addTypes(List<Generated<ClassDef>> types) {
    if (!inherits) {
      addType(className, variables, List.of(), types);
      return;
    }
    Map<String, TypeRef> all = new LinkedHashMap<>(variables);
    all.put(BUILT, built);
    all.put(SELF, TypeRef.of(className));
    addType(
        className,
        all,
        type.supertypes().stream()
            .limit(1)
            .map(
                parent ->
                    extended(
                        parent.name()
                            + "."
                            + lombok
                                .setting("lombok.builder.className", "*Builder")
                                .replace("*", parent.simpleName()),
                        parent.arguments(),
                        TypeRef.of(BUILT),
                        TypeRef.of(SELF)))
            .toList(),
        types);
    addType(
        created().name(),
        variables,
        List.of(extended(className, built.arguments(), built, created())),
        types);
  }

  private void addType(
      String name,
      Map<String, TypeRef> parameters,
      List<TypeRef> supertypes,
      List<Generated<ClassDef>> types) {
    if (type.types().stream().noneMatch(each -> each.name().equals(name))
        && types.stream().noneMatch(each -> each.name().equals(name))) {
      Set<Modifier> modifiers = needsInstance() ? Set.of() : Set.of(Modifier.STATIC);
      types.add(
          new Generated<>(
              name,
              namesOf(arguments(), NEW, targetName()),
              () ->
                  owner.member(
                      new TypeDecl(
                          name,
                          TypeDecl.Form.CLASS,
                          modifiers,
                          parameters,
                          supertypes,
                          List.of(),
                          List.of(),
                          List.of(),
                          List.of(),
                          span))));
    }
  }

  void addToOwner(GeneratedMethods methods) {
    String name = option("builderMethodName", "builder");
    if (needsInstance()) {
      methods.add(name, created(), List.of(), List.of(NEW), () -> List.of(returning(fresh())));
    } else if (!name.isEmpty()) {
      methods.addStatic(name, variables, created(), List.of(), List.of(NEW), this::fresh);
    }
    FieldDecl builder = variable("builder", TypeRef.of(className), span);
    if (inherits) {
      methods.addOverload(
          NEW,
          null,
          List.of(builder),
          namesOf(arguments(), "super"),
          () ->
              forEachArgument(
                  "super", builder, each -> assignment(read(each), read(name(builder), each))));
    }
    if (Boolean.parseBoolean(option(COPY, ""))) {
      addCopying(builder, methods);
    }
  }

  /**
   * The work is done by an overload, as a field counts as set only by a method whose name the
   * sources call.
   */
  private void addCopying(FieldDecl builder, GeneratedMethods methods) {
    methods.add(
        COPY,
        created(),
        List.of(),
        List.of(NEW, COPY),
        () -> List.of(returning(call(self(span), COPY, List.of(fresh())))));
    methods.addOverload(
        COPY,
        created(),
        List.of(builder),
        namesOf(arguments(), COPY),
        () -> {
          List<Node> body =
              forEachArgument(
                  COPY, builder, each -> property(each).filling(name(builder), read(each)));
          // The order of statements is told by their spans.
          body.add(
              Node.of(
                  Kind.RETURN,
                  "",
                  body.isEmpty() ? span : body.get(body.size() - 1).span(),
                  name(builder)));
          return body;
        });
  }

  void addFields(TypeDecl builder, List<FieldDecl> fields) {
    for (FieldDecl argument : arguments()) {
      if (Stream.concat(builder.fields().stream(), fields.stream())
          .noneMatch(each -> each.name().equals(argument.name()))) {
        fields.add(property(argument).field(owner));
      }
    }
  }

  void addToBuilder(ClassDef builder, GeneratedMethods methods) {
    List<FieldDecl> arguments = arguments();
    TypeRef chained = selfType(builder.declaration);
    arguments.forEach(
        each -> property(each).addSetters(option("setterPrefix", ""), chained, methods));
    String build = option("buildMethodName", "build");
    if (builder.isGenerated()) {
      methods.treatAsWritten(build);
    }
    methods.add(
        build,
        built,
        List.of(),
        namesOf(arguments, targetName()),
        () -> List.of(returning(result(arguments))));
  }

  /** A statement for each argument, after a call that lets the superclass do its part. */
  private List<Node> forEachArgument(
      String inherited, FieldDecl builder, Function<FieldDecl, Node> statement) {
    List<Node> body = new ArrayList<>();
    if (inherits && !type.supertypes().isEmpty()) {
      body.add(call(Node.of(Kind.SUPER, "super", span), inherited, List.of(name(builder))));
    }
    arguments().forEach(each -> body.add(statement.apply(each)));
    return body;
  }

  private Node fresh() {
    return creation(created(), List.of(), span);
  }

  private Node result(List<FieldDecl> arguments) {
    List<Node> values =
        inherits ? List.of(self(span)) : arguments.stream().map(GeneratedCode::read).toList();
    if (targetName().equals(NEW)) {
      return creation(built, values, span);
    }
    Node receiver =
        needsInstance()
            ? new Node(Kind.THIS, "this", TypeRef.of(type.name()), List.of(), span)
            : Node.of(Kind.NAME, type.name(), span);
    return call(receiver, targetName(), values);
  }

  /** The class of which {@code builder()} makes an object. */
  private TypeRef created() {
    return generic(inherits ? className + "Impl" : className, variables);
  }

  /**
   * What the setters return. A written {@code @SuperBuilder} class names its last variable as it
   * likes.
   */
  private TypeRef selfType(TypeDecl builder) {
    List<String> names = List.copyOf(builder.typeParameters().keySet());
    return inherits && !names.isEmpty() ? TypeRef.of(names.get(names.size() - 1)) : created();
  }

  private List<FieldDecl> arguments() {
    return target == null ? lombok.allArguments() : GeneratedCode.parametersOf(target.code());
  }

  private BuilderProperty property(FieldDecl argument) {
    return new BuilderProperty(argument, lombok);
  }

  private String targetName() {
    return target == null ? NEW : target.code().text();
  }

  private boolean needsInstance() {
    return target != null
        && !targetName().equals(NEW)
        && !target.modifiers().contains(Modifier.STATIC);
  }

  private String option(String member, String byDefault) {
    return LombokUse.option(use, member, byDefault);
  }

  private static TypeRef extended(
      String name, List<TypeRef> arguments, TypeRef built, TypeRef builder) {
    return new TypeRef(name, Stream.concat(arguments.stream(), Stream.of(built, builder)).toList());
  }
}
