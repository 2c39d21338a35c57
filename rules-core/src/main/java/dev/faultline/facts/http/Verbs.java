package dev.faultline.facts.http;

import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Place;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** The HTTP methods. */
public final class Verbs {
  static final Set<String> ALL = Set.of("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE");
  static final Set<String> SAFE = Set.of("GET", "HEAD", "OPTIONS");

  private Verbs() {}

  /** Those that may not be repeated freely at a place, sorted and in capitals. */
  public static Set<String> unsafeAmong(Collection<String> verbs, Ruleset ruleset, Place place) {
    Set<String> unsafe = new TreeSet<>();
    verbs.forEach(verb -> unsafe.add(verb.toUpperCase(Locale.ROOT)));
    unsafe.removeAll(SAFE);
    ruleset
        .option("retry-on-write", "safeMethods", place.file().path())
        .forEach(verb -> unsafe.remove(verb.toUpperCase(Locale.ROOT)));
    return unsafe;
  }
}
