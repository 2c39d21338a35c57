package dev.faultline.ruleset.yaml;

/** A place in a ruleset file. Lines and columns count from 1, and line 0 means the whole file. */
public record Position(String file, int line, int column) {
  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line + ":" + column;
  }
}
