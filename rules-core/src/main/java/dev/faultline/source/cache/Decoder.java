package dev.faultline.source.cache;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads what an {@link Encoder} wrote, when asked in the same order. */
public final class Decoder {
  private final ByteBuffer in;
  private final UnaryOperator<String> pool;
  private final List<String> texts = new ArrayList<>();

  /** {@code pool} may swap each text for an equal one that is in use already. */
  public Decoder(ByteBuffer in, UnaryOperator<String> pool) {
    this.in = in;
    this.pool = pool;
  }

  public Decoder(ByteBuffer in) {
    this(in, text -> text);
  }

  public int number() {
    int number = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = in.get();
      number |= (part & 0x7F) << shift;
      if (part >= 0) {
        return number;
      }
    }
  }

  public boolean flag() {
    return number() != 0;
  }

  public long checksum() {
    return in.getLong();
  }

  public int[] hashes() {
    int[] hashes = new int[number()];
    in.asIntBuffer().get(hashes);
    in.position(in.position() + Integer.BYTES * hashes.length);
    return hashes;
  }

  public ByteBuffer block() {
    int length = number();
    ByteBuffer block = in.slice(in.position(), length);
    in.position(in.position() + length);
    return block;
  }

  public String text() {
    int known = number();
    if (known > 0) {
      return texts.get(known - 1);
    }
    char[] characters = new char[number()];
    for (int i = 0; i < characters.length; i++) {
      characters[i] = (char) number();
    }
    texts.add(pool.apply(new String(characters)));
    return texts.get(texts.size() - 1);
  }

  public <E extends Enum<E>> E constant(E[] all) {
    return all[number()];
  }

  public <T> List<T> list(Supplier<T> item) {
    int size = number();
    List<T> items = size == 0 ? List.of() : new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      items.add(item.get());
    }
    return items;
  }

  public <T> @Nullable T optional(Supplier<T> item) {
    return flag() ? item.get() : null;
  }
}
