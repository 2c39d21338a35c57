package dev.faultline.parse;

import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.LiteralStringValueExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.PatternExpr;
import com.github.javaparser.ast.expr.RecordPatternExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.expr.ThisExpr;
import com.github.javaparser.ast.expr.TypeExpr;
import com.github.javaparser.ast.expr.TypePatternExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.faultline.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Converts expressions. */
final class Expressions {
  private static final Set<String> FLATTENED = Set.of("+", "&&", "||");
  private static final TypeRef STRING = TypeRef.of("java.lang.String");

  /** How many parameters a method reference passes on. Name resolution drops the spare ones. */
  private static final int REFERENCE_PARAMETERS = 4;

  private final Conversion in;

  Expressions(Conversion in) {
    this.in = in;
  }

  Node convert(Optional<Expression> expression, com.github.javaparser.ast.Node owner) {
    return expression.map(this::convert).orElseGet(() -> in.syntax.none(owner));
  }

  List<Node> convertAll(List<Expression> expressions) {
    List<Node> nodes = new ArrayList<>(expressions.size());
    expressions.forEach(expression -> nodes.add(convert(expression)));
    return nodes;
  }

  Node convert(Expression expression) {
    Span span = in.syntax.span(expression);
    if (expression instanceof NameExpr name) {
      return Node.of(Kind.NAME, in.syntax.name(name), span);
    } else if (expression instanceof MethodCallExpr call) {
      Span fromName = in.syntax.span(call.getName(), call);
      Node receiver =
          call.getScope().isPresent()
              ? convert(call.getScope().get())
              : Node.of(Kind.THIS, "", in.syntax.span(call.getName()));
      return call(in.syntax.name(call), receiver, convertAll(call.getArguments()), fromName);
    } else if (expression instanceof LiteralExpr literal) {
      return literal(literal, span);
    } else if (expression instanceof FieldAccessExpr field) {
      return Node.of(Kind.FIELD, in.syntax.name(field), span, convert(field.getScope()));
    } else if (expression instanceof BinaryExpr binary) {
      return binary(binary, span);
    } else if (expression instanceof EnclosedExpr enclosed) {
      return convert(enclosed.getInner());
    } else if (expression instanceof ObjectCreationExpr creation) {
      TypeRef type = in.syntax.type(creation.getType());
      return new Node(
          Kind.NEW,
          MethodDecl.CONSTRUCTOR,
          type,
          convertAll(creation.getArguments()),
          span,
          List.of(),
          creation
              .getAnonymousClassBody()
              .map(body -> Declarations.anonymous(in, type, creation, span))
              .orElse(null));
    } else if (expression instanceof AssignExpr assignment) {
      Node value = convert(assignment.getValue());
      return assign(
          assignment.getTarget(),
          assignment.getOperator().asString(),
          assignment
              .getOperator()
              .toBinaryOperator()
              .map(
                  operator ->
                      Node.of(
                          Kind.BINARY,
                          operator.asString(),
                          span,
                          convert(assignment.getTarget()),
                          value))
              .orElse(value),
          span);
    } else if (expression instanceof UnaryExpr unary) {
      return unary(unary, span);
    } else if (expression instanceof ThisExpr self) {
      return new Node(
          Kind.THIS,
          "this",
          self.getTypeName().map(name -> TypeRef.of(in.syntax.name(name))).orElse(null),
          List.of(),
          span);
    }
    return rarer(expression, span);
  }

  static Node call(String name, Node receiver, List<Node> arguments, Span span) {
    List<Node> children = new ArrayList<>(arguments);
    children.add(0, receiver);
    return new Node(Kind.CALL, name, null, children, span);
  }

  /**
   * The variables that a pattern binds, of which the first is the whole value. A record pattern
   * gets a made-up one for that, from which the others read their components.
   */
  List<Node> bindings(PatternExpr pattern) {
    List<Node> variables = new ArrayList<>();
    bind(pattern, in.syntax.none(pattern), variables);
    return variables;
  }

  private void bind(PatternExpr pattern, Node value, List<Node> variables) {
    Span span = in.syntax.span(pattern);
    String name =
        pattern instanceof TypePatternExpr named
            ? in.syntax.name(named)
            : "record$" + variables.size();
    variables.add(
        new Node(
            Kind.VARIABLE, name, in.syntax.declaredType(pattern.getType()), List.of(value), span));
    if (pattern instanceof RecordPatternExpr whole) {
      for (int i = 0; i < whole.getPatternList().size(); i++) {
        if (whole.getPatternList().get(i) instanceof PatternExpr part) {
          Span at = in.syntax.span(part);
          Node component =
              Node.of(Kind.FIELD, FieldDecl.COMPONENT + i, at, Node.of(Kind.NAME, name, at));
          bind(part, component, variables);
        }
      }
    }
  }

  private Node rarer(Expression expression, Span span) {
    if (expression instanceof LambdaExpr lambda) {
      List<Node> children = new ArrayList<>();
      lambda
          .getParameters()
          .forEach(parameter -> children.add(Declarations.parameter(in, parameter)));
      children.add(
          lambda
              .getExpressionBody()
              .map(body -> Node.of(Kind.RETURN, "", in.syntax.span(body), convert(body)))
              .orElseGet(() -> in.statements.convert(lambda.getBody())));
      return new Node(Kind.LAMBDA, "", null, children, span);
    } else if (expression instanceof MethodReferenceExpr reference) {
      return reference(reference, span);
    } else if (expression instanceof ConditionalExpr choice) {
      return Node.of(
          Kind.CONDITIONAL,
          "",
          span,
          convert(choice.getCondition()),
          convert(choice.getThenExpr()),
          convert(choice.getElseExpr()));
    } else if (expression instanceof CastExpr cast) {
      return new Node(
          Kind.CAST,
          "",
          in.syntax.type(cast.getType()),
          List.of(convert(cast.getExpression())),
          span);
    } else if (expression instanceof InstanceOfExpr test) {
      List<Node> children = new ArrayList<>(List.of(convert(test.getExpression())));
      test.getPattern().ifPresent(pattern -> children.addAll(bindings(pattern)));
      return new Node(Kind.INSTANCE_OF, "", in.syntax.type(test.getType()), children, span);
    } else if (expression instanceof ClassExpr literal) {
      return new Node(Kind.CLASS_LITERAL, "", in.syntax.type(literal.getType()), List.of(), span);
    } else if (expression instanceof ArrayInitializerExpr array) {
      return new Node(Kind.ARRAY, "", null, convertAll(array.getValues()), span);
    } else if (expression instanceof ArrayCreationExpr array) {
      return new Node(
          Kind.ARRAY,
          "",
          Syntax.arrayOf(in.syntax.type(array.getElementType())),
          array.getInitializer().map(values -> convertAll(values.getValues())).orElse(List.of()),
          span);
    } else if (expression instanceof ArrayAccessExpr element) {
      return Node.of(Kind.INDEX, "", span, convert(element.getName()), convert(element.getIndex()));
    } else if (expression instanceof SwitchExpr choice) {
      return in.statements.choice(choice, span, Kind.YIELD);
    } else if (expression instanceof AnnotationExpr annotation) {
      return new Node(
          Kind.NEW,
          MethodDecl.CONSTRUCTOR,
          TypeRef.of(in.syntax.name(annotation.getName())),
          List.of(),
          span,
          List.of(in.syntax.annotation(annotation)),
          null);
    } else if (expression instanceof TypeExpr scope) {
      return dotted(in.syntax.type(scope.getType()).name(), span);
    }
    return Node.of(expression.isSuperExpr() ? Kind.SUPER : Kind.NONE, "", span);
  }

  /** The parser reads the {@code a.b} of {@code a::c} as a type, though it may be a variable. */
  private static Node dotted(String name, Span span) {
    int dot = name.lastIndexOf('.');
    return dot < 0
        ? Node.of(Kind.NAME, name, span)
        : Node.of(Kind.FIELD, name.substring(dot + 1), span, dotted(name.substring(0, dot), span));
  }

  private Node reference(MethodReferenceExpr reference, Span span) {
    List<Node> children = new ArrayList<>();
    List<Node> arguments = new ArrayList<>();
    for (int i = 0; i < REFERENCE_PARAMETERS; i++) {
      children.add(Node.of(Kind.PARAMETER, "$" + i, span));
      arguments.add(Node.of(Kind.NAME, "$" + i, span));
    }
    Node call =
        reference.getIdentifier().equals("new") && reference.getScope() instanceof TypeExpr type
            ? new Node(
                Kind.NEW, MethodDecl.CONSTRUCTOR, in.syntax.type(type.getType()), arguments, span)
            : call(
                in.syntax.text(reference.getIdentifier()),
                convert(reference.getScope()),
                arguments,
                span);
    children.add(Node.of(Kind.RETURN, "", span, call));
    return new Node(Kind.LAMBDA, "::", null, children, span);
  }

  private Node binary(BinaryExpr binary, Span span) {
    String operator = binary.getOperator().asString();
    Deque<Node> operands = new ArrayDeque<>();
    BinaryExpr link = binary;
    while (FLATTENED.contains(operator)
        && link.getLeft() instanceof BinaryExpr left
        && left.getOperator() == binary.getOperator()) {
      operands.addFirst(convert(link.getRight()));
      link = left;
    }
    operands.addFirst(convert(link.getRight()));
    operands.addFirst(convert(link.getLeft()));
    return new Node(Kind.BINARY, operator, null, List.copyOf(operands), span);
  }

  private Node unary(UnaryExpr unary, Span span) {
    String operator = unary.getOperator().asString();
    Node operand = convert(unary.getExpression());
    if (operator.length() == 1) {
      return Node.of(Kind.UNARY, operator, span, operand);
    }
    Node sum =
        Node.of(
            Kind.BINARY,
            operator.substring(1),
            span,
            operand,
            new Node(Kind.LITERAL, "1", in.pool.type("int"), List.of(), span));
    return assign(
        unary.getExpression(), unary.isPostfix() ? "x" + operator : operator + "x", sum, span);
  }

  private Node assign(Expression target, String operator, Node value, Span span) {
    return Node.of(Kind.ASSIGN, operator, span, convert(target), value);
  }

  private Node literal(LiteralExpr literal, Span span) {
    String text = "null";
    TypeRef type = null;
    if (literal instanceof StringLiteralExpr string) {
      text = in.syntax.text(string.asString());
      type = STRING;
    } else if (literal instanceof TextBlockLiteralExpr block) {
      text = block.asString();
      type = STRING;
    } else if (literal instanceof BooleanLiteralExpr truth) {
      text = String.valueOf(truth.getValue());
      type = in.pool.type("boolean");
    } else if (literal instanceof CharLiteralExpr character) {
      text = String.valueOf(character.asChar());
      type = in.pool.type("char");
    } else if (literal instanceof LiteralStringValueExpr number) {
      text = number.getValue();
      type =
          in.pool.type(
              number.isDoubleLiteralExpr()
                  ? "double"
                  : number.isLongLiteralExpr() ? "long" : "int");
    }
    return new Node(Kind.LITERAL, text, type, List.of(), span);
  }
}
