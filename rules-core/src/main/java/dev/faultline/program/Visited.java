package dev.faultline.program;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * The values that a breadth-first walk has met, in order. It is the walk's queue too. Most walks
 * meet a handful, so the hash table is made only when they grow.
 */
public final class Visited extends AbstractSet<Value> {
  private static final int FEW = 8;

  private Value[] values = new Value[4];
  private int size;

  /** An open-addressed table of indexes, each plus one. */
  private int @Nullable [] table;

  public Visited(Value start) {
    values[size++] = start;
  }

  public Value get(int index) {
    return values[index];
  }

  /** Where a value stands, or -1. */
  public int indexOf(Value value) {
    if (table != null) {
      return table[slot(value, table)] - 1;
    }
    for (int i = 0; i < size; i++) {
      if (values[i].equals(value)) {
        return i;
      }
    }
    return -1;
  }

  @Override
  public boolean add(Value value) {
    if (indexOf(value) >= 0) {
      return false;
    }
    if (size == values.length) {
      grow();
    }
    values[size++] = value;
    if (table != null) {
      table[slot(value, table)] = size;
    }
    return true;
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return other instanceof Value value && indexOf(value) >= 0;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Iterator<Value> iterator() {
    return inOrder().iterator();
  }

  @Override
  public Spliterator<Value> spliterator() {
    return inOrder().spliterator();
  }

  public List<Value> inOrder() {
    return Collections.unmodifiableList(Arrays.asList(values).subList(0, size));
  }

  private void grow() {
    values = Arrays.copyOf(values, 2 * size);
    if (size >= FEW) {
      table = new int[4 * size];
      for (int i = 0; i < size; i++) {
        table[slot(values[i], table)] = i + 1;
      }
    }
  }

  private int slot(Value value, int[] slots) {
    int hash = value.hashCode() * 0x9E3779B9;
    int slot = (hash ^ (hash >>> 16)) & (slots.length - 1);
    while (slots[slot] != 0 && !values[slots[slot] - 1].equals(value)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
