package dev.faultline.fix;

import dev.faultline.Edit;
import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Edits that go together, and the findings that ask for them. */
record Mend(List<Edit> edits, List<Entry> entries) {
  /** One for each different set of edits among the findings that count. */
  static List<Mend> in(Report report) {
    return report.active().stream()
        .filter(entry -> !entry.finding().edits().isEmpty())
        .collect(
            Collectors.groupingBy(
                entry -> entry.finding().edits(), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(each -> new Mend(each.getKey(), each.getValue()))
        .toList();
  }

  List<Path> files() {
    return edits.stream().map(Edit::file).distinct().toList();
  }
}
