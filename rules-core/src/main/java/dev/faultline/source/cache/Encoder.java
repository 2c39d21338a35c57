package dev.faultline.source.cache;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the plain values of which the cache is made. A {@link Decoder} reads them back. */
public final class Encoder {
  private final Map<String, Integer> texts = new HashMap<>();
  private ByteBuffer out = ByteBuffer.allocate(256);

  public byte[] bytes() {
    return Arrays.copyOf(out.array(), out.position());
  }

  /** Seven bits a byte, the lowest first. */
  public void number(int number) {
    reserve(Integer.BYTES + 1);
    int rest = number;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      out.put((byte) (rest | 0x80));
    }
    out.put((byte) rest);
  }

  public void flag(boolean flag) {
    number(flag ? 1 : 0);
  }

  public void checksum(long checksum) {
    reserve(Long.BYTES).putLong(checksum);
  }

  public void hashes(int[] hashes) {
    number(hashes.length);
    reserve(Integer.BYTES * hashes.length);
    for (int hash : hashes) {
      out.putInt(hash);
    }
  }

  public void block(ByteBuffer bytes) {
    number(bytes.remaining());
    reserve(bytes.remaining()).put(bytes.duplicate());
  }

  /**
   * A text is written once, and after that by its number. Characters keep lone surrogates whole.
   */
  public void text(String text) {
    Integer known = texts.putIfAbsent(text, texts.size());
    number(known == null ? 0 : known + 1);
    if (known == null) {
      number(text.length());
      for (int i = 0; i < text.length(); i++) {
        number(text.charAt(i));
      }
    }
  }

  @SuppressWarnings("EnumOrdinal") // The cache's checksum covers the enums' class files.
  public void constant(Enum<?> constant) {
    number(constant.ordinal());
  }

  public <T> void list(Collection<T> items, Consumer<T> item) {
    number(items.size());
    items.forEach(item);
  }

  public <T> void optional(@Nullable T item, Consumer<T> present) {
    flag(item != null);
    if (item != null) {
      present.accept(item);
    }
  }

  private ByteBuffer reserve(int bytes) {
    if (out.remaining() < bytes) {
      out = ByteBuffer.allocate(2 * out.capacity() + bytes).put(out.flip());
    }
    return out;
  }
}
