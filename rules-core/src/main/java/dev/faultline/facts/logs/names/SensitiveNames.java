package dev.faultline.facts.logs.names;

import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads names by the word lists of the models. */
public final class SensitiveNames {
  private static final String HARMLESS_NAME = "harmless-name";

  private final Map<String, Model> sensitive = new HashMap<>();
  private final Map<String, Set<String>> lists = new HashMap<>();
  private final Map<String, Optional<Model>> matches = new HashMap<>();
  private final Map<String, List<String>> wordsByName = new HashMap<>();
  private final Models models;

  public SensitiveNames(Models models) {
    this.models = models;
    for (String role : List.of("content-name", "device-name", "secret-name", HARMLESS_NAME)) {
      models.role(role).forEach(model -> sensitive.put(phraseOf(model), model));
    }
  }

  /** What a name says by itself, or null. */
  public @Nullable Label label(String name) {
    return label(name, () -> "");
  }

  /** What a name says inside a class and method whose names {@code surroundings} gives. */
  public @Nullable Label label(String name, Supplier<String> surroundings) {
    Model model = matches.computeIfAbsent(name, this::match).orElse(null);
    if (model == null || model.role().equals(HARMLESS_NAME)) {
      return null;
    }
    List<String> near = model.list("near");
    List<String> unless = model.list("unless-near");
    return (near.isEmpty() || Words.hasAny(name + " " + surroundings.get(), near))
            && (unless.isEmpty() || !Words.hasAny(name + " " + surroundings.get(), unless))
        ? new Label(sensitivityOf(model), name, model.flag("ambiguous"))
        : null;
  }

  /**
   * What a vague name such as {@code key} stands for, if {@code hint} ends in its full name, such
   * as "reset key" or {@code findByResetKey}.
   */
  @Nullable Label completed(String vagueName, String hint) {
    List<String> words = wordsOf(hint);
    String last = words.isEmpty() ? "" : words.get(words.size() - 1);
    // A script without spaces has no word boundaries, so any ending may be the name.
    boolean unspaced = !last.isEmpty() && Character.isIdeographic(last.charAt(0));
    Model model = ending(unspaced ? List.of(last.split("", -1)) : words);
    if (model == null
        || model.role().equals(HARMLESS_NAME)
        || model.flag("ambiguous")
        || !model.list("near").isEmpty()) {
      return null;
    }
    boolean fits = unspaced || phraseOf(model).endsWith(Words.joined(vagueName));
    return fits ? new Label(sensitivityOf(model), vagueName, false) : null;
  }

  public boolean isSecret(String name) {
    Label label = label(name);
    return label != null && label.sensitivity().isSecret();
  }

  /** Whether a name is one word of a role's list. */
  public boolean is(String name, String role) {
    return list(role).contains(name.toLowerCase(Locale.ROOT));
  }

  /** Whether any word of a name is in a role's list. */
  public boolean has(String name, String role) {
    return wordsOf(name).stream().anyMatch(list(role)::contains);
  }

  public boolean startsWith(String name, String role) {
    return wordsOf(name).stream().limit(1).anyMatch(list(role)::contains);
  }

  /** Whether a name stands for an id, a type, a date or the like. */
  public boolean isHarmless(String name) {
    List<String> words = subjectOf(name);
    return !words.isEmpty()
        && list("harmless-word").contains(words.get(words.size() - 1))
        && label(name) == null;
  }

  public boolean endsWith(String name, String role) {
    List<String> words = wordsOf(name);
    return !words.isEmpty() && list(role).contains(words.get(words.size() - 1));
  }

  /** Whether a name would be a secret's but for a word such as "page" or "hashed". */
  public boolean isDisarmed(String name) {
    List<String> words = subjectOf(name);
    return words.size() > 1 && label(name) == null && isSecret(words.get(words.size() - 1));
  }

  /** Whether a name stands for an account, an address, a message's key or the like. */
  public boolean grantsNothing(String name) {
    return matches
        .computeIfAbsent(name, this::match)
        .map(model -> model.role().equals(HARMLESS_NAME))
        .orElseGet(() -> endsWith(name, "account-word") || endsWith(name, "address-word"));
  }

  /** Whether a text is there to stand in for hidden characters. */
  public boolean isMask(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    return list("mask-text").stream().anyMatch(lower::contains);
  }

  private Optional<Model> match(String name) {
    List<String> words = subjectOf(name);
    for (int end = words.size(); end > 0; end--) {
      Model model = ending(words.subList(0, end));
      String last = words.get(end - 1);
      if (model != null || !(is(last, "neutral-word") || Character.isDigit(last.charAt(0)))) {
        return Optional.ofNullable(model);
      }
    }
    return Optional.empty();
  }

  /** The longest sensitive name that the words end in, unless one before it makes it harmless. */
  private @Nullable Model ending(List<String> words) {
    for (int start = 0; start < words.size(); start++) {
      Model model = sensitive.get(String.join("", words.subList(start, words.size())));
      if (model != null) {
        List<String> before = words.subList(Math.max(0, start - 2), start);
        return before.stream().anyMatch(list("harmless-qualifier")::contains) ? null : model;
      }
    }
    return null;
  }

  private List<String> subjectOf(String name) {
    List<String> words = wordsOf(name);
    for (int i = 1; i < words.size() - 1; i++) {
      if (is(words.get(i), "relation-word")) {
        return words.subList(0, i);
      }
    }
    return words;
  }

  private List<String> wordsOf(String name) {
    return wordsByName.computeIfAbsent(name, Words::of);
  }

  private Set<String> list(String role) {
    return lists.computeIfAbsent(
        role,
        key ->
            models.words(role).stream()
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet()));
  }

  private static String phraseOf(Model model) {
    return Words.joined(model.signature().toString());
  }

  private static Sensitivity sensitivityOf(Model model) {
    String kind =
        model.role().equals("device-name")
            ? "device"
            : model.text("part", model.text("kind", "token"));
    return Sensitivity.valueOf(kind.toUpperCase(Locale.ROOT));
  }
}
