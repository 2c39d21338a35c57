package dev.faultline.report.gate;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.FaultlineException;
import dev.faultline.report.AtomicFiles;
import dev.faultline.report.Identity;
import dev.faultline.report.Json;
import dev.faultline.report.Root;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** The baseline on disk: sorted JSON with one finding a line, so that it diffs and merges well. */
final class BaselineFile {
  private static final int VERSION = 1;
  private static final String FINDINGS = "findings";

  /** A list of its own, so that a release that does not know it takes no entry for a finding. */
  private static final String UNDECIDED = "undecided";

  private static final Comparator<Row> ORDER =
      Comparator.comparing(Row::file)
          .thenComparing(Row::member)
          .thenComparing(Row::rule)
          .thenComparing(Row::subject)
          .thenComparing(Row::code)
          .thenComparingInt(Row::paths);
  private static final JsonMapper READER =
      JsonMapper.builder()
          // Deleting the last finding by hand or in a merge leaves a comma.
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final Path path;

  /** An {@link Identity} whose file is relative to the root. */
  record Row(
      String file,
      String member,
      String rule,
      String subject,
      String code,
      boolean undecided,
      int paths) {
    static Row of(Identity id, Path root) {
      return new Row(
          Root.relative(root, id.file()),
          id.member(),
          id.rule(),
          id.subject(),
          id.code(),
          id.undecided(),
          id.paths());
    }

    Identity identity(Path root) {
      try {
        return new Identity(
            root.resolve(file).normalize(),
            rule,
            member,
            subject,
            code,
            undecided,
            paths,
            Identity.Context.NONE);
      } catch (InvalidPathException e) {
        throw new FaultlineException(
            "The baseline names a file that this system cannot: " + file + ". Is the locale UTF-8?",
            e);
      }
    }
  }

  private BaselineFile(Path path) {
    this.path = path;
  }

  static List<Row> read(Path path) {
    return new BaselineFile(path).rows();
  }

  static void write(Path path, List<Row> rows) {
    List<Row> undecided = rows.stream().filter(Row::undecided).toList();
    AtomicFiles.write(
        path,
        "{\n  \"version\": "
            + VERSION
            + list(FINDINGS, rows.stream().filter(row -> !row.undecided()).toList())
            + (undecided.isEmpty() ? "" : list(UNDECIDED, undecided))
            + "\n}\n");
  }

  private static String list(String name, List<Row> rows) {
    return rows.stream()
        .sorted(ORDER)
        .map(row -> "\n    " + line(row))
        .collect(Collectors.joining(",", ",\n  \"" + name + "\": [", "\n  ]"));
  }

  private static String line(Row row) {
    ObjectNode json =
        Json.object()
            .put("file", row.file())
            .put("member", row.member())
            .put("rule", row.rule())
            .put("subject", row.subject())
            .put("code", row.code());
    return Json.compact(row.paths() == Identity.UNCOUNTED ? json : json.put("paths", row.paths()));
  }

  private List<Row> rows() {
    JsonNode json = parse();
    if (json.isMissingNode()) {
      throw corrupt("it is empty");
    }
    JsonNode version = json.path("version");
    if (version.isIntegralNumber() && version.doubleValue() > VERSION) {
      throw new FaultlineException(
          "The baseline %s has version %s, and this Faultline reads version %s. Upgrade Faultline."
              .formatted(path, version, VERSION));
    }
    if (!version.isNumber() || version.doubleValue() != VERSION) {
      throw corrupt("it needs \"version\": " + VERSION);
    }
    List<Row> rows = rows(json, FINDINGS);
    if (json.has(UNDECIDED)) {
      rows.addAll(rows(json, UNDECIDED));
    }
    return rows;
  }

  private List<Row> rows(JsonNode json, String list) {
    if (!json.path(list).isArray()) {
      throw corrupt("it has no list \"" + list + "\"");
    }
    boolean undecided = list.equals(UNDECIDED);
    List<Row> rows = new ArrayList<>();
    for (JsonNode entry : json.path(list)) {
      String name = (undecided ? "undecided site " : "finding ") + (rows.size() + 1);
      JsonNode paths = entry.path("paths");
      if (!paths.isMissingNode() && !(paths.canConvertToExactIntegral() && paths.intValue() > 0)) {
        throw corrupt(name + " has no positive number as \"paths\"");
      }
      rows.add(
          new Row(
              text(entry, "file", name),
              text(entry, "member", name),
              text(entry, "rule", name),
              text(entry, "subject", name),
              text(entry, "code", name),
              undecided,
              paths.asInt(Identity.UNCOUNTED)));
    }
    return rows;
  }

  private JsonNode parse() {
    try {
      return READER.readTree(Files.readAllBytes(path));
    } catch (NoSuchFileException e) {
      throw new FaultlineException("The baseline " + path + " does not exist.", e);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw corrupt("it is not valid JSON" + (at == null ? "" : " at line " + at.getLineNr()));
    } catch (IOException e) {
      throw new FaultlineException("Cannot read the baseline " + path + ": " + e, e);
    }
  }

  private String text(JsonNode entry, String key, String name) {
    if (!entry.path(key).isTextual()) {
      throw corrupt(name + " has no text \"" + key + "\"");
    }
    return entry.path(key).asText();
  }

  private FaultlineException corrupt(String why) {
    return new FaultlineException(
        "The baseline %s is corrupt: %s. Look for a merge conflict, or delete it and record it again."
            .formatted(path, why));
  }
}
