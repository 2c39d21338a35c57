package dev.faultline.parse;

import java.util.Arrays;

/**
 * A block that has been skipped, to be parsed if the analysis ever looks inside.
 *
 * @param start the offset of its opening brace
 * @param end the offset after its closing brace
 * @param words the sorted hash codes of its words, those that are called also as {@code name(}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and there are too many to box.
record Deferred(int start, int end, int[] words) {
  boolean mayHold(String word) {
    return Arrays.binarySearch(words, word.hashCode()) >= 0;
  }
}
