package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.flow.Parts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads URLs: their paths, their query parameters, and where their last segment comes from. */
final class Urls {
  private static final Pattern OPEN_PARAMETER = Pattern.compile("(?:^|[?&])([\\w.-]+)=$");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}|%(?:\\d+\\$)?[sd]");
  private static final Pattern HOST = Pattern.compile("^[^/]*//[^/]*");
  private static final Pattern QUERY = Pattern.compile("[?&#].*");
  private static final Pattern VARIABLE = Pattern.compile("\\{[^}]*}");
  private static final Pattern FOLDERS = Pattern.compile(".*/");
  private static final Pattern LEADING_SLASHES = Pattern.compile("^/+");
  private static final Pattern TRAILING_SLASHES = Pattern.compile("/+$");

  private Urls() {}

  /** A URL without its scheme, host, query and fragment. */
  static String path(String url) {
    return without(HOST, without(QUERY, url));
  }

  /** The last segment of a path that is more than a variable, or the empty text. */
  static String lastSegment(String path) {
    return without(FOLDERS, without(TRAILING_SLASHES, VARIABLE.matcher(path).replaceAll("")));
  }

  static String join(String base, String more) {
    if (base.isEmpty() || more.isEmpty()) {
      return base + more;
    }
    return without(TRAILING_SLASHES, base) + "/" + without(LEADING_SLASHES, more);
  }

  /**
   * The expression that spells a URL out: the value itself, or what a builder's function returns.
   */
  static List<Value> spelling(Value url) {
    return url.is(Kind.LAMBDA)
        ? url.functions("apply").stream().flatMap(frame -> frame.returns().stream()).toList()
        : List.of(url);
  }

  /** The query parameters whose values are put into a URL by concatenation, template or builder. */
  static List<Parts.Entry> parameters(Value url, List<Value> variables, Value call) {
    List<Parts.Entry> found = new ArrayList<>();
    addParameters(url, call, found, new HashSet<>());
    if (!variables.isEmpty()) {
      url.texts().forEach(template -> addFilled(template, variables, call, found));
    }
    return found;
  }

  /** The values through which the end of a URL's path comes, in the order in which they are met. */
  static List<Value> tail(Value url) {
    Set<Value> route = new LinkedHashSet<>();
    List<Value> open = List.of(url);
    while (!open.isEmpty()) {
      url.program().budget().step();
      open.forEach(value -> route.addAll(value.lineage().values()));
      route.addAll(open);
      open =
          open.stream()
              .flatMap(value -> value.origins().stream())
              .distinct()
              .flatMap(origin -> Stream.ofNullable(endOfPath(origin)))
              .filter(end -> !route.contains(end))
              .toList();
    }
    return List.copyOf(route);
  }

  /** The operand that ends the path, unless that is written here or is only an id. */
  private static @Nullable Value endOfPath(Value origin) {
    List<Value> parts = Parts.builtFrom(origin);
    if (parts.isEmpty() && origin.isCall()) {
      return origin.receiver() != null && !origin.receiver().is(Kind.THIS)
          ? origin.receiver()
          : null;
    }
    Value last = null;
    String before = "";
    for (Value part : parts) {
      String text = part.constant() instanceof String constant ? constant : "";
      if (text.startsWith("?") || text.startsWith("&")) {
        break;
      }
      boolean isId = text.isEmpty() && before.endsWith("/") && !isNamedAsPath(part);
      last = isId ? null : part;
      before = text;
      if (text.contains("?")) {
        break;
      }
    }
    return last;
  }

  private static boolean isNamedAsPath(Value part) {
    return Words.hasAny(part.name(), part.program().models().words("path-name"));
  }

  private static void addParameters(
      Value url, Value call, List<Parts.Entry> found, Set<Value> seen) {
    url.entries().stream()
        .filter(entry -> entry.name() != null && entry.key() != null)
        .forEach(found::add);
    for (Value origin : url.origins()) {
      // A URL that is rebuilt from itself has the same origins at every level.
      if (!seen.add(origin)) {
        continue;
      }
      List<Value> parts = url.lineage().contentsOf(origin);
      if (origin.is("formats") && !parts.isEmpty()) {
        List<Value> values = parts.subList(1, parts.size());
        parts.get(0).texts().forEach(template -> addFilled(template, values, call, found));
        continue;
      }
      String name = null;
      for (Value part : parts) {
        if (name != null) {
          found.add(new Parts.Entry(name, null, part, call));
        } else if (!part.is(Kind.LITERAL)) {
          addParameters(part, call, found, seen);
        }
        name = part.constant() instanceof String text ? openParameter(text) : null;
      }
    }
  }

  private static void addFilled(
      String template, List<Value> values, Value call, List<Parts.Entry> found) {
    boolean byName =
        values.size() == 1 && call.program().isSubtype(values.get(0).type(), "java.util.Map");
    Matcher placeholder = PLACEHOLDER.matcher(template);
    for (int i = 0; placeholder.find() && (byName || i < values.size()); i++) {
      String name = openParameter(template.substring(0, placeholder.start()));
      if (name != null) {
        List<Value> filled =
            byName
                ? values.get(0).stored(Objects.requireNonNullElse(placeholder.group(1), name))
                : List.of(values.get(i));
        filled.forEach(value -> found.add(new Parts.Entry(name, null, value, call)));
      }
    }
  }

  /** The name of the parameter whose value would come next, or null. */
  private static @Nullable String openParameter(String text) {
    Matcher parameter = OPEN_PARAMETER.matcher(text);
    return parameter.find() ? parameter.group(1) : null;
  }

  private static String without(Pattern part, String text) {
    return part.matcher(text).replaceFirst("");
  }
}
