package dev.faultline.ruleset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is said about a rule, for help texts, reports and the reference. A text may be "". */
public record RuleDescription(
    String id,
    boolean builtIn,
    String summary,
    String reports,
    String why,
    String fix,
    boolean ownFix,
    List<String> leavesAlone,
    @Nullable Integer cwe,
    List<Option> options,
    List<Example> bad,
    List<Example> good) {}
