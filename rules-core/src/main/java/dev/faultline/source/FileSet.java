package dev.faultline.source;

import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Some files of one check, in path order. A search combines thousands of these, so each file is one
 * bit.
 */
public final class FileSet extends AbstractSet<SourceFile> {
  private final List<SourceFile> all;
  private final BitSet members = new BitSet();

  public FileSet(Sources sources) {
    this.all = sources.numbered();
  }

  public FileSet(Sources sources, Collection<SourceFile> files) {
    this(sources);
    addAll(files);
  }

  @Override
  public boolean add(SourceFile file) {
    boolean isNew = !members.get(file.number());
    members.set(file.number());
    return isNew;
  }

  @Override
  public boolean addAll(Collection<? extends SourceFile> files) {
    if (!(files instanceof FileSet other)) {
      return super.addAll(files);
    }
    int before = size();
    members.or(other.members);
    return size() > before;
  }

  @Override
  public boolean retainAll(Collection<?> files) {
    if (!(files instanceof FileSet other)) {
      return super.retainAll(files);
    }
    int before = size();
    members.and(other.members);
    return size() < before;
  }

  @Override
  public boolean contains(@Nullable Object other) {
    return other instanceof SourceFile file && members.get(file.number());
  }

  @Override
  public int size() {
    return members.cardinality();
  }

  @Override
  public Iterator<SourceFile> iterator() {
    return new Iterator<>() {
      private int last = -1;

      @Override
      public boolean hasNext() {
        return members.nextSetBit(last + 1) >= 0;
      }

      @Override
      public SourceFile next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        last = members.nextSetBit(last + 1);
        return all.get(last);
      }

      @Override
      public void remove() {
        members.clear(last);
      }
    };
  }
}
