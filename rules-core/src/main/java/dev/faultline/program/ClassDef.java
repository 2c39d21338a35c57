package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeDecl;
import dev.faultline.parse.Unit;
import dev.faultline.program.resolve.Generated;
import dev.faultline.program.resolve.GeneratedMembers;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class, interface, enum or record in the sources. */
public final class ClassDef implements Annotated {
  public final Program program;
  public final Unit unit;
  public final TypeDecl declaration;
  private final SourceFile file;
  private final String name;
  private final @Nullable ClassDef outer;
  private final @Nullable Method enclosingMethod;
  private final Type type;
  private final Method scope;
  private @Nullable List<ClassDef> lineage;
  private @Nullable List<Type> supertypes;
  private @Nullable List<Annotation> annotations;
  private @Nullable List<Method> writtenMethods;
  private @Nullable Map<String, List<Method>> methodsByName;
  private @Nullable List<Generated<Method>> generatedMethods;
  private @Nullable List<Generated<ClassDef>> generatedTypes;
  private @Nullable List<Field> fields;
  private @Nullable List<ClassDef> nested;

  public ClassDef(
      Program program,
      SourceFile file,
      Unit unit,
      TypeDecl declaration,
      @Nullable ClassDef outer,
      @Nullable Method enclosingMethod) {
    this.program = program;
    this.file = file;
    this.unit = unit;
    this.declaration = declaration;
    this.outer = outer;
    this.enclosingMethod = enclosingMethod;
    String prefix = outer == null ? unit.packageName() : outer.name;
    String own = declaration.name().isEmpty() ? "<anonymous>" : declaration.name();
    this.name = prefix.isEmpty() ? own : prefix + "." + own;
    this.type = new Type(name, List.of(), this);
    Node nothing =
        Node.of(Kind.METHOD, "", declaration.span(), Node.of(Kind.NONE, "", declaration.span()));
    this.scope = new Method(this, new MethodDecl(nothing, Set.of(), Map.of()), null, null, true);
  }

  /** The qualified name. */
  public String name() {
    return name;
  }

  public String simpleName() {
    return declaration.name();
  }

  public String packageName() {
    return unit.packageName();
  }

  public SourceFile file() {
    return file;
  }

  public TypeDecl.Form form() {
    return declaration.form();
  }

  public boolean isInterface() {
    return form() == TypeDecl.Form.INTERFACE;
  }

  public boolean isEnum() {
    return form() == TypeDecl.Form.ENUM;
  }

  public boolean is(Modifier modifier) {
    return declaration.modifiers().contains(modifier);
  }

  public boolean isAbstract() {
    return isInterface() || declaration.modifiers().contains(Modifier.ABSTRACT);
  }

  /** Whether it is a builder that Lombok adds. */
  public boolean isGenerated() {
    return outer != null && !outer.writtenTypes().contains(this) && enclosingMethod == null;
  }

  public @Nullable ClassDef outer() {
    return outer;
  }

  /** The method or lambda in which a local or anonymous class stands. */
  public @Nullable Method enclosingMethod() {
    return enclosingMethod;
  }

  public Type type() {
    return type;
  }

  /** The direct supertypes. */
  public List<Type> supertypes() {
    if (supertypes == null) {
      // Resolving a supertype's name looks at inherited member types, which must not come back
      // here.
      supertypes = List.of();
      supertypes =
          declaration.supertypes().stream()
              .map(each -> program.names.resolve(each, scope))
              .toList();
    }
    return supertypes;
  }

  /** This class, then its supertypes in the sources, nearest first. */
  public List<ClassDef> lineage() {
    if (lineage != null) {
      return lineage;
    }
    List<ClassDef> classes =
        program.ancestors(type).stream().map(Type::source).filter(Objects::nonNull).toList();
    lineage = program.hierarchy.isSettled(type) ? classes : null;
    return classes;
  }

  @Override
  public List<Annotation> annotations() {
    if (annotations == null) {
      annotations = Annotation.of(declaration.annotations(), scope);
    }
    return annotations;
  }

  /**
   * Its own methods, constructors and initializer blocks, with those that Lombok or the compiler
   * adds.
   */
  public List<Method> methods() {
    return with(writtenMethods(), generatedMethods(), each -> true);
  }

  /** Those of its {@link #methods} that stand in the sources. */
  public List<Method> writtenMethods() {
    if (writtenMethods == null) {
      List<Method> all = new ArrayList<>(declaration.methods().size());
      for (MethodDecl each : declaration.methods()) {
        all.add(new Method(this, each, null, null, false));
      }
      writtenMethods = all;
    }
    return writtenMethods;
  }

  public List<Method> methods(String methodName) {
    if (methodsByName == null) {
      methodsByName = writtenMethods().stream().collect(Collectors.groupingBy(Method::name));
    }
    return with(
        methodsByName.getOrDefault(methodName, List.of()),
        generatedMethods(),
        each -> each.name().equals(methodName));
  }

  /** The written methods, and the generated ones whose {@link Generated#mentions} pass a test. */
  public List<Method> methodsMentioning(Predicate<List<String>> wanted) {
    return with(writtenMethods(), generatedMethods(), each -> wanted.test(each.mentions()));
  }

  /** Its own fields, with a logger that Lombok adds. */
  public List<Field> fields() {
    if (fields == null) {
      fields =
          Stream.concat(declaration.fields().stream(), new GeneratedMembers(this).fields().stream())
              .map(each -> new Field(this, each))
              .toList();
    }
    return fields;
  }

  public @Nullable Field field(String fieldName) {
    for (Field field : fields()) {
      if (field.name().equals(fieldName)) {
        return field;
      }
    }
    return null;
  }

  /**
   * The written member types, and a Lombok builder if its {@link Generated#mentions} pass a test.
   */
  public List<ClassDef> nestedMentioning(Predicate<List<String>> wanted) {
    return with(writtenTypes(), generatedTypes(), each -> wanted.test(each.mentions()));
  }

  public @Nullable ClassDef nested(String simpleName) {
    for (ClassDef each :
        with(writtenTypes(), generatedTypes(), generated -> generated.name().equals(simpleName))) {
      if (each.simpleName().equals(simpleName)) {
        return each;
      }
    }
    return null;
  }

  public ClassDef member(TypeDecl memberType) {
    return new ClassDef(program, file, unit, memberType, this, null);
  }

  private List<ClassDef> writtenTypes() {
    if (nested == null) {
      nested =
          declaration.types().isEmpty()
              ? List.of()
              : declaration.types().stream().map(this::member).toList();
    }
    return nested;
  }

  private List<Generated<ClassDef>> generatedTypes() {
    if (generatedTypes == null) {
      generatedTypes = new GeneratedMembers(this).types();
    }
    return generatedTypes;
  }

  private List<Generated<Method>> generatedMethods() {
    if (generatedMethods == null) {
      generatedMethods = new GeneratedMembers(this).methods();
    }
    return generatedMethods;
  }

  private static <T> List<T> with(
      List<T> written, List<Generated<T>> generated, Predicate<Generated<T>> wanted) {
    if (generated.isEmpty()) {
      return written;
    }
    List<T> all = new ArrayList<>(written);
    for (Generated<T> each : generated) {
      if (wanted.test(each)) {
        all.add(each.get());
      }
    }
    return all;
  }

  /**
   * A method without code that stands for the class's body, where annotations and field types
   * resolve.
   */
  public Method scope() {
    return scope;
  }

  @Override
  public Place place() {
    return new Place(file, declaration.span(), name);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + declaration.span().line();
  }

  @Override
  public String toString() {
    return simpleName().isEmpty() && outer != null ? outer.toString() : simpleName();
  }
}
