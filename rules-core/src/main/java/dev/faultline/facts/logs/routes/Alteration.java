package dev.faultline.facts.logs.routes;

import dev.faultline.parse.Node;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happens to a value on its way to a log, and may keep a part of it out. */
public sealed interface Alteration {
  /** What the search has to know of the way so far. */
  enum Mark implements Alteration {
    /** One element is taken. What is stored in sight has been matched with it already. */
    ONE_ELEMENT,
    /** The value is found by its name, which counts only if its callers cannot all be traced. */
    PROVISIONAL,
    /** Each element is taken in turn, and of a map each value without its key. */
    EACH_VALUE,
    /** The value is one of the objects in a collection, and no whole document. */
    PART_OF_DOCUMENT,
    /** It goes through an unknown call, so this route must not stand in for a sure one. */
    OPAQUE
  }

  /** A call takes one stretch of the text, splits it or replaces pieces of it. */
  record Operation(Value call) implements Alteration {}

  /** At most {@code kept} characters survive. */
  record Cut(Value call, int kept) implements Alteration {}

  /** An unknown number of characters survive. */
  record UnmeasuredCut() implements Alteration {}

  /** Only a piece is taken, such as some fields or the text between two marks. */
  record Excerpt() implements Alteration {}

  /** The value of one key is removed or overwritten; without a key, whatever is sensitive. */
  record Redaction(@Nullable String key) implements Alteration {}

  /** Each entry is visited in turn, with one of {@code keys} as its key. */
  record EachEntry(Value read, List<Value> keys) implements Alteration {}

  /**
   * The value is one alternative of several, perhaps only for an empty or short text. This keeps
   * the routes through the others from being taken for the same.
   */
  record Alternative(Node node) implements Alteration {}

  /** The way leads through something that the analysis cannot see into. */
  record Unseen(Gap gap) implements Alteration {}

  /** A template's placeholders are filled in. */
  record Filling() implements Alteration {}

  /** The value is a field that a written {@code toString} shows by this route. */
  record Shown(Passage route) implements Alteration {}
}
