package dev.faultline.facts.callbacks.gates;

import dev.faultline.ruleset.Glob;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Matches a pattern in Ant's style against the path of an endpoint, which may hold variables. */
final class UrlPatterns {
  private static final Pattern VARIABLE = Pattern.compile("\\{[^/]*}");

  private UrlPatterns() {}

  /** Whether the pattern picks every request for the path. */
  static boolean picksAll(String pattern, String path) {
    return matches(pattern, path, false);
  }

  /** Whether it picks some: {@code /hooks/stripe} does of {@code /hooks/{provider}}. */
  static boolean picksSome(String pattern, String path) {
    return matches(pattern, path, true);
  }

  private static boolean matches(String pattern, String path, boolean variablesFit) {
    List<String> segments = segmentsOf(path);
    // How many of the path's segments the pattern may have taken so far.
    Set<Integer> taken = Set.of(0);
    for (String wanted : segmentsOf(pattern)) {
      Glob glob = new Glob(VARIABLE.matcher(wanted).replaceAll("*").replace("*", "**"));
      taken =
          taken.stream()
              .flatMap(
                  count ->
                      wanted.equals("**") || wanted.startsWith("{*")
                          ? IntStream.rangeClosed(count, segments.size()).boxed()
                          : segments.stream()
                              .skip(count)
                              .limit(1)
                              .filter(
                                  segment ->
                                      glob.matches(segment)
                                          || (variablesFit
                                              && segment.startsWith("{")
                                              && !wanted.contains("*.")))
                              .map(segment -> count + 1))
              .collect(Collectors.toSet());
    }
    return taken.contains(segments.size());
  }

  private static List<String> segmentsOf(String path) {
    return Stream.of(path.split("/", -1)).filter(segment -> !segment.isEmpty()).toList();
  }
}
