package dev.faultline.facts.callbacks.checks;

import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import org.jspecify.annotations.Nullable;

/**
 * One check of who sent a request.
 *
 * @param failure what it gives for a forged request: a truth value, or the exception that it throws
 * @param gap why it is not known to be a check, or null
 */
public record SignatureCheck(Value site, String description, Object failure, @Nullable Gap gap) {
  public boolean seen() {
    return gap == null;
  }

  /** Whether a filter that makes it is a login. */
  public boolean isForUsers() {
    Model model = site.model("signature-check");
    return model != null && model.flag("for-users");
  }

  /** Makes it fail in a scenario. */
  public void failIn(Scenario scenario) {
    if (failure instanceof Instance exception) {
      scenario.failing(site, exception);
    } else {
      scenario.watch(site).assume(site, failure);
    }
  }
}
