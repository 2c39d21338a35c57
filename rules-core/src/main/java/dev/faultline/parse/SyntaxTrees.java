package dev.faultline.parse;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParseStart;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.Position;
import com.github.javaparser.StringProvider;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.BodyDeclaration;
import java.io.EOFException;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Has JavaParser read {@link Excerpt}s. Most members and statements differ from an earlier one only
 * in their names, and so have the same text. The trees of such texts are kept. Thread-safe.
 */
public final class SyntaxTrees {
  /** A tree takes a few hundred bytes for each character of its text. */
  private static final int MAX_KEPT_CHARACTERS = 150_000;

  private static final int MAX_SIGHTINGS = 100_000;

  private static final String SAMPLE =
      "package a;class A<T>{@B(\"c\")int[]d(E<T>e){if(e!=null)f.g(()->new H(1));}}";

  private static final Pattern LEXICAL_ERROR =
      Pattern.compile("Lexical error at line (\\d+), column (\\d+)");

  private final Queue<JavaParser> idle = new ConcurrentLinkedQueue<>();
  private final Map<String, CompilationUnit> files = new ConcurrentHashMap<>();
  private final Map<String, BodyDeclaration<?>> members = new ConcurrentHashMap<>();

  /** The hash codes of the texts that have been parsed. Many never come again. */
  private final Set<Integer> sightings = new HashSet<>();

  private int keptCharacters;

  /** JavaParser marks the end with an exception, whose stack trace costs as much as an excerpt. */
  private static final class Input extends StringProvider {
    @SuppressWarnings("StaticAssignmentOfThrowable") // Only its type is looked at.
    private static final IOException END = new EOFException();

    Input(String text) {
      super(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      if (count < 0) {
        throw END;
      }
      return count;
    }
  }

  /** Loads JavaParser's classes, which takes as long as indexing a small module. */
  public void warmUp() {
    JavaParser parser = newParser();
    parser.parse(ParseStart.COMPILATION_UNIT, new Input(SAMPLE));
    idle.add(parser);
  }

  CompilationUnit file(Excerpt excerpt) {
    return treeOf(excerpt, files, ParseStart.COMPILATION_UNIT);
  }

  BodyDeclaration<?> member(Excerpt excerpt) {
    return treeOf(excerpt, members, ParseStart.CLASS_BODY);
  }

  private <T extends com.github.javaparser.ast.Node> T treeOf(
      Excerpt excerpt, Map<String, T> kept, ParseStart<T> start) {
    String text = excerpt.text();
    T tree = kept.get(text);
    if (tree == null) {
      JavaParser parser = Objects.requireNonNullElseGet(idle.poll(), SyntaxTrees::newParser);
      ParseResult<T> result = parser.parse(start, new Input(text));
      // After an error JavaParser can return a tree with statements missing.
      if (!result.isSuccessful()) {
        throw excerpt.errorAt(positionOfError(result));
      }
      idle.add(parser);
      tree = result.getResult().orElseThrow();
      if (makeRoomIfSeen(text)) {
        kept.put(text, tree);
      }
    }
    return tree;
  }

  private synchronized boolean makeRoomIfSeen(String text) {
    if (keptCharacters > MAX_KEPT_CHARACTERS || sightings.size() > MAX_SIGHTINGS) {
      files.clear();
      members.clear();
      sightings.clear();
      keptCharacters = 0;
    }
    boolean seen = !sightings.add(text.hashCode());
    keptCharacters += seen ? text.length() : 0;
    return seen;
  }

  private static Position positionOfError(ParseResult<?> result) {
    Matcher lexical = LEXICAL_ERROR.matcher(result.getProblem(0).getMessage());
    return lexical.find()
        ? new Position(Integer.parseInt(lexical.group(1)), Integer.parseInt(lexical.group(2)))
        : result
            .getProblem(0)
            .getLocation()
            .flatMap(tokens -> tokens.getBegin().getRange())
            .map(range -> range.end)
            .orElse(Position.HOME);
  }

  private static JavaParser newParser() {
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
}
