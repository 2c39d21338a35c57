package dev.faultline.facts.callbacks.gates;

import dev.faultline.facts.callbacks.checks.Presets;
import dev.faultline.facts.callbacks.checks.Presets.Preset;
import dev.faultline.facts.callbacks.endpoints.Endpoint;
import dev.faultline.program.Texts;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Glob;
import dev.faultline.source.Place;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The paths under which filters and security rules see one endpoint. */
final class EndpointPaths {
  private static final Pattern VARIABLE = Pattern.compile("\\{[^/]*}|(?<=/):\\w+");

  private final Endpoint endpoint;
  private final Presets presets;
  private final List<String> paths;

  /** Takes the prefixes that the application may put before the paths of its endpoints. */
  EndpointPaths(Endpoint endpoint, List<String> prefixes, Presets presets) {
    this.endpoint = endpoint;
    this.presets = presets;
    this.paths =
        Stream.concat(Stream.of(""), prefixes.stream())
            .flatMap(
                prefix ->
                    endpoint.paths().stream()
                        .map(path -> ("/" + prefix + "/" + path).replaceAll("/+", "/")))
            .distinct()
            .toList();
  }

  Endpoint endpoint() {
    return endpoint;
  }

  /** Whether a place belongs to an application that serves the endpoint. */
  boolean isBeside(Place place) {
    return place.file().applications().overlaps(endpoint.place().file().applications());
  }

  /** By the patterns, and the HTTP methods, that some arguments hold. */
  PathCover pickedBy(List<Value> arguments, boolean servletStyle) {
    PathCover cover = PathCover.NO;
    for (Value argument : arguments) {
      Preset preset = presets.of(argument);
      List<String> verbs = preset.texts().stream().filter(text -> text.matches("[A-Z]+")).toList();
      List<String> patterns =
          preset.texts().stream().filter(text -> !text.isEmpty() && !verbs.contains(text)).toList();
      boolean takesVerb = verbs.isEmpty() || verbs.stream().anyMatch(this::takes);
      if (patterns.isEmpty() && !verbs.isEmpty() && preset.isFixed()) {
        if (!takesVerb || arguments.size() == 1) {
          return PathCover.of(takesVerb);
        }
      } else if (takesVerb) {
        cover = cover.or(pickedByAny(patterns, servletStyle));
        cover =
            preset.isFixed()
                ? cover
                : cover.or(PathCover.open(argument.place(), "the paths that are picked"));
      }
    }
    return cover;
  }

  /** A servlet's {@code /a/*} and {@code *.do} reach over any number of segments. */
  PathCover pickedByAny(List<String> patterns, boolean servletStyle) {
    return patterns.stream()
        .map(
            pattern ->
                servletStyle
                    ? pattern.replaceFirst("^/$|/\\*$", "/**").replaceFirst("^\\*\\..*", "/**")
                    : pattern)
        .map(this::pickedBy)
        .reduce(PathCover.NO, PathCover::or);
  }

  private PathCover pickedBy(String pattern) {
    Glob glob =
        new Glob(
            dotted(VARIABLE.matcher(pattern.replaceAll("\\{\\*\\w+}", "**")).replaceAll("*"))
                .replace(".**", "**"));
    return glob.text().equals("**") ? PathCover.YES : where(path -> matches(glob, pattern, path));
  }

  /** {@code /a/**} covers {@code /a} and all below it, but not {@code /ab}. */
  private static boolean matches(Glob loose, String pattern, String path) {
    String fixed = dotted(pattern.replaceFirst("/\\*\\*.*", ""));
    boolean plainStart = fixed.indexOf('*') < 0 && fixed.indexOf('{') < 0;
    return loose.matches(dotted(path))
        && (!plainStart || (dotted(path) + ".").startsWith(fixed + "."));
  }

  /** In a {@link Glob}, dots part the segments. */
  private static String dotted(String path) {
    return ("/" + path)
        .replaceAll("/+", "/")
        .replaceFirst("/$", "")
        .replace('.', ',')
        .replace('/', '.');
  }

  /** By a test of the path's text. */
  PathCover where(Predicate<String> test) {
    boolean known =
        !paths.isEmpty()
            && paths.stream().noneMatch(path -> path.contains(Texts.HOLE) || path.contains("${"));
    if (paths.stream().map(path -> path.replaceFirst("(.)/$", "$1")).anyMatch(test)) {
      return PathCover.YES;
    }
    return known ? PathCover.NO : PathCover.open(endpoint.place(), "the endpoint's path");
  }

  /** Providers post, so that is the method which counts where an endpoint takes several. */
  private boolean takes(String verb) {
    return (endpoint.verbs().isEmpty() || endpoint.verbs().contains("POST"))
        ? verb.equals("POST")
        : endpoint.verbs().contains(verb);
  }
}
