package dev.faultline.source.index;

import java.util.List;
import java.util.Map;

/**
 * What a quick scan of a Java file shows, comments aside.
 *
 * @param types the qualified names of its top-level types
 * @param words its identifiers; each name that is called also as {@code name(}; each type that is
 *     extended, implemented or instantiated with a body also as {@code :Name}; each string that is
 *     a key, of letters, digits and {@code _-.}, as {@code "key}; and each imported package or type
 *     as {@code import name}
 * @param carriers by the simple name of the type that they carry
 */
public record Outline(
    String packageName,
    List<String> types,
    List<String> words,
    Map<String, List<Carrier>> carriers) {
  /** The word of a file that imports a module outside the JDK, which may export any package. */
  public static final String IMPORTS_ANY = "import *";

  public static String called(String name) {
    return name + "(";
  }

  public static String inherited(String simpleName) {
    return ":" + simpleName;
  }

  public static String quoted(String key) {
    return '"' + key;
  }

  public static String imported(String name) {
    return "import " + name;
  }
}
