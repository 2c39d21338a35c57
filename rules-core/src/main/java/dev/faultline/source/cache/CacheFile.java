package dev.faultline.source.cache;

import dev.faultline.source.Checksums;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.CodeSource;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One file of the cache. Its checksum covers Faultline's own code too, so another version's file
 * counts as corrupt: it is ignored and replaced. It is swapped in whole, so checks that run at once
 * cannot mix their writes.
 */
public record CacheFile(Path path) {
  private static @Nullable Long ownCode;

  /** The content; null if the file is absent, damaged or another version's. */
  public @Nullable ByteBuffer read() {
    try {
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(path));
      int end = bytes.limit() - Long.BYTES;
      return end >= 0 && bytes.getLong(end) == seal(bytes.slice(0, end))
          ? bytes.slice(0, end)
          : null;
    } catch (IOException absentOrUnreadable) {
      return null;
    }
  }

  public void write(byte[] content) throws IOException {
    ByteBuffer sealed =
        ByteBuffer.allocate(content.length + Long.BYTES)
            .put(content)
            .putLong(seal(ByteBuffer.wrap(content)));
    Path folder =
        Files.createDirectories(Objects.requireNonNull(path.toAbsolutePath().getParent()));
    Path draft = Files.createTempFile(folder, "draft", ".tmp");
    try {
      Files.move(Files.write(draft, sealed.array()), path, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static long seal(ByteBuffer content) throws IOException {
    return Checksums.of(content) ^ ownCode();
  }

  /** The checksum of the jar or folder that holds the engine and its rules. */
  private static synchronized long ownCode() throws IOException {
    if (ownCode == null) {
      CodeSource source = CacheFile.class.getProtectionDomain().getCodeSource();
      if (source == null || source.getLocation() == null) {
        throw new IOException("The class loader does not say where Faultline's code lies.");
      }
      ownCode = checksumOf(source.getLocation());
    }
    return ownCode;
  }

  private static long checksumOf(URL code) throws IOException {
    if (code.getProtocol().equals("file") && code.getPath().endsWith("/")) {
      return Checksums.ofFolder(Path.of(URI.create(code.toString())));
    }
    try (InputStream jar = code.openStream()) {
      return Checksums.of(ByteBuffer.wrap(jar.readAllBytes()));
    }
  }
}
