package dev.faultline.facts.callbacks.endpoints;

import dev.faultline.source.XmlElement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads a {@code web.xml}. */
public final class Descriptors {
  private Descriptors() {}

  /** The paths that a class is mapped to; {@code kind} is "servlet" or "filter". */
  public static List<String> urlPatterns(XmlElement root, String kind, String className) {
    Set<Optional<String>> names =
        root.all(kind)
            .filter(each -> each.text(kind + "-class").equals(Optional.of(className)))
            .map(each -> each.text(kind + "-name"))
            .collect(Collectors.toSet());
    return root.all(kind + "-mapping")
        .filter(each -> names.contains(each.text(kind + "-name")))
        .flatMap(each -> each.all("url-pattern"))
        .flatMap(pattern -> pattern.text().stream())
        .toList();
  }
}
