package dev.faultline.parse;

import dev.faultline.source.Block;
import dev.faultline.source.Skipped;
import java.util.List;

/** Parses the blocks of one file that were skipped or left out of an excerpt. */
interface Blocks {
  List<Node> statements(Block block);

  List<Node> statements(List<Excerpt> excerpts);

  Skipped skipped();
}
