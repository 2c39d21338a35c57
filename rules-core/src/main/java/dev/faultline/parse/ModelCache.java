package dev.faultline.parse;

import dev.faultline.source.CacheFile;
import dev.faultline.source.Decoder;
import dev.faultline.source.Encoder;
import dev.faultline.source.JavaText;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps encoded models between checks, by the content of their files. */
final class ModelCache {
  /** Entries of files that are gone are dropped once they outweigh the live ones by this much. */
  private static final long SLACK_BYTES = 8 << 20;

  private final @Nullable CacheFile file;
  private final Map<String, ByteBuffer> stored = new HashMap<>();
  private final Map<String, ByteBuffer> used = new ConcurrentHashMap<>();

  ModelCache(@Nullable Path folder) {
    file = folder == null ? null : new CacheFile(folder.resolve("models.bin"));
    ByteBuffer content = file == null ? null : file.read();
    Decoder in = content == null ? null : new Decoder(content);
    if (in != null && in.text().equals(Units.PARSER_VERSION)) {
      for (int left = in.number(); left > 0; left--) {
        stored.put(in.text(), in.block());
      }
    }
  }

  String keyOf(JavaText text) {
    return file == null ? "" : Long.toHexString(text.checksum());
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
    if (file != null) {
      Encoder out = new Encoder();
      model.accept(new ModelWriter(out));
      used.put(key, ByteBuffer.wrap(out.bytes()));
    }
  }

  void save() throws IOException {
    if (file == null || stored.keySet().containsAll(used.keySet())) {
      return;
    }
    Map<String, ByteBuffer> kept =
        new TreeMap<>(size(stored) > 2 * size(used) + SLACK_BYTES ? Map.of() : stored);
    kept.putAll(used);
    Encoder out = new Encoder();
    out.text(Units.PARSER_VERSION);
    out.list(
        kept.entrySet(),
        entry -> {
          out.text(entry.getKey());
          out.block(entry.getValue());
        });
    file.write(out.bytes());
  }

  private static long size(Map<String, ByteBuffer> entries) {
    return entries.values().stream().mapToLong(ByteBuffer::remaining).sum();
  }
}
