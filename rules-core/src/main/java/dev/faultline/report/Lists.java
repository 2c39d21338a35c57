package dev.faultline.report;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Joins the lists of several reports. */
final class Lists {
  private Lists() {}

  static <P, T> List<T> union(List<P> parts, Function<P, List<T>> items, Comparator<T> order) {
    return parts.stream().map(items).flatMap(List::stream).distinct().sorted(order).toList();
  }
}
