package dev.faultline.facts.defaults;

import dev.faultline.facts.Trace;
import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules' own conclusion that a request meets a client's unsafe default.
 *
 * @param gap what leaves that open; null if it is sure
 */
public record LeftAtDefault(
    ExposedClient client, ClientUse use, String message, @Nullable Gap gap) {
  private static final Comparator<Place> IN_SOURCE_ORDER =
      Comparator.comparing((Place place) -> place.file().path())
          .thenComparingInt(place -> place.span().line());
  private static final Comparator<LeftAtDefault> ORDER =
      Comparator.comparing((LeftAtDefault each) -> !each.isSure())
          .thenComparing(
              each -> each.use.sites().stream().reduce(each.use.place(), (outer, inner) -> inner),
              IN_SOURCE_ORDER)
          .thenComparing(
              each -> each.use.sites().stream().findFirst().orElse(each.use.place()),
              IN_SOURCE_ORDER)
          .thenComparing(each -> each.gap == null ? "" : each.gap.cause());

  public static LeftAtDefault surely(String ruleId, String library, ClientUse use, String message) {
    return new LeftAtDefault(new ExposedClient(ruleId, use.place(), library), use, message, null);
  }

  public static LeftAtDefault perhaps(
      String ruleId, String library, ClientUse use, String message, Gap gap) {
    return new LeftAtDefault(new ExposedClient(ruleId, use.place(), library), use, message, gap);
  }

  /** Of the conclusions about one client, the one that speaks for all. */
  public static LeftAtDefault first(List<?> conclusions) {
    return sorted(conclusions).findFirst().orElseThrow();
  }

  public boolean isSure() {
    return gap == null;
  }

  /** The way to this request, and then the other writes that share its verdict. */
  public Trace trace(List<?> conclusions) {
    List<Trace.Hop> hops = new ArrayList<>(use.trace().hops());
    Set<Place> named = new HashSet<>(hops.stream().map(Trace.Hop::place).toList());
    sorted(conclusions)
        .filter(other -> other.use.isWrite())
        .forEach(
            other ->
                other.use.sites().stream()
                    .filter(named::add)
                    .forEach(
                        site ->
                            hops.add(new Trace.Hop(site, "also sends " + other.use.request()))));
    return new Trace(List.copyOf(hops));
  }

  private static Stream<LeftAtDefault> sorted(List<?> conclusions) {
    return conclusions.stream().map(LeftAtDefault.class::cast).sorted(ORDER);
  }
}
