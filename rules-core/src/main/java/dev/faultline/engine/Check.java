package dev.faultline.engine;

import dev.faultline.facts.Observations;
import dev.faultline.parse.Units;
import dev.faultline.program.Program;
import dev.faultline.report.Report;
import dev.faultline.report.Results;
import dev.faultline.rules.RuleEngine;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.SourceModule;
import dev.faultline.source.Sources;
import dev.faultline.source.Workers;
import java.util.List;
import java.util.concurrent.Future;

/** One run of the pipeline over some modules. */
public final class Check {
  private final List<SourceModule> modules;
  private final Ruleset ruleset;

  public Check(List<SourceModule> modules, Ruleset ruleset) {
    this.modules = modules;
    this.ruleset = ruleset;
  }

  public Report run() {
    Future<RuleEngine> engine = Workers.start(RuleEngine::shared);
    return Workers.await(Workers.start(() -> analyse(engine)));
  }

  private Report analyse(Future<RuleEngine> engine) {
    Sources sources = new Sources(modules);
    Units units = new Units(sources);
    try (Program program = new Program(sources, units, ruleset.models())) {
      Observations observations = new Observations(program, ruleset);
      Families.observe(observations);
      List<Verdict> verdicts = Workers.await(engine).decide(observations);
      return Results.of(verdicts, observations, units.parsedFiles());
    }
  }
}
