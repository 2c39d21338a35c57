package dev.faultline.facts.responses.checks;

/** What the code knows about a response when it comes to use it. */
public enum Signal {
  /** It has tested the status, or something has for it. */
  STATUS,
  /** The status is no success. */
  FAILURE,
  /** It has tested the Content-Type or Content-Disposition. */
  TYPE,
  /** It has tested the length for more than being zero. */
  LENGTH,
  /** It has looked at the unparsed body. */
  CONTENT,
  /** It has tested for null or empty. */
  PRESENCE,
  /** It has tested the envelope's flag or code. */
  FLAG,
  /** It has tested other data of the parsed body. */
  DATA,
  /** It has tested which kind of answer its caller asked for. */
  KIND,
  /** The same body has been parsed before. */
  PARSED,
  /** It has tested something of the response that no model describes. */
  OTHER
}
