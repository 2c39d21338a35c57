package dev.faultline.parse;

import com.github.javaparser.Range;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.Name;
import com.github.javaparser.ast.expr.NormalAnnotationExpr;
import com.github.javaparser.ast.expr.SingleMemberAnnotationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.PrimitiveType;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.TypeParameter;
import com.github.javaparser.ast.type.WildcardType;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Converts the small parts that declarations, statements and expressions share. */
final class Syntax {
  static final TypeRef OBJECT = TypeRef.of("java.lang.Object");
  private static final Range NOWHERE = Range.range(1, 1, 1, 1);

  private final Conversion in;

  Syntax(Conversion in) {
    this.in = in;
  }

  Span span(com.github.javaparser.ast.Node node) {
    return span(node, node);
  }

  Span span(com.github.javaparser.ast.Node first, com.github.javaparser.ast.Node last) {
    Range from = first.getRange().orElse(NOWHERE);
    Range to = last.getRange().orElse(from);
    return in.excerpt.span(from.begin, to.end);
  }

  String name(NodeWithSimpleName<?> named) {
    return text(named.getNameAsString());
  }

  String name(Name name) {
    String last = text(name.getIdentifier());
    return name.getQualifier().isEmpty() ? last : name(name.getQualifier().get()) + "." + last;
  }

  /** The name or string that the file has where the parser saw this one. */
  String text(String parsed) {
    return in.excerpt.shorthand.expand(parsed);
  }

  private String qualifiedName(ClassOrInterfaceType type) {
    return type.getScope().isEmpty()
        ? name(type)
        : qualifiedName(type.getScope().get()) + "." + name(type);
  }

  Node none(com.github.javaparser.ast.Node at) {
    return Node.of(Kind.NONE, "", span(at));
  }

  /** The type, or null where it is left to inference. */
  @Nullable TypeRef declaredType(Type type) {
    boolean inferred =
        type.isUnknownType()
            || type.isVarType()
            || (type instanceof ClassOrInterfaceType named
                && named.getNameAsString().equals("var")
                && named.getScope().isEmpty());
    return inferred ? null : type(type);
  }

  TypeRef type(Type type) {
    if (type instanceof ClassOrInterfaceType named) {
      return named.getTypeArguments().isEmpty()
          ? in.pool.type(qualifiedName(named))
          : new TypeRef(qualifiedName(named), types(named.getTypeArguments().get()));
    } else if (type instanceof ArrayType array) {
      return arrayOf(type(array.getComponentType()));
    } else if (type instanceof WildcardType wildcard) {
      return wildcard.getExtendedType().or(wildcard::getSuperType).map(this::type).orElse(OBJECT);
    } else if (type instanceof PrimitiveType primitive) {
      return in.pool.type(primitive.getType().asString());
    }
    return type.isVoidType() ? in.pool.type("void") : OBJECT;
  }

  static TypeRef arrayOf(TypeRef element) {
    return new TypeRef(TypeRef.ARRAY, List.of(element));
  }

  List<TypeRef> types(List<? extends Type> types) {
    List<TypeRef> converted = new ArrayList<>(types.size());
    for (Type type : types) {
      converted.add(type(type));
    }
    return List.copyOf(converted);
  }

  Map<String, TypeRef> typeParameters(NodeList<TypeParameter> parameters) {
    if (parameters.isEmpty()) {
      return Map.of();
    }
    Map<String, TypeRef> bounds = new LinkedHashMap<>();
    parameters.forEach(
        parameter ->
            bounds.put(
                name(parameter),
                parameter.getTypeBound().getFirst().map(this::type).orElse(OBJECT)));
    return bounds;
  }

  List<AnnotationUse> annotations(NodeList<AnnotationExpr> annotations) {
    return annotations.isEmpty() ? List.of() : annotations.stream().map(this::annotation).toList();
  }

  AnnotationUse annotation(AnnotationExpr annotation) {
    Map<String, Node> members = new LinkedHashMap<>();
    if (annotation instanceof SingleMemberAnnotationExpr single) {
      members.put("value", in.expressions.convert(single.getMemberValue()));
    } else if (annotation instanceof NormalAnnotationExpr normal) {
      normal
          .getPairs()
          .forEach(pair -> members.put(name(pair), in.expressions.convert(pair.getValue())));
    }
    return new AnnotationUse(
        name(annotation.getName()), members.isEmpty() ? Map.of() : members, span(annotation));
  }
}
