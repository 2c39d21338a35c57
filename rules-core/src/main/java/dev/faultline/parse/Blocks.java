package dev.faultline.parse;

import dev.faultline.source.Block;
import dev.faultline.source.Skipped;
import java.util.List;

/** Parses the blocks of one file that were skipped. */
interface Blocks {
  List<Node> statements(Block block);

  Skipped skipped();
}
