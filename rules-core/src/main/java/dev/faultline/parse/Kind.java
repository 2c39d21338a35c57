package dev.faultline.parse;

/** The kinds of {@link Node}, each with its children in order. An absent child is {@link #NONE}. */
public enum Kind {
  NONE,
  /** The text is the value, and the type says how to read it. {@code null} has no type. */
  LITERAL,
  /** A local variable, a field or a type, by its simple name. */
  NAME,
  /** Has a type if it is qualified. A call without a receiver has one with empty text. */
  THIS,
  SUPER,
  /** Scope. The text is a name, or {@link FieldDecl#COMPONENT} and an index. */
  FIELD,
  /** Receiver, arguments. {@code this(...)} and {@code super(...)} are calls of those names. */
  CALL,
  /** Arguments. An anonymous class is its declaration. */
  NEW,
  /** Parameters, body. A method reference becomes a lambda whose text is {@code ::}. */
  LAMBDA,
  /** Operands; more than two for a run of {@code +}, {@code &&} or {@code ||}. */
  BINARY,
  UNARY,
  /** Condition, then, else. */
  CONDITIONAL,
  /**
   * Target, value. {@code x += y} and {@code x++} have the whole sum as their value. The text is
   * the operator as written, with {@code x} for the operand of {@code x++} and {@code ++x}.
   */
  ASSIGN,
  CAST,
  /** Operand, then the variables that its pattern binds. */
  INSTANCE_OF,
  CLASS_LITERAL,
  /** Elements. */
  ARRAY,
  /** Array, index. */
  INDEX,
  /** Selector, cases. Serves as statement and as expression. */
  SWITCH,
  /**
   * Labels (none for {@code default}; a pattern is a variable), body. A rule's body ends in a
   * yield.
   */
  CASE,
  /** Parameters, body. */
  METHOD,
  PARAMETER,
  BLOCK,
  /** Initializer. */
  VARIABLE,
  /** Condition, then, else. */
  IF,
  /**
   * Initializers, condition, body, updates. The text is {@code for}, {@code while} or {@code do}.
   */
  LOOP,
  /** Iterable, variable, body. */
  FOR_EACH,
  /** Body, which starts with the resources; catches; finally. */
  TRY,
  /** Parameter, body. The parameter's children are class literals of the caught types. */
  CATCH,
  RETURN,
  THROW,
  YIELD,
  /** The text is the label, if any. */
  BREAK,
  CONTINUE,
  LABELED,
  /** Monitor, body. */
  SYNCHRONIZED,
  /** Declares a local class. */
  LOCAL_TYPE;

  public boolean isLoop() {
    return this == LOOP || this == FOR_EACH;
  }
}
