package dev.faultline.parse;

/** The modifiers that the analysis cares about, implied ones included. */
public enum Modifier {
  PUBLIC,
  PROTECTED,
  PRIVATE,
  STATIC,
  FINAL,
  ABSTRACT,
  TRANSIENT,
  SYNCHRONIZED,
  VARARGS,
  ENUM_CONSTANT
}
