package dev.faultline.parse;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.BodyDeclaration;
import dev.faultline.source.Block;
import dev.faultline.source.JavaText;
import dev.faultline.source.Skipped;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.SyntaxException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns one file into its model: first its declarations, then each block when it is asked for. */
final class FileParser implements Blocks {
  private static final Pattern LEXICAL_ERROR =
      Pattern.compile("Lexical error at line (\\d+), column (\\d+)");

  private final SourceFile file;
  private final Sources sources;
  private final JavaText text;
  private final ModelCache cache;
  private final Pool pool;
  private final String key;
  private final Skipped skipped = new Skipped();

  FileParser(SourceFile file, Sources sources, ModelCache cache, Pool pool) {
    this.pool = pool;
    this.file = file;
    this.sources = sources;
    this.text = sources.toParse(file, skipped);
    this.cache = cache;
    this.key = cache.keyOf(text);
  }

  Unit unit() {
    return cached(
        key,
        Unit.EMPTY,
        ModelReader::unit,
        ModelWriter::unit,
        () -> {
          Excerpt excerpt = Excerpter.ofFile(text, pool);
          CompilationUnit parsed = checked(parser().parse(excerpt.text()), excerpt);
          return Declarations.unit(parsed, new Conversion(excerpt, this));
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
        ModelReader::nodes,
        ModelWriter::nodes,
        () -> {
          Excerpt excerpt = Excerpter.ofBlock(text, pool, block);
          BodyDeclaration<?> parsed =
              checked(parser().parseBodyDeclaration(excerpt.text()), excerpt);
          return new Conversion(excerpt, this)
              .statements.convertAll(parsed.asConstructorDeclaration().getBody().getStatements());
        });
  }

  private <T> T cached(
      String entry,
      T broken,
      Function<ModelReader, T> read,
      BiConsumer<ModelWriter, T> write,
      Supplier<T> parse) {
    ByteBuffer stored = cache.get(entry);
    if (stored != null) {
      return read.apply(new ModelReader(stored, pool, this));
    }
    try {
      T model = parse.get();
      cache.put(entry, writer -> write.accept(writer, model));
      return model;
    } catch (SyntaxException e) {
      sources.problem(e.in(file));
      return broken;
    }
  }

  private static JavaParser parser() {
    ParserConfiguration configuration =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25)
            .setAttributeComments(false)
            .setDetectOriginalLineSeparator(false);
    // The validators cost time and reject older code, such as "_" as a name. The compiler judges
    // that.
    configuration.getProcessors().clear();
    return new JavaParser(configuration);
  }

  /** After an error JavaParser can return a tree with statements missing, so any error is final. */
  private <T> T checked(ParseResult<T> result, Excerpt excerpt) {
    if (result.isSuccessful()) {
      return result.getResult().orElseThrow();
    }
    Matcher lexical = LEXICAL_ERROR.matcher(result.getProblem(0).getMessage());
    Position position =
        lexical.find()
            ? new Position(Integer.parseInt(lexical.group(1)), Integer.parseInt(lexical.group(2)))
            : result
                .getProblem(0)
                .getLocation()
                .flatMap(tokens -> tokens.getBegin().getRange())
                .map(range -> range.end)
                .orElse(Position.HOME);
    int offset = excerpt.offset(position);
    boolean garbled =
        text.code()
            .substring(Math.max(0, offset - 2), Math.min(text.code().length(), offset + 2))
            .contains("\uFFFD");
    throw new SyntaxException(
        text.line(offset),
        garbled
            ? "The file is not in the encoding " + file.module().encoding() + "."
            : "Syntax error at or after column " + text.span(offset, offset).column() + ".");
  }
}
