package dev.faultline.facts.callbacks.gates;

import dev.faultline.facts.callbacks.checks.Presets;
import dev.faultline.facts.callbacks.checks.Presets.Preset;
import dev.faultline.facts.callbacks.endpoints.Endpoint;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Texts;
import dev.faultline.source.Place;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The paths under which filters and security rules see one endpoint. */
final class EndpointPaths {

  private final Endpoint endpoint;
  private final Presets presets;

  /** Each of its paths, with and without each prefix. */
  private final List<List<String>> spellings;

  /** Takes the prefixes that the application may put before the paths of its endpoints. */
  EndpointPaths(Endpoint endpoint, List<String> prefixes, Presets presets) {
    this.endpoint = endpoint;
    this.presets = presets;
    this.spellings =
        endpoint.paths().stream()
            .map(
                path ->
                    Stream.concat(Stream.of(""), prefixes.stream())
                        .map(
                            prefix ->
                                ("/" + prefix + "/" + path)
                                    .replaceAll("/+", "/")
                                    .replaceFirst("(.)/$", "$1"))
                        .toList())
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
    List<String> ant =
        patterns.stream()
            .map(
                pattern ->
                    servletStyle
                        ? pattern.replaceFirst("^/$|/\\*$", "/**").replaceFirst("^\\*\\..*", "/**")
                        : pattern)
            .toList();
    if (ant.isEmpty() || ant.contains("/**")) {
      return PathCover.of(!ant.isEmpty());
    }
    PathCover whole =
        where(path -> ant.stream().anyMatch(pattern -> UrlPatterns.picksAll(pattern, path)));
    PathCover part =
        where(path -> ant.stream().anyMatch(pattern -> UrlPatterns.picksSome(pattern, path)));
    return part.covers() ? whole.or(open()) : whole;
  }

  /**
   * By a test of the path's text. It is open if the test holds for only some of the endpoint's
   * paths.
   */
  PathCover where(Predicate<String> test) {
    long picked = spellings.stream().filter(each -> each.stream().anyMatch(test)).count();
    boolean known =
        !spellings.isEmpty()
            && endpoint.paths().stream()
                .noneMatch(path -> path.contains(Texts.HOLE) || path.contains("${"));
    if (picked > 0 && picked == spellings.size()) {
      return PathCover.YES;
    }
    return known && picked == 0 ? PathCover.NO : open();
  }

  private PathCover open() {
    return PathCover.open(endpoint.place(), "which of the endpoint's paths a request is for");
  }

  /** Providers post, so that is the method which counts where an endpoint takes several. */
  private boolean takes(String verb) {
    return (endpoint.verbs().isEmpty() || endpoint.verbs().contains("POST"))
        ? verb.equals("POST")
        : endpoint.verbs().contains(verb);
  }
}
