package dev.faultline.facts.responses;

import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says cheaply what a method's constants speak of. An SDK has thousands of callers of one request,
 * and working out the address for each would take longer than all else.
 */
final class Mentions {
  private static final int MAX_DEPTH = 2;
  private static final List<String> FILE_ROLES =
      List.of(
          "file-extension", "file-media-word", "text-media-word", "download-word", "file-endpoint");
  private static final Pattern PATH = Pattern.compile("/\\p{Alpha}");

  private final Vocabulary vocabulary;
  private final Set<String> fileWords = new HashSet<>(Set.of("file"));
  private final Map<Method, Topics> topics = new HashMap<>();

  private record Topics(boolean file, boolean path) {}

  Mentions(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    FILE_ROLES.stream()
        .flatMap(role -> vocabulary.entries(role).stream())
        .map(Words::of)
        .forEach(
            words ->
                fileWords.add(Collections.max(words, Comparator.comparingInt(String::length))));
  }

  /** False if no caller above a request's own method can have made it ask for a file. */
  boolean callersMayAskForFile(Value request) {
    return request.surroundings().stream()
        .map(around -> around.frame().method())
        .filter(method -> method != request.frame().method())
        .anyMatch(method -> topicsOf(method).file());
  }

  /** Whether a method spells out a path and takes none, so that its callers add none. */
  boolean choosesPath(Method method) {
    return topicsOf(method).path()
        && method.frame().parameters().stream()
            .noneMatch(parameter -> vocabulary.occursIn("path-name", parameter.name()));
  }

  private Topics topicsOf(Method method) {
    return topics.computeIfAbsent(
        method,
        key -> {
          List<String> texts = new ArrayList<>();
          collect(method.frame(), MAX_DEPTH, texts);
          return new Topics(
              texts.stream().anyMatch(text -> !Collections.disjoint(Words.of(text), fileWords)),
              texts.stream().anyMatch(text -> PATH.matcher(text).find()));
        });
  }

  /** Adds a frame's literals, and those of the constants and text helpers that it uses. */
  private static void collect(Frame frame, int depth, List<String> texts) {
    for (Value value : frame.values()) {
      if (value.is(Kind.LITERAL)
          || value.is(Kind.FIELD)
          || (value.is(Kind.NAME) && value.name().contains("_"))) {
        texts.add(value.name());
      }
      if (value.is(Kind.LAMBDA)) {
        value.functions("apply").forEach(lambda -> collect(lambda, depth, texts));
      }
      Method source = depth == 0 ? null : sourceOfText(value);
      if (source != null) {
        collect(source.frame(), depth - 1, texts);
      }
    }
  }

  private static @Nullable Method sourceOfText(Value value) {
    if (value.is(Kind.NAME) || value.is(Kind.FIELD)) {
      Field field = value.field();
      return field == null ? null : field.initializer();
    }
    Method method =
        value.is(Kind.CALL) && value.node().child(0).is(Kind.THIS) ? value.method() : null;
    return method != null && method.hasBody() ? method : null;
  }
}
