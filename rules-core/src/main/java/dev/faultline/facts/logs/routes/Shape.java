package dev.faultline.facts.logs.routes;

/** What kind of thing a type is, as far as printing it goes. */
public enum Shape {
  /** Any object at all. */
  UNKNOWN,
  /** A number, a boolean, a character or an enum constant. */
  SCALAR,
  TEXT,
  /** An array, collection, map or JSON tree. */
  CONTAINER,
  /** An object of a class in the sources. */
  OBJECT,
  EXCEPTION,
  /** A library's request, response or header set whose {@code toString} is modelled. */
  HTTP_MESSAGE,
  /** Any other library type. */
  OPAQUE
}
