package dev.faultline.parse;

import com.github.javaparser.JavaParserBuild;
import dev.faultline.source.JavaText;
import dev.faultline.source.Lexer;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Keeps encoded models between checks, by the content of their files.
 *
 * <p>The file is a series of entries (key and bytes, each after its length) and a checksum. That
 * covers the code which builds models too, so another version's file counts as corrupt: it is
 * ignored and replaced. The file is swapped in whole, so checks that run at once cannot mix their
 * writes.
 */
final class ModelCache {
  private static final String FILE_NAME = "models.bin";
  private static final List<Class<?>> MODEL_BUILDERS =
      List.of(
          Lexer.class,
          JavaText.class,
          Excerpt.class,
          Excerpter.class, Shorthand.class,
          FileParser.class,
          Declarations.class,
          Statements.class,
          Expressions.class,
          Syntax.class,
          Kind.class,
          Modifier.class,
          TypeDecl.class,
          ModelWriter.class);

  /** Entries of files that are gone are dropped once they outweigh the live ones by this much. */
  private static final long SLACK_BYTES = 8 << 20;

  private final @Nullable Path folder;
  private final Map<String, ByteBuffer> stored = new HashMap<>();
  private final Map<String, ByteBuffer> used = new ConcurrentHashMap<>();

  ModelCache(@Nullable Path folder) {
    this.folder = folder;
    if (folder != null) {
      load(folder.resolve(FILE_NAME));
    }
  }

  String keyOf(JavaText text) {
    return folder == null ? "" : text.fingerprint();
  }

  @Nullable ByteBuffer get(String key) {
    ByteBuffer bytes = stored.get(key);
    if (bytes == null) {
      return null;
    }
    used.put(key, bytes);
    return bytes.duplicate();
  }

  void put(String key, Consumer<ModelWriter> model) {
    if (folder != null) {
      ModelWriter writer = new ModelWriter();
      model.accept(writer);
      used.put(key, ByteBuffer.wrap(writer.bytes()));
    }
  }

  void save() throws IOException {
    if (folder == null || stored.keySet().containsAll(used.keySet())) {
      return;
    }
    Map<String, ByteBuffer> kept =
        new HashMap<>(size(stored) > 2 * size(used) + SLACK_BYTES ? Map.of() : stored);
    kept.putAll(used);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    for (Map.Entry<String, ByteBuffer> entry : kept.entrySet()) {
      write(StandardCharsets.UTF_8.encode(entry.getKey()), out);
      write(entry.getValue(), out);
    }
    out.writeLong(checksum(ByteBuffer.wrap(bytes.toByteArray())));
    Path draft = Files.createTempFile(Files.createDirectories(folder), FILE_NAME, ".tmp");
    try {
      Files.move(
          Files.write(draft, bytes.toByteArray()),
          folder.resolve(FILE_NAME),
          StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private void load(Path file) {
    try {
      ByteBuffer content = ByteBuffer.wrap(Files.readAllBytes(file));
      int end = content.limit() - Long.BYTES;
      if (end >= 0 && content.getLong(end) == checksum(content.slice(0, end))) {
        while (content.position() < end) {
          stored.put(StandardCharsets.UTF_8.decode(read(content)).toString(), read(content));
        }
      }
    } catch (IOException absentOrUnreadable) {
      stored.clear();
    }
  }

  private static ByteBuffer read(ByteBuffer content) {
    int length = content.getInt();
    ByteBuffer part = content.slice(content.position(), length);
    content.position(content.position() + length);
    return part;
  }

  private static void write(ByteBuffer part, DataOutputStream out) throws IOException {
    byte[] bytes = new byte[part.remaining()];
    part.duplicate().get(bytes);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static long size(Map<String, ByteBuffer> entries) {
    return entries.values().stream().mapToLong(ByteBuffer::remaining).sum();
  }

  private static long checksum(ByteBuffer content) throws IOException {
    CRC32C checksum = new CRC32C();
    checksum.update(JavaParserBuild.PROJECT_VERSION.getBytes(StandardCharsets.UTF_8));
    for (Class<?> builder : MODEL_BUILDERS) {
      try (InputStream code =
          Objects.requireNonNull(builder.getResourceAsStream(builder.getSimpleName() + ".class"))) {
        checksum.update(code.readAllBytes());
      }
    }
    checksum.update(content);
    return checksum.getValue();
  }
}
