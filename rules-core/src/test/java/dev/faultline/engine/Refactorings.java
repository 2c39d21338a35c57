package dev.faultline.engine;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Modifier.Keyword;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.type.Type;
import com.github.javaparser.ast.type.VarType;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Changes to a Java file that keep its meaning. One that finds no place to apply changes nothing.
 */
final class Refactorings {
  /** A name with one of these words is evidence to some rule, so it is not neutral. */
  private static final Pattern TELLING_NAME =
      Pattern.compile(
          "(?i).*(token|secret|pass|pwd|key|code|cookie|auth|device|imei|mac|sign|body|status|valid|success|msg|message).*");

  private final Random random;

  Refactorings(long seed) {
    random = new Random(seed);
  }

  /** Puts random blanks, line breaks and comments around the punctuation. */
  String reformat(String source) {
    List<String> gaps = List.of("", " ", "\t", "\n", "\r\n\r\n", " /* } */ ", " // \"\n");
    StringBuilder text = new StringBuilder();
    parse(source)
        .getTokenRange()
        .orElseThrow()
        .forEach(
            token ->
                text.append(token.getText())
                    .append(
                        token.getCategory().isSeparator()
                            ? gaps.get(random.nextInt(gaps.size()))
                            : ""));
    return text.toString();
  }

  String reorderMembers(String source) {
    CompilationUnit unit = parse(source);
    for (ClassOrInterfaceDeclaration type : unit.findAll(ClassOrInterfaceDeclaration.class)) {
      IdentityHashMap<Node, Integer> ranks = new IdentityHashMap<>();
      type.getMembers().forEach(member -> ranks.put(member, random.nextInt()));
      type.getMembers().sort(Comparator.comparing(ranks::get));
    }
    return unit.toString();
  }

  String renameLocal(String source) {
    CompilationUnit unit = parse(source);
    pick(unit.findAll(
            VariableDeclarator.class,
            variable ->
                variable.getParentNode().orElseThrow() instanceof VariableDeclarationExpr
                    && !TELLING_NAME.matcher(variable.getNameAsString()).matches()))
        .ifPresent(
            variable -> {
              String name = variable.getNameAsString();
              Node scope = ancestor(variable, BlockStmt.class).orElseThrow();
              scope.findAll(SimpleName.class, each -> each.asString().equals(name)).stream()
                  .filter(
                      each ->
                          each.getParentNode()
                              .filter(
                                  parent ->
                                      parent instanceof NameExpr
                                          || parent instanceof VariableDeclarator
                                          || parent instanceof Parameter)
                              .isPresent())
                  .forEach(each -> each.setIdentifier("renamed"));
            });
    return unit.toString();
  }

  /** Moves an argument of a statement's outermost call into a local variable. */
  String extractLocal(String source) {
    CompilationUnit unit = parse(source);
    List<Expression> arguments =
        unit
            .findAll(
                MethodCallExpr.class,
                call -> call.getParentNode().filter(Refactorings::standsInBlock).isPresent())
            .stream()
            .flatMap(call -> call.getArguments().stream())
            .filter(
                argument ->
                    !argument.isLambdaExpr()
                        && !argument.isMethodReferenceExpr()
                        && !argument.isNullLiteralExpr())
            .toList();
    pick(arguments)
        .ifPresent(
            argument -> {
              Statement statement = ancestor(argument, Statement.class).orElseThrow();
              argument.replace(new NameExpr("extracted"));
              ((BlockStmt) statement.getParentNode().orElseThrow())
                  .getStatements()
                  .addBefore(
                      new ExpressionStmt(
                          new VariableDeclarationExpr(
                              new VariableDeclarator(new VarType(), "extracted", argument))),
                      statement);
            });
    return unit.toString();
  }

  /** Moves a call statement into a private method that is passed the variables it reads. */
  String extractMethod(String source) {
    CompilationUnit unit = parse(source);
    pick(unit.findAll(
            ExpressionStmt.class,
            statement ->
                standsInBlock(statement)
                    && statement.getExpression().isMethodCallExpr()
                    && statement.findFirst(AssignExpr.class).isEmpty()
                    && statement.findFirst(UnaryExpr.class).isEmpty()))
        .ifPresent(Refactorings::moveIntoMethod);
    return unit.toString();
  }

  private static void moveIntoMethod(ExpressionStmt statement) {
    MethodDeclaration from = ancestor(statement, MethodDeclaration.class).orElse(null);
    if (from == null
        || !(from.getParentNode().orElseThrow() instanceof ClassOrInterfaceDeclaration owner)) {
      return;
    }
    Map<String, Type> variables = new TreeMap<>();
    from.findAll(Parameter.class, each -> !statement.isAncestorOf(each))
        .forEach(each -> variables.put(each.getNameAsString(), each.getType()));
    from.findAll(VariableDeclarator.class, each -> !statement.isAncestorOf(each))
        .forEach(each -> variables.put(each.getNameAsString(), each.getType()));
    variables
        .keySet()
        .retainAll(
            statement.findAll(NameExpr.class).stream().map(NameExpr::getNameAsString).toList());
    if (variables.values().stream()
        .anyMatch(type -> type.isVarType() || type.isUnknownType() || type.isUnionType())) {
      return;
    }
    MethodDeclaration extracted =
        owner.addMethod("extracted", Keyword.PRIVATE).setStatic(from.isStatic());
    MethodCallExpr call = new MethodCallExpr("extracted");
    variables.forEach(
        (name, type) -> {
          extracted.addParameter(type.clone(), name);
          call.addArgument(new NameExpr(name));
        });
    statement.replace(new ExpressionStmt(call));
    extracted.setBody(new BlockStmt().addStatement(statement));
  }

  private static boolean standsInBlock(Node node) {
    return node instanceof Statement statement
        && (statement.isExpressionStmt() || statement.isReturnStmt())
        && node.getParentNode().orElseThrow() instanceof BlockStmt;
  }

  private static <T> Optional<T> ancestor(Node node, Class<T> type) {
    return node.stream(Node.TreeTraversal.PARENTS)
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst();
  }

  private <T> Optional<T> pick(List<T> choices) {
    return choices.isEmpty()
        ? Optional.empty()
        : Optional.of(choices.get(random.nextInt(choices.size())));
  }

  private static CompilationUnit parse(String source) {
    return new JavaParser(
            new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_21))
        .parse(source)
        .getResult()
        .orElseThrow();
  }
}
