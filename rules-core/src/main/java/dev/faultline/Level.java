package dev.faultline;

/** How much a finding matters. By default an error fails the build and a warning does not. */
public enum Level {
  WARNING,
  ERROR
}
