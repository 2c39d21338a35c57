package dev.faultline.source;

/** The limits on one source file. They lie far above what real projects hold. */
public final class Limits {
  public static final int MAX_FILE_MEGABYTES = 16;
  public static final int MAX_NESTING = 500;

  /** Ends every refusal. */
  static final String WAY_OUT =
      " To check the rest without it, list the file under `exclude` in faultline.yml.";

  private Limits() {}
}
