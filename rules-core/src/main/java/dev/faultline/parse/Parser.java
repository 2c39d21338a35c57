package dev.faultline.parse;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;

/** Runs JavaParser over one file's text. */
final class Parser {
  private Parser() {}

  static Unit parse(String text) {
    ParserConfiguration configuration =
        new ParserConfiguration()
            .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25)
            .setAttributeComments(false)
            .setDetectOriginalLineSeparator(false);
    // The validators cost time and reject older code, such as "_" as a name. The compiler judges
    // that.
    configuration.getProcessors().clear();
    ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(text);
    if (!result.isSuccessful()) {
      int line =
          result
              .getProblem(0)
              .getLocation()
              .flatMap(tokens -> tokens.getBegin().getRange())
              .map(range -> range.begin.line)
              .orElse(0);
      throw new SyntaxException(line, "Syntax error.");
    }
    return Declarations.unit(result.getResult().orElseThrow());
  }
}
