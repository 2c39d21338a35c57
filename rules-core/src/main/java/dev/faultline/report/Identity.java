package dev.faultline.report;

import dev.faultline.source.Hashes;
import java.nio.file.Path;
import java.util.List;

/**
 * What makes a finding the same finding after its code has moved or its message has changed.
 *
 * @param member the enclosing declaration or the key of a setting
 * @param subject the write, effect or secret concerned
 * @param code a hash of the reported code. It says which of several copies is the old one, and what
 *     has become of a member that was renamed
 * @param undecided whether the rule could only say that the fault may be there
 * @param paths along how many paths the subject gets here, or {@link #UNCOUNTED}
 */
public record Identity(
    Path file,
    String rule,
    String member,
    String subject,
    String code,
    boolean undecided,
    int paths,
    Context context) {
  /** For a fault that is no worse for each further path, and in a baseline that has no counts. */
  public static final int UNCOUNTED = 0;

  /**
   * What is known only of code that has just been checked, and is never stored.
   *
   * @param tokens the reported code, of which {@code code} is the hash
   * @param forks where each path parts from the others, as {@code File.java:line}
   */
  public record Context(String tokens, List<String> forks) {
    public static final Context NONE = new Context("", List.of());
  }

  public static String hash(String tokens) {
    return Hashes.hex(tokens).substring(0, 8);
  }

  public boolean hasMorePathsThan(Identity earlier) {
    return earlier.paths != UNCOUNTED && paths > earlier.paths;
  }
}
