package dev.faultline.facts.responses.files;

/** What a sign that an answer is a file rests on, the surest first. */
public enum FileBasis {
  /** The Accept header, a known endpoint, an extension or a format parameter. */
  REQUEST,
  /** The body is used as a file. */
  USE,
  /** A path or a method's name speaks of a download. */
  WORDING
}
