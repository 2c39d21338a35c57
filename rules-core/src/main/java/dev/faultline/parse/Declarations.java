package dev.faultline.parse;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.nodeTypes.NodeWithModifiers;
import com.github.javaparser.ast.type.UnionType;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Converts a type's declaration and its members. */
final class Declarations {
  private final List<FieldDecl> fields = new ArrayList<>();
  private final List<MethodDecl> methods = new ArrayList<>();
  private final List<TypeDecl> types = new ArrayList<>();
  private final TypeDecl.Form form;

  private Declarations(TypeDecl.Form form) {
    this.form = form;
  }

  static Unit unit(CompilationUnit unit, Excerpter imported, Conversion in) {
    return new Unit(
        unit.getPackageDeclaration().map(line -> in.syntax.name(line.getName())).orElse(""),
        List.copyOf(imported.imports),
        List.copyOf(imported.staticImports),
        unit.getTypes().stream().map(type -> type(in, type)).toList());
  }

  static TypeDecl type(Conversion in, TypeDeclaration<?> type) {
    if (in.syntax.name(type).equals(Excerpter.ENUM_WRAPPER)) {
      return type(in, type.getMember(0).asTypeDeclaration());
    }
    Declarations members = new Declarations(formOf(type));
    List<TypeRef> supertypes = new ArrayList<>();
    Map<String, TypeRef> typeParameters = Map.of();
    if (type instanceof ClassOrInterfaceDeclaration plain) {
      supertypes.addAll(in.syntax.types(plain.getExtendedTypes()));
      supertypes.addAll(in.syntax.types(plain.getImplementedTypes()));
      typeParameters = in.syntax.typeParameters(plain.getTypeParameters());
    } else if (type instanceof RecordDeclaration record) {
      supertypes.addAll(in.syntax.types(record.getImplementedTypes()));
      typeParameters = in.syntax.typeParameters(record.getTypeParameters());
      record.getParameters().forEach(component -> members.addComponent(in, component));
    } else if (type instanceof EnumDeclaration enumeration) {
      supertypes.addAll(in.syntax.types(enumeration.getImplementedTypes()));
      supertypes.add(TypeRef.of("java.lang.Enum"));
      enumeration
          .getEntries()
          .forEach(entry -> members.addConstant(in, entry, TypeRef.of(in.syntax.name(type))));
    }
    in.forEachMember(type, type.getMembers(), members::add);
    return new TypeDecl(
        in.syntax.name(type),
        members.form,
        modifiers(type),
        typeParameters,
        List.copyOf(supertypes),
        in.syntax.annotations(type.getAnnotations()),
        List.copyOf(members.fields),
        List.copyOf(members.methods),
        List.copyOf(members.types),
        in.syntax.span(type.getName()));
  }

  static TypeDecl anonymous(
      Conversion in, TypeRef supertype, com.github.javaparser.ast.Node creation, Span span) {
    Declarations members = new Declarations(TypeDecl.Form.CLASS);
    in.forEachMember(creation, List.of(), members::add);
    return new TypeDecl(
        "",
        members.form,
        Set.of(),
        Map.of(),
        List.of(supertype),
        List.of(),
        members.fields,
        members.methods,
        members.types,
        span);
  }

  static Node parameter(Conversion in, Parameter parameter) {
    List<Node> caught = new ArrayList<>();
    TypeRef type = in.syntax.declaredType(parameter.getType());
    if (parameter.getType() instanceof UnionType union) {
      union
          .getElements()
          .forEach(
              each ->
                  caught.add(
                      new Node(
                          Kind.CLASS_LITERAL,
                          "",
                          in.syntax.type(each),
                          List.of(),
                          in.syntax.span(each))));
      type = TypeRef.of("java.lang.Exception");
    } else if (type != null && parameter.isVarArgs()) {
      type = Syntax.arrayOf(type);
    } else if (type != null
        && parameter.getParentNode().orElse(null)
            instanceof com.github.javaparser.ast.stmt.CatchClause) {
      caught.add(new Node(Kind.CLASS_LITERAL, "", type, List.of(), in.syntax.span(parameter)));
    }
    return new Node(
        Kind.PARAMETER,
        in.syntax.name(parameter),
        type,
        caught,
        in.syntax.span(parameter.getName()),
        in.syntax.annotations(parameter.getAnnotations()),
        null);
  }

  private static TypeDecl.Form formOf(TypeDeclaration<?> type) {
    if (type instanceof ClassOrInterfaceDeclaration plain) {
      return plain.isInterface() ? TypeDecl.Form.INTERFACE : TypeDecl.Form.CLASS;
    }
    return type.isEnumDeclaration()
        ? TypeDecl.Form.ENUM
        : type.isRecordDeclaration() ? TypeDecl.Form.RECORD : TypeDecl.Form.ANNOTATION;
  }

  private void add(Conversion in, BodyDeclaration<?> member) {
    if (member instanceof FieldDeclaration field) {
      field.getVariables().forEach(variable -> addField(in, field, variable));
    } else if (member instanceof MethodDeclaration method) {
      addMethod(
          in,
          method,
          in.syntax.name(method),
          in.syntax.type(method.getType()),
          method.getBody().map(in.statements::convert).orElseGet(() -> in.syntax.none(method)));
    } else if (member instanceof ConstructorDeclaration constructor) {
      addMethod(
          in,
          constructor,
          MethodDecl.CONSTRUCTOR,
          null,
          in.statements.convert(constructor.getBody()));
    } else if (member instanceof CompactConstructorDeclaration constructor) {
      addCompactConstructor(in, constructor);
    } else if (member instanceof InitializerDeclaration block) {
      methods.add(
          new MethodDecl(
              Node.of(
                  Kind.METHOD,
                  MethodDecl.INITIALIZER,
                  in.syntax.span(block),
                  in.statements.convert(block.getBody())),
              block.isStatic() ? Set.of(Modifier.STATIC) : Set.of(),
              Map.of()));
    } else if (member instanceof TypeDeclaration<?> nested) {
      types.add(type(in, nested));
    }
  }

  private void addField(Conversion in, FieldDeclaration field, VariableDeclarator variable) {
    Set<Modifier> modifiers = modifiers(field);
    if (form == TypeDecl.Form.INTERFACE || form == TypeDecl.Form.ANNOTATION) {
      modifiers.addAll(List.of(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL));
    }
    String name = in.syntax.name(variable);
    TypeRef type = in.syntax.type(variable.getType());
    fields.add(
        new FieldDecl(
            name,
            type,
            modifiers,
            in.syntax.annotations(field.getAnnotations()),
            variable
                .getInitializer()
                .map(value -> initializer(name, type, in.expressions.convert(value)))
                .orElse(null),
            in.syntax.span(variable.getName())));
  }

  private void addComponent(Conversion in, Parameter component) {
    Node parameter = parameter(in, component);
    fields.add(
        new FieldDecl(
            parameter.text(),
            Objects.requireNonNullElse(parameter.type(), Syntax.OBJECT),
            Set.of(Modifier.PRIVATE, Modifier.FINAL),
            parameter.annotations(),
            null,
            parameter.span()));
  }

  private void addConstant(Conversion in, EnumConstantDeclaration entry, TypeRef type) {
    Span span = in.syntax.span(entry.getName());
    Node creation =
        new Node(
            Kind.NEW,
            MethodDecl.CONSTRUCTOR,
            type,
            in.expressions.convertAll(entry.getArguments()),
            span,
            List.of(),
            in.leftOutOf(entry).excerpts().isEmpty() ? null : anonymous(in, type, entry, span));
    fields.add(
        new FieldDecl(
            in.syntax.name(entry),
            type,
            Set.of(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL, Modifier.ENUM_CONSTANT),
            in.syntax.annotations(entry.getAnnotations()),
            initializer(in.syntax.name(entry), type, creation),
            span));
  }

  private void addMethod(
      Conversion in,
      CallableDeclaration<?> method,
      String name,
      @Nullable TypeRef result,
      Node body) {
    List<Node> children = new ArrayList<>();
    method.getParameters().forEach(parameter -> children.add(parameter(in, parameter)));
    children.add(body);
    Set<Modifier> modifiers = modifiers(method);
    if (method.getParameters().getLast().filter(Parameter::isVarArgs).isPresent()) {
      modifiers.add(Modifier.VARARGS);
    }
    if (form == TypeDecl.Form.INTERFACE && !modifiers.contains(Modifier.PRIVATE)) {
      modifiers.add(Modifier.PUBLIC);
    }
    if (body.is(Kind.NONE)) {
      modifiers.add(Modifier.ABSTRACT);
    }
    Node code =
        new Node(
            Kind.METHOD,
            name,
            result,
            children,
            in.syntax.span(method.getName()),
            in.syntax.annotations(method.getAnnotations()),
            null);
    methods.add(
        new MethodDecl(code, modifiers, in.syntax.typeParameters(method.getTypeParameters())));
  }

  /** Spells out the parameters and the closing assignments that a compact constructor implies. */
  private void addCompactConstructor(Conversion in, CompactConstructorDeclaration constructor) {
    Span span = in.syntax.span(constructor.getName());
    List<Node> children = new ArrayList<>();
    List<Node> statements = new ArrayList<>(List.of(in.statements.convert(constructor.getBody())));
    for (FieldDecl field : fields) {
      if (!field.modifiers().contains(Modifier.STATIC)) {
        children.add(new Node(Kind.PARAMETER, field.name(), field.type(), List.of(), span));
        statements.add(
            Node.of(
                Kind.ASSIGN,
                "=",
                span,
                Node.of(Kind.FIELD, field.name(), span, Node.of(Kind.THIS, "this", span)),
                Node.of(Kind.NAME, field.name(), span)));
      }
    }
    children.add(new Node(Kind.BLOCK, "", null, statements, span));
    methods.add(
        new MethodDecl(
            new Node(Kind.METHOD, MethodDecl.CONSTRUCTOR, null, children, span),
            modifiers(constructor),
            Map.of()));
  }

  private static Node initializer(String name, TypeRef type, Node value) {
    return new Node(
        Kind.METHOD,
        name,
        type,
        List.of(Node.of(Kind.RETURN, "", value.span(), value)),
        value.span());
  }

  private static Set<Modifier> modifiers(NodeWithModifiers<?> declaration) {
    Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
    for (com.github.javaparser.ast.Modifier written : declaration.getModifiers()) {
      switch (written.getKeyword()) {
        case PUBLIC, PROTECTED, PRIVATE, STATIC, FINAL, ABSTRACT, TRANSIENT, SYNCHRONIZED ->
            modifiers.add(Modifier.valueOf(written.getKeyword().name()));
        default -> {}
      }
    }
    return modifiers;
  }
}
