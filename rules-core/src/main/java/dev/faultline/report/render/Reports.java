package dev.faultline.report.render;

import dev.faultline.FaultlineException;
import dev.faultline.Format;
import dev.faultline.report.AtomicFiles;
import dev.faultline.report.Report;
import dev.faultline.source.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Renders a report in any format. */
public final class Reports {
  private static final Map<Format, String> FILE_NAMES =
      new TreeMap<>(
          Map.of(
              Format.HTML, "report.html",
              Format.SARIF, "report.sarif",
              Format.MARKDOWN, "report.md",
              Format.JSON, "report.json",
              Format.GITLAB, "gl-code-quality.json"));

  private Reports() {}

  public static String render(Report report, Format format) {
    return switch (format) {
      case TEXT -> TextReport.render(report, Palette.PLAIN);
      case JSON -> JsonReport.render(report);
      case SARIF -> SarifReport.render(report);
      case HTML -> HtmlReport.render(report);
      case MARKDOWN -> MarkdownReport.render(report);
      case GITLAB -> GitLabReport.render(report);
    };
  }

  public static void write(Report report, Format format, Path file) {
    AtomicFiles.write(file, render(report, format));
  }

  /** Writes every format but text into a folder. */
  public static void writeAll(Report report, Path folder) {
    Workers.forEachLarge(
        List.copyOf(FILE_NAMES.entrySet()),
        file -> write(report, file.getKey(), folder.resolve(file.getValue())));
  }

  /** Deletes what {@link #writeAll} wrote into a folder. */
  public static void deleteAll(Path folder) {
    for (String name : FILE_NAMES.values()) {
      try {
        Files.deleteIfExists(folder.resolve(name));
      } catch (IOException e) {
        throw new FaultlineException("Cannot replace " + folder.resolve(name) + ": " + e, e);
      }
    }
  }
}
