import java.nio.file.Path;
import net.sourceforge.pmd.PMDConfiguration;
import net.sourceforge.pmd.PmdAnalysis;

/** Runs PMD's cheapest Java ruleset over a folder, on two threads and without a cache. */
public final class RunPmd {
  private RunPmd() {}

  public static void main(String[] args) {
    PMDConfiguration configuration = new PMDConfiguration();
    configuration.addInputPath(Path.of(args[0]));
    configuration.addRuleSet("category/java/security.xml");
    configuration.setThreads(2);
    configuration.setIgnoreIncrementalAnalysis(true);
    configuration.setReportFormat("text");
    try (PmdAnalysis pmd = PmdAnalysis.create(configuration)) {
      pmd.performAnalysis();
    }
  }
}
