package dev.faultline.advice.logs;

import dev.faultline.advice.edits.Range;
import dev.faultline.advice.edits.RemedyDraft;
import dev.faultline.advice.edits.SourceText;
import dev.faultline.advice.edits.Token;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.facts.logs.wire.WireLog;
import dev.faultline.parse.Kind;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.rules.Rewrite.Position;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a library's wire log down to the fullest level that shows no body and no credential. */
final class WireLogs {
  private static final Pattern SETTING_VALUE =
      Pattern.compile("[:=]\\s*[\"']?(\\w+)[\"']?\\s*(#.*)?$");

  private final Workshop workshop;
  private final Set<Place> showingSecrets;

  WireLogs(Workshop workshop, List<Verdict> findings) {
    this.workshop = workshop;
    this.showingSecrets =
        findings.stream()
            .filter(each -> each.rule().equals("log-secret"))
            .map(Verdict::place)
            .collect(Collectors.toSet());
  }

  /** A query shows at every level but off, so {@code log-url-query} is only mended by a flag. */
  boolean lower(Verdict verdict, RemedyDraft draft) {
    Place place = verdict.place();
    if (!workshop.mayEdit(place.file())) {
      return false;
    }
    Value site = workshop.valueAt(place);
    if (site != null && site.isCall()) {
      return clearFlag(site, draft);
    }
    return !verdict.rule().equals("log-url-query")
        && (site == null ? lowerSetting(place, draft) : lowerConstant(site, draft));
  }

  /** Only a flag for one part: the log itself stays on. */
  private boolean clearFlag(Value call, RemedyDraft draft) {
    Model model = call.model("wire-log");
    List<Value> flags = model == null ? List.of() : call.select(model.list("flag"));
    if (model == null
        || model.list("prints").size() != 1
        || flags.size() != 1
        || !flags.get(0).is(Kind.LITERAL)) {
      return false;
    }
    SourceText text = workshop.text(call);
    draft.add(Position.INSTEAD, text, text.range(flags.get(0).node()), "false");
    draft.say(call.place(), "pass `false` to `" + call.name() + "`.");
    return true;
  }

  private boolean lowerConstant(Value constant, RemedyDraft draft) {
    if (!constant.is(Kind.FIELD) || !(constant.constant() instanceof Symbol symbol)) {
      return false;
    }
    Model lower =
        fullestSafe(
            role("wire-log-level").filter(each -> each.signature().type().matches(symbol.type())),
            constant.place());
    if (lower == null) {
      return false;
    }
    SourceText text = workshop.text(constant);
    Token name = text.last(constant.node().span());
    String level = String.valueOf(lower.signature().member());
    draft.add(Position.INSTEAD, text, name, level);
    draft.say(constant.place(), "lower the level from `" + name.text() + "` to `" + level + "`.");
    return true;
  }

  private boolean lowerSetting(Place place, RemedyDraft draft) {
    SourceText text = workshop.text(place.file());
    Range line = text.lines().around(text.lines().offset(place.span().line(), 1));
    Matcher value = SETTING_VALUE.matcher(text.text(line));
    if (place.file().isJava() || !value.find()) {
      return false;
    }
    String written = value.group(1);
    Set<String> libraries =
        workshop.facts(WireLog.class).stream()
            .filter(log -> log.place().equals(place))
            .map(WireLog::library)
            .collect(Collectors.toSet());
    Set<String> keys =
        role("wire-log-setting")
            .filter(each -> libraries.contains(each.text("library", "")))
            .filter(each -> each.list("values").contains(written.toLowerCase(Locale.ROOT)))
            .map(each -> each.signature().toString())
            .collect(Collectors.toSet());
    Model lower =
        fullestSafe(
            role("wire-log-setting").filter(each -> keys.contains(each.signature().toString())),
            place);
    if (lower == null) {
      return false;
    }
    String level = lower.text("values", "");
    level = Character.isUpperCase(written.charAt(0)) ? level.toUpperCase(Locale.ROOT) : level;
    draft.add(
        Position.INSTEAD,
        text,
        new Range(line.start() + value.start(1), line.start() + value.end(1)),
        level);
    draft.say(place, "lower the level from `" + written + "` to `" + level + "`.");
    return true;
  }

  private @Nullable Model fullestSafe(Stream<Model> levels, Place place) {
    return levels
        .filter(level -> !level.list("prints").contains("body"))
        .filter(
            level -> !level.list("prints").contains("headers") || !showingSecrets.contains(place))
        .max(Comparator.comparingInt(level -> level.list("prints").size()))
        .orElse(null);
  }

  private Stream<Model> role(String name) {
    return workshop.program().models().role(name).stream();
  }
}
