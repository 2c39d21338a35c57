package dev.faultline.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Tells content from anything that it could be edited into. It is no defence against forgery. */
public final class Checksums {
  private Checksums() {}

  public static long of(String text) {
    return of(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Two different CRCs side by side, which processors compute faster than any digest. */
  public static long of(ByteBuffer bytes) {
    long both = 0;
    for (Checksum checksum : List.of(new CRC32(), new CRC32C())) {
      checksum.update(bytes.duplicate());
      both = (both << Integer.SIZE) | checksum.getValue();
    }
    return both;
  }

  /** Of the names and the content of all the files in a folder. */
  public static long ofFolder(Path folder) throws IOException {
    long sum = 0;
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        sum += of(folder.relativize(file) + ":" + of(ByteBuffer.wrap(Files.readAllBytes(file))));
      }
    } catch (UncheckedIOException e) {
      throw new IOException(e);
    }
    return sum;
  }
}
