package dev.faultline.facts.callbacks.gates;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.endpoints.Descriptors;
import dev.faultline.facts.callbacks.storage.XmlFiles;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.parse.Kind;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.source.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says whether a filter or interceptor is put in front of an endpoint. */
final class FilterRegistrations {
  private final Observations observations;
  private final Program program;
  private final List<Value> calls;
  private final Map<Value, Set<ClassDef>> registered = new HashMap<>();

  FilterRegistrations(Observations observations) {
    this.observations = observations;
    this.program = observations.program();
    this.calls =
        new ArrayList<>(
            CallbackWords.callsListed(
                program, "filter-paths", "filter-skipped-paths", "filter-registration"));
    calls.addAll(program.calls("filter-mapping"));
  }

  PathCover cover(Method filter, EndpointPaths paths) {
    ClassDef type = filter.owner();
    boolean intercepts =
        Objects.requireNonNull(filter.model("request-filter")).flag("needs-registration");
    List<Value> own =
        calls.stream()
            .filter(call -> paths.isBeside(call.place()) && registeredBy(call).contains(type))
            .toList();
    PathCover declared = own.isEmpty() ? declaredCover(type, intercepts, paths) : PathCover.YES;
    return own.stream()
        .collect(Collectors.groupingBy(call -> call.frame().method().declared()))
        .values()
        .stream()
        .map(inOneMethod -> coverBy(inOneMethod, !intercepts, paths))
        .reduce(PathCover::or)
        .orElse(declared);
  }

  private static PathCover coverBy(List<Value> calls, boolean servletStyle, EndpointPaths paths) {
    List<Value> included = new ArrayList<>();
    List<Value> excluded = new ArrayList<>();
    for (Value call : calls) {
      List<Value> patterns =
          call.arguments().stream()
              .filter(argument -> !argument.isNullLiteral() && argument.type().source() == null)
              .toList();
      if (CallbackWords.lists(call, "filter-paths")) {
        included.addAll(call.arguments());
      } else if (CallbackWords.lists(call, "filter-skipped-paths")) {
        excluded.addAll(call.arguments());
      } else if (call.is("filter-mapping")) {
        patterns.forEach(
            pattern -> (pattern.equals(call.argument(0)) ? included : excluded).add(pattern));
      }
    }
    return (included.isEmpty() ? PathCover.YES : paths.pickedBy(included, servletStyle))
        .and(paths.pickedBy(excluded, servletStyle).not());
  }

  /** By an annotation or a descriptor. A filter that is a bean and no more sees every request. */
  private PathCover declaredCover(ClassDef filter, boolean intercepts, EndpointPaths paths) {
    Annotation mapping = filter.annotationIn("endpoint-path");
    List<String> patterns =
        new ArrayList<>(
            mapping == null ? List.of() : mapping.texts("value", "urlPatterns", "patterns"));
    boolean described = false;
    for (XmlElement root : XmlFiles.in(observations).holding(filter.name()).values()) {
      described = true;
      patterns.addAll(Descriptors.urlPatterns(root, "filter", filter.name()));
    }
    if (!patterns.isEmpty()) {
      return paths.pickedByAny(patterns, true);
    }
    if (described || (intercepts && isMentionedElsewhere(filter))) {
      return PathCover.open(filter.place(), "the paths for which " + filter + " is registered");
    }
    List<Type> bound = paths.endpoint().annotations().stream().map(Annotation::type).toList();
    return PathCover.of(
        !intercepts
            && filter.annotations().stream()
                .filter(FilterRegistrations::isBinding)
                .map(Annotation::type)
                .allMatch(bound::contains));
  }

  private boolean isMentionedElsewhere(ClassDef filter) {
    return program.filesMentioning(filter.simpleName()).stream()
            .anyMatch(file -> !file.equals(filter.file()))
        && calls.stream()
            .anyMatch(
                call ->
                    CallbackWords.lists(call, "filter-registration")
                        && registeredBy(call).isEmpty());
  }

  private static boolean isBinding(Annotation annotation) {
    ClassDef declaration = annotation.type().source();
    return declaration != null && declaration.annotationIn("filter-binding") != null;
  }

  /** The filters that a call is given, or that the registration on which it is made holds. */
  private Set<ClassDef> registeredBy(Value call) {
    return registered.computeIfAbsent(
        call,
        key ->
            registering(call).stream()
                .flatMap(link -> link.arguments().stream())
                .flatMap(
                    argument ->
                        Stream.concat(
                            Stream.of(argument), argument.lineageEverywhere().origins().stream()))
                .map(
                    value ->
                        value.is(Kind.CLASS_LITERAL)
                            ? value.namedClass().source()
                            : value.type().source())
                .filter(Objects::nonNull)
                .flatMap(type -> type.lineage().stream())
                .collect(Collectors.toSet()));
  }

  /**
   * The calls that may be given the filter: the nearest in a chain, or those on a registration's
   * variable.
   */
  private static List<Value> registering(Value link) {
    if (CallbackWords.lists(link, "filter-registration") || link.is("filter-mapping")) {
      return List.of(link);
    }
    Value before = link.receiver();
    if (before != null) {
      return registering(before);
    }
    return link.origins().stream()
        .flatMap(
            made ->
                made.is(Kind.NEW)
                    ? Stream.concat(Stream.of(made), made.uses().stream())
                    : made.receiver() == null ? Stream.of(made) : registering(made).stream())
        .toList();
  }
}
