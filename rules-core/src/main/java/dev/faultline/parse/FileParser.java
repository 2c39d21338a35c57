package dev.faultline.parse;

import com.github.javaparser.ast.stmt.BlockStmt;
import dev.faultline.source.Block;
import dev.faultline.source.JavaText;
import dev.faultline.source.Skipped;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.SyntaxException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns one file into its model: first its declarations, then each block when it is asked for. */
final class FileParser implements Blocks {
  private final SourceFile file;
  private final Sources sources;
  private final JavaText text;
  private final ModelCache cache;
  private final Pool pool;
  private final SyntaxTrees trees;
  private final String key;
  private final Skipped skipped = new Skipped();

  FileParser(SourceFile file, Sources sources, ModelCache cache, Pool pool, SyntaxTrees trees) {
    this.pool = pool;
    this.trees = trees;
    this.file = file;
    this.sources = sources;
    this.text = sources.toParse(file, skipped);
    this.cache = cache;
    this.key = cache.keyOf(file, text);
  }

  Unit unit() {
    return cached(
        key,
        Unit.EMPTY,
        UnitReader::unit,
        UnitWriter::unit,
        () -> {
          Excerpter excerpter = excerpter(null);
          Excerpt excerpt = excerpter.file();
          return Declarations.unit(trees.file(excerpt), excerpter, conversion(excerpt));
        });
  }

  @Override
  public Skipped skipped() {
    return skipped;
  }

  @Override
  public List<Node> statements(Block block) {
    return cached(
        key + "@" + block.start(),
        List.of(),
        UnitReader::nodes,
        UnitWriter::nodes,
        () -> statements(excerpter(block).parts()));
  }

  @Override
  public List<Node> statements(List<Excerpt> excerpts) {
    List<Node> nodes = new ArrayList<>();
    for (Excerpt each : excerpts) {
      BlockStmt wrapped = trees.member(each).asConstructorDeclaration().getBody();
      nodes.addAll(conversion(each).statements.convertAll(wrapped.getStatements()));
    }
    return nodes;
  }

  private <T> T cached(
      String entry,
      T broken,
      Function<UnitReader, T> read,
      BiConsumer<UnitWriter, T> write,
      Supplier<T> parse) {
    ByteBuffer stored = cache.get(entry);
    if (stored != null) {
      return read.apply(new UnitReader(stored, pool, this));
    }
    try {
      T model = parse.get();
      cache.put(entry, writer -> write.accept(writer, model));
      return model;
    } catch (SyntaxException e) {
      sources.syntaxError(file, e);
      return broken;
    }
  }

  private Excerpter excerpter(@Nullable Block block) {
    return new Excerpter(text, file.module().encoding(), pool, block);
  }

  private Conversion conversion(Excerpt excerpt) {
    return new Conversion(excerpt, trees, pool, this);
  }
}
