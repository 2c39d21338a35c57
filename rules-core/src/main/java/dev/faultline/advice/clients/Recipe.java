package dev.faultline.advice.clients;

import dev.faultline.advice.edits.Purity;
import dev.faultline.advice.edits.Range;
import dev.faultline.advice.edits.RemedyDraft;
import dev.faultline.advice.edits.SourceText;
import dev.faultline.advice.edits.Token;
import dev.faultline.advice.edits.Workshop;
import dev.faultline.parse.Kind;
import dev.faultline.parse.TypeDecl;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.rules.Rewrite.Position;
import dev.faultline.ruleset.Model;
import java.util.Map;

/** One entry of the role {@code client-fix}: a way to change the call that it matches. */
record Recipe(Model model, Workshop workshop) {
  /** Returns false, and does nothing, if the call is not written in a way that the recipe fits. */
  boolean apply(Value call, RemedyDraft draft) {
    if (!workshop.mayEdit(call) || call.node().declaration() != null || isOfSubclass(call)) {
      return false;
    }
    if (model.text("then") != null) {
      chain(call, model.text("then", ""), draft);
      return true;
    } else if (model.text("statement") != null) {
      return addStatement(call, model.text("statement", ""), draft);
    }
    // Another overload may be meant where a type is not known.
    if (!call.arguments().stream().allMatch(argument -> argument.type().isKnown())) {
      return false;
    } else if (model.text("argument") != null) {
      addArgument(call, model.text("argument", ""), draft);
      return true;
    }
    return model.text("becomes") != null && replace(call, model.text("becomes", ""), draft);
  }

  private static ClassDef topLevel(ClassDef type) {
    ClassDef outer = type.outer();
    return outer == null ? type : topLevel(outer);
  }

  private static boolean isOfSubclass(Value call) {
    return call.ownerType().source() != null;
  }

  private void chain(Value call, String link, RemedyDraft draft) {
    SourceText text = workshop.text(call);
    String code = RemedyDraft.fill(link, call.frame().method(), Map.of());
    draft.add(Position.LINK_AFTER, text, text.last(call.node().span()), code);
    draft.say(
        call.place(),
        "add `" + RemedyDraft.show(link, Map.of()) + "` after `" + text.quote(call.node()) + "`.");
  }

  private void addArgument(Value call, String argument, RemedyDraft draft) {
    SourceText text = workshop.text(call);
    String code = RemedyDraft.fill(argument, call.frame().method(), Map.of());
    draft.add(Position.AFTER, text, text.last(call.node().span()).previous(), ", " + code);
    draft.say(
        call.place(),
        "pass `"
            + RemedyDraft.show(argument, Map.of())
            + "` as a last argument to `"
            + call.name()
            + "`.");
  }

  private boolean addStatement(Value call, String template, RemedyDraft draft) {
    Value store = call.parent();
    while (store != null && store.is(Kind.CAST)) {
      store = store.parent();
    }
    boolean assigns = store != null && store.is(Kind.ASSIGN) && store.name().equals("=");
    if (store == null || !(assigns || store.is(Kind.VARIABLE))) {
      return false;
    }
    SourceText text = workshop.text(call);
    Range statement = text.statement(store.node());
    Value variable = assigns ? store.child(0) : store;
    if (statement == null
        || (assigns && !Purity.isName(variable))
        || !workshop.program().isSubtype(variable.type(), model.text("variable-type", ""))) {
      return false;
    }
    Map<String, String> values =
        Map.of("variable", assigns ? text.code(variable.node()) : variable.name());
    draft.add(
        Position.LINE_AFTER,
        text,
        statement,
        RemedyDraft.fill(template, call.frame().method(), values));
    draft.say(
        call.place(), "add `" + RemedyDraft.show(template, values) + "` after this statement.");
    return true;
  }

  private boolean replace(Value call, String template, RemedyDraft draft) {
    SourceText text = workshop.text(call);
    Method scope = call.frame().method();
    ClassDef top = topLevel(scope.owner());
    String member = model.text("member");
    Range range = text.range(call.node());
    Value parent = call.parent();
    if ((parent != null && parent.is(Kind.BLOCK))
        || (member != null && top.form() != TypeDecl.Form.CLASS)) {
      return false;
    }
    Value receiver = call.receiver();
    String code = RemedyDraft.fill(template, scope, Map.of());
    if (code.contains("$receiver") && receiver != null) {
      draft.wrap(text, range, code, "$receiver", text.range(receiver.node()));
    } else if (code.contains("$arguments")) {
      Token closing = text.last(call.node().span());

      draft.wrap(text, range, code, "$arguments", Range.between(closing.partner(), closing));
    } else {
      draft.add(Position.INSTEAD, text, range, code);
    }
    Map<String, String> shown =
        Map.of("arguments", "...", "receiver", receiver == null ? "" : text.quote(receiver.node()));
    String change =
        "replace `"
            + text.quote(call.node())
            + "` with `"
            + RemedyDraft.show(template, shown)
            + "`";
    if (member != null) {
      draft.addMember(top, RemedyDraft.fill(member, scope, Map.of()));
      change += ", and add `" + RemedyDraft.show(member, Map.of()) + "` to the class";
    }
    draft.say(call.place(), change + ".");
    return true;
  }
}
