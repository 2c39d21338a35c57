package dev.faultline.parse;

import java.util.List;
import java.util.function.Function;

/** The converters from JavaParser's tree of one excerpt to the model. */
final class Conversion {
  final Excerpt excerpt;
  final Pool pool;
  final Function<Deferred, List<Node>> blocks;
  final Syntax syntax = new Syntax(this);
  final Statements statements = new Statements(this);
  final Expressions expressions = new Expressions(this);

  Conversion(Excerpt excerpt, Function<Deferred, List<Node>> blocks) {
    this.pool = excerpt.pool;
    this.excerpt = excerpt;
    this.blocks = blocks;
  }
}
