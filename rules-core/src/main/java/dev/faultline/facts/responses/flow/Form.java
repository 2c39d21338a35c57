package dev.faultline.facts.responses.flow;

import org.jspecify.annotations.Nullable;

/**
 * What a value is to a response.
 *
 * @param name the field of a document, or the field or key under which a holder keeps something
 * @param of what it is read out of, held, or computed from
 */
public record Form(Part part, String name, @Nullable Form of) {
  static final Form REQUEST = of(Part.REQUEST);
  static final Form RESPONSE = of(Part.RESPONSE);
  static final Form HEADERS = of(Part.HEADERS);
  public static final Form STATUS = of(Part.STATUS);

  /** The status as a boolean that is true for 2xx. */
  public static final Form SUCCESSFUL = new Form(Part.STATUS, "successful", null);

  static final Form TYPE = of(Part.TYPE);
  public static final Form LENGTH = of(Part.LENGTH);
  public static final Form BODY = of(Part.BODY);
  public static final Form DOCUMENT = of(Part.DOCUMENT);

  public enum Part {
    /** The call that asks for it, where the search starts. */
    REQUEST,
    /** The client's response object, or the entity in it. */
    RESPONSE,
    HEADERS,
    STATUS,
    /** The Content-Type or Content-Disposition. */
    TYPE,
    LENGTH,
    /** The body as text, bytes or a stream. */
    BODY,
    /** The body as a JSON tree or an object. */
    DOCUMENT,
    FIELD,
    /** An object or map of the project's that has been given some other form. */
    HOLDER,
    /** The outcome of a test for null or empty. */
    PRESENCE,
    /** Any other result of a computation. */
    COMPUTED
  }

  private static Form of(Part part) {
    return new Form(part, "", null);
  }

  public boolean is(Part wanted) {
    return part == wanted;
  }

  /** Whether it carries the body's data, parsed or not. */
  public boolean isData() {
    return is(Part.BODY) || isParsed();
  }

  public boolean isParsed() {
    return is(Part.DOCUMENT) || is(Part.FIELD);
  }

  public boolean isOutcome() {
    return is(Part.COMPUTED) || is(Part.PRESENCE);
  }

  /** Whether it is a field of the document itself, not of an object inside it. */
  public boolean isTopField() {
    return is(Part.FIELD) && DOCUMENT.equals(of);
  }

  /** Below its second level a document is all data, so only the top field and the last are kept. */
  Form field(String fieldName) {
    if (!is(Part.FIELD) || of == null || isTopField()) {
      return new Form(Part.FIELD, fieldName, this);
    }
    return new Form(Part.FIELD, fieldName, of.isTopField() ? of.field("") : of);
  }

  /** A search needs few states, so an object that holds it this indirectly counts as a stranger. */
  boolean isTooNested() {
    return count(Part.HOLDER) > 2;
  }

  Form heldAs(String key) {
    return new Form(Part.HOLDER, key, this);
  }

  public Form computed() {
    return isOutcome() ? this : new Form(Part.COMPUTED, "", this);
  }

  public Form presence() {
    return isOutcome() ? this : new Form(Part.PRESENCE, "", this);
  }

  /** The form of a line of a body, or of an item of a list. */
  Form element() {
    if (is(Part.HOLDER) && name.isEmpty() && of != null) {
      return of;
    }
    return is(Part.DOCUMENT) ? field("") : this;
  }

  /**
   * Whether it is computed from a document's data, and so matters only where it is tested on the
   * spot.
   */
  boolean isAboutData() {
    return isOutcome() && count(Part.FIELD) > 1;
  }

  /** What a holder keeps, or else itself. */
  public Form content() {
    return is(Part.HOLDER) && of != null ? of.content() : this;
  }

  /** What an outcome is computed from, or else itself. */
  public Form subject() {
    return isOutcome() && of != null ? of : this;
  }

  /** How many times a part occurs in it, as fields of fields or holders of holders do. */
  int count(Part wanted) {
    return (is(wanted) ? 1 : 0) + (of == null ? 0 : of.count(wanted));
  }
}
