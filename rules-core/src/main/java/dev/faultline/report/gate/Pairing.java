package dev.faultline.report.gate;

import dev.faultline.report.Entry;
import dev.faultline.report.Identity;
import dev.faultline.report.Notice;
import java.nio.file.Files;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Pairs today's verdicts with earlier ones, one to one, so that a second copy of an old fault is
 * left over. A finding can turn undecided and stay old; an undecided site that turns into a finding
 * is new.
 */
final class Pairing {
  private static final int FORKS_NAMED = 8;
  private static final Pattern SECRET_NAME = Pattern.compile("\\w+`");

  private final List<Entry> today;

  /** By instance: the entries that show one fault share theirs, and equal copies do not. */
  private final IdentityHashMap<Identity, Identity> earlierOf = new IdentityHashMap<>();

  private final List<Identity> unpaired = new ArrayList<>();
  private final Renames renames = new Renames();

  Pairing(List<Entry> today, List<Identity> earlier) {
    this.today = today;
    Map<Boolean, List<Identity>> undecided =
        earlier.stream().collect(Collectors.partitioningBy(Identity::undecided));
    List<Identity> findingsLeft = pairAll(undecided.getOrDefault(false, List.of()), false);
    unpaired.addAll(pairAll(undecided.getOrDefault(true, List.of()), true));
    unpaired.addAll(pairAll(findingsLeft, true));
  }

  /** Today's entries that are not new. */
  Set<Entry> old() {
    Set<Entry> old = Collections.newSetFromMap(new IdentityHashMap<>());
    today.stream().filter(entry -> isPaired(entry) && !hasGrown(entry)).forEach(old::add);
    return old;
  }

  /** The earlier verdicts that have no counterpart today. */
  List<Identity> unpaired() {
    return unpaired;
  }

  /** What was accepted of today's verdicts: each as it is now, unless it has grown. */
  List<Identity> accepted() {
    return faultsOf(today).stream()
        .filter(this::isPaired)
        .map(entry -> hasGrown(entry) ? earlier(entry) : entry.identity())
        .toList();
  }

  /** Says why a finding that looks accepted counts. {@code before} is, say, "in the baseline". */
  List<Notice> growth(String before) {
    List<Notice> notices = new ArrayList<>();
    for (Entry entry : today) {
      Identity id = entry.identity();
      if (isPaired(entry) && hasGrown(entry) && !id.undecided()) {
        List<String> forks = id.context().forks();
        notices.add(
            new Notice(
                entry.location().file(),
                entry.location().line(),
                "This %s finding counts because %s paths lead to it now, and %s %s. See %s%s."
                    .formatted(
                        id.rule(),
                        id.paths(),
                        earlier(entry).paths(),
                        before,
                        String.join(", ", forks.subList(0, Math.min(forks.size(), FORKS_NAMED))),
                        forks.size() > FORKS_NAMED ? " and more" : "")));
      }
    }
    return notices;
  }

  /** One entry for each fault. */
  static List<Entry> faultsOf(List<Entry> entries) {
    Set<Identity> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    return entries.stream().filter(entry -> seen.add(entry.identity())).toList();
  }

  /** Pairs from the closest likeness to the loosest, and returns the earlier ones that are left. */
  private List<Identity> pairAll(List<Identity> earlier, boolean undecided) {
    List<Entry> open =
        faultsOf(today).stream()
            .filter(entry -> entry.identity().undecided() == undecided)
            .toList();
    BiPredicate<Identity, Entry> always = (id, entry) -> true;
    BiPredicate<Identity, Entry> fileIsGone = (id, entry) -> Files.notExists(id.file());
    List<Identity> left = earlier;
    left = pair(left, open, id -> key(id, id.file(), id.member(), id.subject(), id.code()), always);
    left = pair(left, open, id -> key(id, id.file(), id.member(), id.subject()), always);
    left =
        pair(
            left,
            open,
            id -> key(id, id.file().getFileName(), id.member(), id.subject()),
            fileIsGone);
    left =
        pair(
            left,
            open,
            id -> key(id, id.file(), Renames.withoutMethod(id.subject())),
            renames::explain);
    left = pair(left, open, id -> key(id, id.file(), id.member(), id.code()), Pairing::isReworded);
    // The class was renamed, or moved to another package.
    return pair(
        left,
        open,
        id -> key(id, Renames.withoutClass(id.member()), id.subject(), id.code()),
        fileIsGone.and((id, entry) -> id.member().contains("#")));
  }

  private List<Identity> pair(
      List<Identity> earlier,
      List<Entry> open,
      Function<Identity, String> key,
      BiPredicate<Identity, Entry> fits) {
    Map<String, Deque<Entry>> waiting = new HashMap<>();
    // Of equal copies, those with more paths pair first, so that none seems to have grown.
    open.stream()
        .filter(entry -> !isPaired(entry))
        .sorted(Comparator.comparingInt(entry -> -entry.identity().paths()))
        .forEach(
            entry ->
                waiting
                    .computeIfAbsent(key.apply(entry.identity()), any -> new ArrayDeque<>())
                    .add(entry));
    List<Identity> left = new ArrayList<>();
    for (Identity id :
        earlier.stream().sorted(Comparator.comparingInt(id -> -id.paths())).toList()) {
      Deque<Entry> candidates = waiting.getOrDefault(key.apply(id), new ArrayDeque<>());
      Optional<Entry> match = candidates.stream().filter(entry -> fits.test(id, entry)).findFirst();
      if (match.isPresent()) {
        candidates.remove(match.get());
        earlierOf.put(match.get().identity(), id);
      } else {
        left.add(id);
      }
    }
    return left;
  }

  /** A baseline without counts may name only the first of the secrets that a statement logs. */
  private static boolean isReworded(Identity earlier, Entry entry) {
    return earlier.paths() == Identity.UNCOUNTED
        && SECRET_NAME
            .matcher(earlier.subject())
            .results()
            .anyMatch(name -> entry.identity().subject().contains(name.group()));
  }

  private boolean isPaired(Entry entry) {
    return earlierOf.containsKey(entry.identity());
  }

  private boolean hasGrown(Entry entry) {
    return entry.identity().hasMorePathsThan(earlier(entry));
  }

  private Identity earlier(Entry entry) {
    return Objects.requireNonNull(earlierOf.get(entry.identity()));
  }

  /** Normalised, since file systems differ in how they spell an accented letter. */
  private static String key(Identity id, @Nullable Object... parts) {
    String joined = Arrays.stream(parts).map(String::valueOf).collect(Collectors.joining("\0"));
    return Normalizer.normalize(id.rule() + "\0" + joined, Normalizer.Form.NFC);
  }
}
