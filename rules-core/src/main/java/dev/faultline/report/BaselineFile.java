package dev.faultline.report;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.faultline.FaultlineException;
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
  private static final Comparator<Row> ORDER =
      Comparator.comparing(Row::file)
          .thenComparing(Row::member)
          .thenComparing(Row::rule)
          .thenComparing(Row::subject)
          .thenComparing(Row::code);
  private static final JsonMapper READER =
      JsonMapper.builder()
          // Deleting the last finding by hand or in a merge leaves a comma.
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final Path path;

  /** An {@link Identity} whose file is relative to the root. */
  record Row(String file, String member, String rule, String subject, String code) {
    static Row of(Identity id, Path root) {
      return new Row(
          Root.relative(root, id.file()), id.member(), id.rule(), id.subject(), id.code());
    }

    Identity identity(Path root) {
      try {
        return new Identity(root.resolve(file).normalize(), rule, member, subject, code);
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
    String findings =
        rows.stream()
            .sorted(ORDER)
            .map(row -> "\n    " + line(row))
            .collect(Collectors.joining(","));
    AtomicFiles.write(
        path, "{\n  \"version\": " + VERSION + ",\n  \"findings\": [" + findings + "\n  ]\n}\n");
  }

  private static String line(Row row) {
    return Json.compact(
        Json.object()
            .put("file", row.file())
            .put("member", row.member())
            .put("rule", row.rule())
            .put("subject", row.subject())
            .put("code", row.code()));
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
    if (!json.path("findings").isArray()) {
      throw corrupt("it has no list \"findings\"");
    }
    List<Row> rows = new ArrayList<>();
    for (JsonNode finding : json.path("findings")) {
      int number = rows.size() + 1;
      rows.add(
          new Row(
              text(finding, "file", number),
              text(finding, "member", number),
              text(finding, "rule", number),
              text(finding, "subject", number),
              text(finding, "code", number)));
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

  private String text(JsonNode finding, String key, int number) {
    if (!finding.path(key).isTextual()) {
      throw corrupt("finding " + number + " has no text \"" + key + "\"");
    }
    return finding.path(key).asText();
  }

  private FaultlineException corrupt(String why) {
    return new FaultlineException(
        "The baseline %s is corrupt: %s. Look for a merge conflict, or delete it and record it again."
            .formatted(path, why));
  }
}
