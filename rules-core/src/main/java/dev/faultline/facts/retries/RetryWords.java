package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Models;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tests names against the word lists of the models. */
public final class RetryWords {
  private final Models models;
  private final Map<String, Set<String>> joinedByRole = new HashMap<>();
  private final Map<List<String>, Boolean> said = new HashMap<>();

  private RetryWords(Observations observations) {
    this.models = observations.program().models();
  }

  public static RetryWords in(Observations observations) {
    return observations.shared(RetryWords.class, RetryWords::new);
  }

  /** Whether some of a name's whole words are in a role's list. */
  public boolean says(String name, String role) {
    return said.computeIfAbsent(List.of(name, role), key -> Words.hasAny(name, models.words(role)));
  }

  /** Whether a whole name, in any spelling, is in a role's list. */
  public boolean is(String name, String role) {
    return joinedByRole
        .computeIfAbsent(
            role, key -> models.words(role).stream().map(Words::joined).collect(Collectors.toSet()))
        .contains(Words.joined(name));
  }

  /** Whether a number or text is one of a role's codes. The sign counts, letter case does not. */
  public boolean isCode(Object constant, String role) {
    return models.words(role).stream().anyMatch(constant.toString()::equalsIgnoreCase);
  }
}
