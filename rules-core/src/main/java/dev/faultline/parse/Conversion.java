package dev.faultline.parse;

import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.stmt.BlockStmt;
import java.util.List;
import java.util.function.BiConsumer;

/** The converters from JavaParser's tree of one excerpt to the model. */
final class Conversion {
  final Excerpt excerpt;
  final Pool pool;
  final Blocks blocks;
  final Syntax syntax = new Syntax(this);
  final Statements statements = new Statements(this);
  final Expressions expressions = new Expressions(this);
  private final SyntaxTrees trees;

  Conversion(Excerpt excerpt, SyntaxTrees trees, Pool pool, Blocks blocks) {
    this.excerpt = excerpt;
    this.trees = trees;
    this.pool = pool;
    this.blocks = blocks;
  }

  /** What a block holds, whether that is in this excerpt or was left out. */
  List<Node> statementsOf(BlockStmt block) {
    List<Node> nodes = statements.convertAll(block.getStatements());
    nodes.addAll(blocks.statements(leftOutOf(block).excerpts()));
    return nodes;
  }

  /** Gives each member of a type with its converters, whether it is in this excerpt or not. */
  void forEachMember(
      com.github.javaparser.ast.Node type,
      List<BodyDeclaration<?>> parsed,
      BiConsumer<Conversion, BodyDeclaration<?>> action) {
    parsed.forEach(member -> action.accept(this, member));
    // The class of a compact source file has no braces, and ends with its last member.
    for (Excerpt each : parsed.isEmpty() ? leftOutOf(type).excerpts() : List.<Excerpt>of()) {
      action.accept(new Conversion(each, trees, pool, blocks), trees.member(each));
    }
  }

  /** What was left out before the closing brace of a block or a type. */
  Excerpt.Inside leftOutOf(com.github.javaparser.ast.Node braced) {
    return excerpt.insideBefore(braced.getRange().orElseThrow().end);
  }
}
