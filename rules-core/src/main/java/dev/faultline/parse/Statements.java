package dev.faultline.parse;

import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.PatternExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ExplicitConstructorInvocationStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.LocalClassDeclarationStmt;
import com.github.javaparser.ast.stmt.LocalRecordDeclarationStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.SynchronizedStmt;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import dev.faultline.source.Block;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Converts statements. */
final class Statements {
  private final Conversion in;

  Statements(Conversion in) {
    this.in = in;
  }

  Node convert(Statement statement) {
    Span span = in.syntax.span(statement);
    if (statement instanceof ExpressionStmt plain) {
      return in.expressions.convert(plain.getExpression());
    } else if (statement instanceof BlockStmt block) {
      Block deferred = in.leftOutOf(block).deferred();
      return deferred != null
          ? new Node(deferred, in.blocks, span)
          : block(in.statementsOf(block), span);
    } else if (statement instanceof ReturnStmt exit) {
      return Node.of(Kind.RETURN, "", span, in.expressions.convert(exit.getExpression(), exit));
    } else if (statement instanceof IfStmt branch) {
      return Node.of(
          Kind.IF,
          "",
          span,
          in.expressions.convert(branch.getCondition()),
          body(branch.getThenStmt()),
          branch.getElseStmt().map(this::body).orElseGet(() -> in.syntax.none(branch)));
    } else if (statement instanceof ThrowStmt failure) {
      return Node.of(Kind.THROW, "", span, in.expressions.convert(failure.getExpression()));
    } else if (statement instanceof TryStmt attempt) {
      return attempt(attempt, span);
    } else if (statement instanceof SwitchStmt choice) {
      return choice(choice, span, Kind.BREAK);
    } else if (statement instanceof BreakStmt exit) {
      return Node.of(Kind.BREAK, label(exit.getLabel()), span);
    } else if (statement instanceof ContinueStmt next) {
      return Node.of(Kind.CONTINUE, label(next.getLabel()), span);
    } else if (statement instanceof YieldStmt result) {
      return Node.of(Kind.YIELD, "", span, in.expressions.convert(result.getExpression()));
    } else if (statement instanceof LabeledStmt labeled) {
      return Node.of(
          Kind.LABELED,
          in.syntax.text(labeled.getLabel().asString()),
          span,
          convert(labeled.getStatement()));
    } else if (statement instanceof SynchronizedStmt locked) {
      return Node.of(
          Kind.SYNCHRONIZED,
          "",
          span,
          in.expressions.convert(locked.getExpression()),
          convert(locked.getBody()));
    } else if (statement instanceof ExplicitConstructorInvocationStmt call) {
      return Expressions.call(
          call.isThis() ? "this" : "super",
          Node.of(Kind.THIS, "", span),
          in.expressions.convertAll(call.getArguments()),
          span);
    } else if (statement instanceof LocalClassDeclarationStmt local) {
      return localType(local.getClassDeclaration(), span);
    } else if (statement instanceof LocalRecordDeclarationStmt local) {
      return localType(local.getRecordDeclaration(), span);
    }
    return loop(statement, span);
  }

  /** Converts a switch. {@code ending} is how the body of a rule with an arrow leaves it. */
  Node choice(SwitchNode choice, Span span, Kind ending) {
    List<Node> children = new ArrayList<>(List.of(in.expressions.convert(choice.getSelector())));
    for (SwitchEntry entry : choice.getEntries()) {
      Span at = in.syntax.span(entry);
      List<Node> parts = new ArrayList<>();
      for (Expression label : entry.isDefault() ? List.<Expression>of() : entry.getLabels()) {
        parts.addAll(
            label instanceof PatternExpr pattern
                ? in.expressions.bindings(pattern)
                : List.of(in.expressions.convert(label)));
      }
      List<Node> body = convertAll(entry.getStatements());
      if (entry.getType() == SwitchEntry.Type.EXPRESSION && ending == Kind.YIELD) {
        body = List.of(Node.of(Kind.YIELD, "", at, body.get(0)));
      } else if (entry.getType() != SwitchEntry.Type.STATEMENT_GROUP) {
        body.add(Node.of(Kind.BREAK, "", at));
      }
      if (entry.getGuard().isPresent()) {
        // Where the guard fails, control goes on to the later cases.
        body =
            List.of(
                Node.of(
                    Kind.IF,
                    "",
                    at,
                    in.expressions.convert(entry.getGuard().get()),
                    block(body, at),
                    in.syntax.none(entry)));
      }
      parts.add(block(body, at));
      children.add(new Node(Kind.CASE, "", null, parts, at));
    }
    return new Node(Kind.SWITCH, ending == Kind.YIELD ? "expression" : "", null, children, span);
  }

  private Node localType(TypeDeclaration<?> type, Span span) {
    return new Node(
        Kind.LOCAL_TYPE, "", null, List.of(), span, List.of(), Declarations.type(in, type));
  }

  private String label(Optional<SimpleName> label) {
    return label.map(name -> in.syntax.text(name.asString())).orElse("");
  }

  private Node loop(Statement statement, Span span) {
    if (statement instanceof ForEachStmt loop) {
      return Node.of(
          Kind.FOR_EACH,
          "",
          span,
          in.expressions.convert(loop.getIterable()),
          flatten(List.of(loop.getVariable())).get(0),
          body(loop.getBody()));
    } else if (statement instanceof ForStmt loop) {
      return Node.of(
          Kind.LOOP,
          "for",
          span,
          block(flatten(loop.getInitialization()), span),
          in.expressions.convert(loop.getCompare(), loop),
          body(loop.getBody()),
          block(flatten(loop.getUpdate()), span));
    } else if (statement instanceof WhileStmt loop) {
      return conditionalLoop("while", loop.getCondition(), loop.getBody(), span);
    } else if (statement instanceof DoStmt loop) {
      return conditionalLoop("do", loop.getCondition(), loop.getBody(), span);
    }
    // An empty statement, or an assert, which is off in production.
    return in.syntax.none(statement);
  }

  private Node conditionalLoop(String keyword, Expression condition, Statement body, Span span) {
    return Node.of(
        Kind.LOOP,
        keyword,
        span,
        block(List.of(), span),
        in.expressions.convert(condition),
        body(body),
        block(List.of(), span));
  }

  private Node attempt(TryStmt attempt, Span span) {
    List<Node> body = flatten(attempt.getResources());
    body.addAll(in.statementsOf(attempt.getTryBlock()));
    List<Node> children =
        new ArrayList<>(List.of(block(body, in.syntax.span(attempt, attempt.getTryBlock()))));
    attempt
        .getCatchClauses()
        .forEach(
            handler ->
                children.add(
                    Node.of(
                        Kind.CATCH,
                        "",
                        in.syntax.span(handler),
                        Declarations.parameter(in, handler.getParameter()),
                        convert(handler.getBody()))));
    children.add(
        attempt.getFinallyBlock().map(this::convert).orElseGet(() -> in.syntax.none(attempt)));
    return new Node(Kind.TRY, "", null, children, span);
  }

  /** Always a block, so that a statement is told from an operand by its parent alone. */
  private Node body(Statement statement) {
    return statement.isBlockStmt()
        ? convert(statement)
        : block(convertAll(List.of(statement)), in.syntax.span(statement));
  }

  List<Node> convertAll(List<Statement> statements) {
    List<Node> nodes = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof ExpressionStmt plain) {
        nodes.addAll(flatten(List.of(plain.getExpression())));
      } else {
        nodes.add(convert(statement));
      }
    }
    return nodes;
  }

  /** Converts expressions, with one node for each variable of a declaration. */
  private List<Node> flatten(List<? extends Expression> expressions) {
    List<Node> nodes = new ArrayList<>();
    for (Expression expression : expressions) {
      if (expression instanceof VariableDeclarationExpr declaration) {
        declaration
            .getVariables()
            .forEach(
                variable ->
                    nodes.add(
                        new Node(
                            Kind.VARIABLE,
                            in.syntax.name(variable),
                            in.syntax.declaredType(variable.getType()),
                            List.of(in.expressions.convert(variable.getInitializer(), variable)),
                            in.syntax.span(variable),
                            in.syntax.annotations(declaration.getAnnotations()),
                            null)));
      } else {
        nodes.add(in.expressions.convert(expression));
      }
    }
    return nodes;
  }

  private static Node block(List<Node> statements, Span span) {
    return new Node(Kind.BLOCK, "", null, statements, span);
  }
}
