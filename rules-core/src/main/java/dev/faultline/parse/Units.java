package dev.faultline.parse;

import dev.faultline.Problem;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Workers;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Parses files when they are first needed, and keeps their models. */
public final class Units {
  private final Sources sources;
  private final Map<SourceFile, Unit> parsed = new ConcurrentHashMap<>();

  public Units(Sources sources) {
    this.sources = sources;
  }

  /** The model of a file. One that does not parse is recorded as a problem, and is empty. */
  public Unit of(SourceFile file) {
    Unit unit = parsed.get(file);
    if (unit == null) {
      unit = parse(file);
      parsed.put(file, unit);
    }
    return unit;
  }

  /** Parses those of the files that are still unread, in parallel. */
  public void load(Collection<SourceFile> files) {
    Workers.forEach(files.stream().filter(file -> !parsed.containsKey(file)).toList(), this::of);
  }

  public int parsedCount() {
    return parsed.size();
  }

  private Unit parse(SourceFile file) {
    try {
      return Parser.parse(sources.text(file));
    } catch (SyntaxException e) {
      sources.problem(new Problem(file.path(), e.line(), String.valueOf(e.getMessage())));
      return Unit.EMPTY;
    }
  }
}
