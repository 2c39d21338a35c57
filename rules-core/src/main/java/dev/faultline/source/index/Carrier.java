package dev.faultline.source.index;

import dev.faultline.source.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * A way to get hold of a type without naming it: a member that is declared with it, or a subtype.
 *
 * @param word the member's word in the index, or null if {@code owner} is the subtype
 * @param owner the simple name of the type that has the member
 */
public record Carrier(SourceFile file, String owner, @Nullable String word) {}
