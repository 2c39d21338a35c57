package dev.faultline.source;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Java file or a resource. There is one instance per file and check. */
public final class SourceFile {
  private final int number;
  private final String name;
  private final SourceModule.Entry entry;
  private final SourceModule module;
  private final Applications applications;

  SourceFile(int number, SourceModule.Entry entry, SourceModule module, Applications applications) {
    this.number = number;
    this.name = String.valueOf(entry.path().getFileName());
    this.entry = entry;
    this.module = module;
    this.applications = applications;
  }

  /** Its index among all the files of the check. */
  public int number() {
    return number;
  }

  public Path path() {
    return entry.path();
  }

  public String name() {
    return name;
  }

  public SourceModule module() {
    return module;
  }

  public Applications applications() {
    return applications;
  }

  public boolean isJava() {
    return name().endsWith(".java");
  }

  public boolean isTest() {
    return entry.origin() == SourceModule.Origin.TEST;
  }

  public boolean isGenerated() {
    return entry.origin() == SourceModule.Origin.GENERATED;
  }

  /** Whether the user asked about this file. The rest of its build is only there as context. */
  public boolean isRequested() {
    return entry.requested();
  }

  /** The size in bytes, or in characters for text that stands in for the file. */
  long size() throws IOException {
    String given = entry.text();
    return given != null ? given.length() : Files.size(path());
  }

  /** What the file held at one moment. */
  public record Content(String text, long checksum) {}

  /** The text has no byte order mark. Bytes that the encoding lacks become U+FFFD. */
  Content read() throws IOException {
    String given = entry.text();
    if (given != null) {
      return new Content(withoutMark(given), Checksums.of(given));
    }
    byte[] bytes = Files.readAllBytes(path());
    return new Content(
        withoutMark(new String(bytes, module.encodingOf(path()))),
        Checksums.of(ByteBuffer.wrap(bytes)));
  }

  public static String withoutMark(String text) {
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  @Override
  public int hashCode() {
    return number;
  }

  @Override
  public String toString() {
    return path().toString();
  }
}
