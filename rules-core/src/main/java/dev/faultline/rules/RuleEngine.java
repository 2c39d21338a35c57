package dev.faultline.rules;

import dev.faultline.FaultlineException;
import dev.faultline.facts.Crashes;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import dev.faultline.source.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.drools.model.Model;
import org.drools.modelcompiler.KieBaseBuilder;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.ConsequenceException;

/** The rules, as compiled at build time. One instance serves every check in the process. */
public final class RuleEngine {
  private static final String MODEL_INDEX =
      "/META-INF/kie/dev.faultline/faultline-core/drools-model";
  private static @Nullable RuleEngine shared;

  private final KieBase rules;

  private RuleEngine() {
    rules = KieBaseBuilder.createKieBaseFromModel(models());
    // This runs beside the analysis, so the classes of a session load here too.
    rules.newKieSession().dispose();
  }

  public static synchronized RuleEngine shared() {
    if (shared == null) {
      shared = new RuleEngine();
    }
    return shared;
  }

  /** Runs every rule. One that crashes becomes a problem, and the others still run. */
  public List<Verdict> decide(List<Object> facts, Sources sources) {
    Verdicts verdicts = new Verdicts();
    KieSession session = rules.newKieSession();
    try {
      session.setGlobal("verdicts", verdicts);
      facts.forEach(session::insert);
      boolean done = false;
      while (!done) {
        try {
          session.fireAllRules();
          done = true;
        } catch (ConsequenceException crash) {
          Crashes.record(
              sources,
              "rule " + crash.getRule().getName(),
              placeOf(crash),
              Objects.requireNonNullElse(crash.getCause(), crash));
        }
      }
    } finally {
      session.dispose();
    }
    return verdicts.reported();
  }

  private static @Nullable Place placeOf(ConsequenceException crash) {
    return crash.getMatch().getObjects().stream()
        .filter(Placed.class::isInstance)
        .map(fact -> ((Placed) fact).place())
        .findFirst()
        .orElse(null);
  }

  private static List<Model> models() {
    try (InputStream index =
        Objects.requireNonNull(RuleEngine.class.getResourceAsStream(MODEL_INDEX), MODEL_INDEX)) {
      List<Model> models = new ArrayList<>();
      // The first line names the Drools version; each further line names a generated class.
      for (String name :
          new String(index.readAllBytes(), StandardCharsets.UTF_8).lines().skip(1).toList()) {
        models.add(Class.forName(name).asSubclass(Model.class).getConstructor().newInstance());
      }
      return models;
    } catch (IOException | ReflectiveOperationException e) {
      throw new FaultlineException("The precompiled rules cannot be loaded: " + e, e);
    }
  }
}
