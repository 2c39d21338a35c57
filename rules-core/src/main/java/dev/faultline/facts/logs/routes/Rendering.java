package dev.faultline.facts.logs.routes;

/** How a value becomes text. */
public enum Rendering {
  /** By its {@code toString}, or for an exception with its causes. */
  PRINTED,
  /** By a library that reads its content, as of a stream. */
  CONVERTED,
  /** As JSON. */
  SERIALISED,
  /** Field by field, through reflection. */
  REFLECTED,
  /** By an exception's {@code getMessage}. */
  MESSAGE
}
