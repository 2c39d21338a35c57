package dev.faultline.report.harm;

import dev.faultline.Harm;
import dev.faultline.facts.harm.Mitigation;
import dev.faultline.program.Words;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import dev.faultline.source.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Ranks a verdict by its rule, by what its trace touches, and by when and where its code runs. */
public final class Ranks {
  private final Models models;
  private final Set<Mitigation> mitigations;
  private final Path root;

  private record Discount(int steps, String clause) {}

  public Ranks(Models models, List<Mitigation> mitigations, Path root) {
    this.mitigations = Set.copyOf(mitigations);
    this.models = models;
    this.root = root;
  }

  public Rank of(Verdict verdict) {
    RuleHarms.Row row = RuleHarms.of(verdict.rule());
    Optional<String> money = row.reachesMoney() ? moneyWord(verdict) : Optional.empty();
    // A credential that is written down leaks from a test as it does from live code.
    boolean example =
        !verdict.rule().equals("fixture-real-credential") && isExample(verdict.place());
    Harm harm = money.isPresent() ? Harm.MONEY : row.harm();
    Discount discount = discount(verdict, harm);
    String reason =
        row.consequence()
            + money.map(word -> ", in code that handles money ('" + word + "')").orElse("")
            + discount.clause()
            + (example ? ". This is example or test code." : ".");
    return new Rank(example, harm, discount.steps(), RuleHarms.ROWS.indexOf(row), reason);
  }

  private Discount discount(Verdict verdict, Harm harm) {
    if (verdict.debugOnly()) {
      return new Discount(3, ", but only at debug level");
    }
    // A failure's body is what people need in the log. A credential never is.
    if (harm == Harm.EXPOSURE && has(verdict, Mitigation.Reason.ON_FAILURE)) {
      return new Discount(2, ", but only after a failure");
    }
    // Where money is at stake, a setting is too little to rely on.
    if (harm != Harm.MONEY
        && verdict.rule().startsWith("retry-")
        && has(verdict, Mitigation.Reason.OPEN_ATTEMPTS)) {
      return new Discount(2, ", but the number of attempts is not known");
    }
    return new Discount(0, "");
  }

  private boolean has(Verdict verdict, Mitigation.Reason reason) {
    return mitigations.contains(new Mitigation(verdict.place(), reason));
  }

  /** From the request or table that the message names, or the methods on the way there. */
  private Optional<String> moneyWord(Verdict verdict) {
    // A mail that is sent twice costs no money, even in a payment's callback.
    if (Words.hasAny(verdict.subject(), models.words("no-money-word"))) {
      return Optional.empty();
    }
    List<String> names = new ArrayList<>(List.of(verdict.message(), memberOf(verdict.place())));
    verdict.trace().hops().forEach(hop -> names.add(memberOf(hop.place())));
    return names.stream().flatMap(this::moneyWordsIn).findFirst();
  }

  private Stream<String> moneyWordsIn(String name) {
    List<String> words = Words.of(name);
    return models.role("money-word").stream()
        .filter(model -> words.contains(wordOf(model)))
        .filter(model -> model.list("unless").stream().noneMatch(words::contains))
        .map(Ranks::wordOf);
  }

  private static String wordOf(Model model) {
    return model.signature().toString();
  }

  /** The class and the method, without the package and the parameters. */
  private static String memberOf(Place place) {
    String member = place.member().split("\\(", 2)[0];
    return member.substring(member.lastIndexOf('.') + 1);
  }

  private boolean isExample(Place place) {
    List<String> words = models.words("example-word");
    List<String> name = Words.of(place.file().name().replaceFirst("\\.java$", ""));
    return (name.size() > 1 && words.contains(name.get(name.size() - 1)))
        || tellingFolders(place.file().path()).anyMatch(folder -> Words.hasAny(folder, words));
  }

  /** The folders below the root, up to a package such as {@code com.example.demo} of a template. */
  private Stream<String> tellingFolders(Path file) {
    List<String> folders = new ArrayList<>();
    if (file.startsWith(root)) {
      root.relativize(file).forEach(part -> folders.add(part.toString()));
      folders.remove(folders.size() - 1);
    }
    for (int i = 1; i < folders.size(); i++) {
      if (List.of("com", "org", "net", "io").contains(folders.get(i - 1))
          && models.words("example-word").contains(folders.get(i))) {
        return folders.stream().limit(i);
      }
    }
    return folders.stream();
  }
}
