package dev.faultline.parse;

import dev.faultline.source.JavaText;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.cache.CacheFile;
import dev.faultline.source.cache.Decoder;
import dev.faultline.source.cache.Encoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps encoded models between checks, for as long as their files stay as they are. */
final class ModelCache {
  private static final char AFTER_CHECKSUM = ':';

  private final Sources sources;
  private final @Nullable CacheFile file;
  private final Map<String, ByteBuffer> stored = new HashMap<>();
  private final Map<String, ByteBuffer> used = new ConcurrentHashMap<>();

  ModelCache(@Nullable Path folder, Sources sources) {
    this.sources = sources;
    file = folder == null ? null : new CacheFile(folder.resolve("models.bin"));
    ByteBuffer content = file == null ? null : file.read();
    Decoder in = content == null ? null : new Decoder(content);
    if (in != null && in.text().equals(Units.PARSER_VERSION)) {
      for (int left = in.number(); left > 0; left--) {
        stored.put(in.text(), in.block());
      }
    }
  }

  /** The text is part of it, since the file may have been edited since it was first read. */
  String keyOf(SourceFile source, JavaText text) {
    return file == null
        ? ""
        : checksumOf(source) + AFTER_CHECKSUM + Long.toHexString(text.checksum());
  }

  @Nullable ByteBuffer get(String key) {
    ByteBuffer bytes = stored.get(key);
    if (bytes == null) {
      return null;
    }
    used.put(key, bytes);
    return bytes.duplicate();
  }

  void put(String key, Consumer<UnitWriter> model) {
    if (file != null) {
      Encoder out = new Encoder();
      model.accept(new UnitWriter(out));
      used.put(key, ByteBuffer.wrap(out.bytes()));
    }
  }

  void save() throws IOException {
    if (file == null) {
      return;
    }
    Set<String> live = sources.java().stream().map(this::checksumOf).collect(Collectors.toSet());
    Map<String, ByteBuffer> kept = new TreeMap<>(stored);
    kept.putAll(used);
    kept.keySet().removeIf(key -> !live.contains(key.substring(0, key.indexOf(AFTER_CHECKSUM))));
    if (kept.keySet().equals(stored.keySet())
        && (!kept.isEmpty() || Files.notExists(file.path()))) {
      return;
    }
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

  private String checksumOf(SourceFile source) {
    return Long.toHexString(sources.checksum(source));
  }
}
