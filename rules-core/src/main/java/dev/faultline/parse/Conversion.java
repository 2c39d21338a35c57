package dev.faultline.parse;

/** The converters from JavaParser's tree of one excerpt to the model. */
final class Conversion {
  final Excerpt excerpt;
  final Pool pool;
  final Blocks blocks;
  final Syntax syntax = new Syntax(this);
  final Statements statements = new Statements(this);
  final Expressions expressions = new Expressions(this);

  Conversion(Excerpt excerpt, Blocks blocks) {
    this.pool = excerpt.pool;
    this.excerpt = excerpt;
    this.blocks = blocks;
  }
}
