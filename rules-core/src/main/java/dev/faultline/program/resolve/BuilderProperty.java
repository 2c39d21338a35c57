package dev.faultline.program.resolve;

import static dev.faultline.program.resolve.GeneratedCode.assignment;
import static dev.faultline.program.resolve.GeneratedCode.call;
import static dev.faultline.program.resolve.GeneratedCode.capitalized;
import static dev.faultline.program.resolve.GeneratedCode.chained;
import static dev.faultline.program.resolve.GeneratedCode.name;
import static dev.faultline.program.resolve.GeneratedCode.names;
import static dev.faultline.program.resolve.GeneratedCode.read;
import static dev.faultline.program.resolve.GeneratedCode.variable;

import dev.faultline.parse.AnnotationUse;
import dev.faultline.parse.FieldDecl;
import dev.faultline.parse.Kind;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.ClassDef;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One value that a builder collects: its field there, and the methods that set it. */
final class BuilderProperty {
  /** Endings of plurals, each with its singular. The first that fits counts. */
  private static final List<String> ENDINGS =
      List.of(
          ("children:child indices:index matrices:matrix vertices:vertex statuses:status "
                  + "aliases:alias analyses:analysis buses:bus movies:movie men:man ies:y sses:ss ches:ch shes:sh xes:x lves:lf s:")
              .split(" "));

  private final FieldDecl argument;
  private final LombokUse lombok;
  private final @Nullable AnnotationUse singular;
  private final boolean isMap;

  BuilderProperty(FieldDecl argument, LombokUse lombok) {
    this.argument = argument;
    this.lombok = lombok;
    this.singular = lombok.find(argument.annotations(), "Singular");
    this.isMap = argument.type().name().endsWith("Map");
  }

  /** The builder's field. {@code owner} is the class that is built. */
  FieldDecl field(ClassDef owner) {
    TypeRef type = argument.type();
    Span span = argument.span();
    Node initial = null;
    if (singular != null) {
      type =
          new TypeRef(isMap ? "java.util.LinkedHashMap" : "java.util.ArrayList", type.arguments());
      initial = GeneratedCode.creation(type, List.of(), span);
    } else if (lombok.hasDefault(argument)) {
      initial = read(blank(owner), argument);
    }
    Node initializer =
        initial == null
            ? null
            : GeneratedCode.method(
                argument.name(), type, List.of(), List.of(GeneratedCode.returning(initial)), span);
    return new FieldDecl(
        argument.name(), type, Set.of(Modifier.PRIVATE), List.of(), initializer, span);
  }

  /**
   * An object that fits no constructor, so that its fields have their initial values. A copy of
   * their code would have each finding in it reported twice.
   */
  private Node blank(ClassDef owner) {
    List<Node> arguments = new ArrayList<>();
    while (owner.methods(MethodDecl.CONSTRUCTOR).stream()
        .anyMatch(each -> each.parameterCount() == arguments.size())) {
      arguments.add(Node.of(Kind.LITERAL, "null", argument.span()));
    }
    return GeneratedCode.creation(TypeRef.of(owner.simpleName()), arguments, argument.span());
  }

  /** The statement by which a builder takes in a whole value. */
  Node filling(Node builder, Node value) {
    Node field = read(builder, argument);
    return singular == null
        ? assignment(field, value)
        : call(field, isMap ? "putAll" : "addAll", List.of(value));
  }

  void addSetters(String prefix, TypeRef result, GeneratedMethods methods) {
    List<String> mentions = List.of(argument.name());
    methods.add(
        prefixed(prefix, argument.name()),
        result,
        List.of(argument),
        mentions,
        () -> chained(filling(GeneratedCode.self(argument.span()), name(argument))));
    if (singular != null) {
      String one = LombokUse.option(singular, "value", singularOf(argument.name()));
      List<FieldDecl> parts =
          isMap ? List.of(part(one + "Key", 0), part(one + "Value", 1)) : List.of(part(one, 0));
      methods.addOverload(
          prefixed(prefix, one),
          result,
          parts,
          mentions,
          () -> chained(call(read(argument), isMap ? "put" : "add", names(parts))));
      methods.add(
          prefixed("clear", argument.name()),
          result,
          List.of(),
          mentions,
          () -> chained(call(read(argument), "clear", List.of())));
    }
  }

  private FieldDecl part(String name, int index) {
    List<TypeRef> types = argument.type().arguments();
    return variable(
        name, index < types.size() ? types.get(index) : TypeRef.of("Object"), argument.span());
  }

  private static String prefixed(String prefix, String name) {
    return prefix.isEmpty() || name.isEmpty() ? name : prefix + capitalized(name);
  }

  private static String singularOf(String plural) {
    for (String ending : ENDINGS) {
      int length = ending.indexOf(':');
      int start = plural.length() - length;
      if (plural.regionMatches(true, start, ending, 0, length)) {
        String singular = ending.substring(length + 1);
        // A word's first letter keeps its case.
        return plural.substring(0, start)
            + (!singular.isEmpty() && Character.isUpperCase(plural.charAt(start))
                ? capitalized(singular)
                : singular);
      }
    }
    return plural;
  }
}
