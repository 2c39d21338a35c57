package dev.faultline.facts.responses;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotation;
import dev.faultline.program.Contexts;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Observes where an answer's data replaces what a cache, a field or a file held before. */
final class StoreFacts {
  private static final List<Signal> CHECKS =
      List.of(
          Signal.FLAG,
          Signal.PRESENCE,
          Signal.DATA,
          Signal.TYPE,
          Signal.LENGTH,
          Signal.CONTENT,
          Signal.UNSEEN);

  private final Exchange exchange;
  private final Vocabulary vocabulary;
  private final Set<Value> seen = new HashSet<>();

  StoreFacts(Exchange exchange) {
    this.exchange = exchange;
    this.vocabulary = exchange.tools.vocabulary();
  }

  void observe() {
    for (FileUse use : exchange.fileUses) {
      if (use.replaces() && isData(use.piece()) && isLasting(use.targets(), use)) {
        add(use.piece(), use.at(), "written over a file");
      } else {
        observeMove(use);
      }
    }
    for (Piece piece : exchange.trail.pieces()) {
      Value value = piece.value();
      Value call = piece.call();
      if (!piece.form().content().isData() || !isData(piece)) {
        continue;
      }
      if (call != null && writesCache(piece, call)) {
        add(piece, call, "put into a cache");
      } else if (value.is(Kind.ASSIGN) && isCacheField(value.child(0))) {
        add(piece, value, "assigned to the field " + value.child(0).name());
      } else if (isCachedResult(value)) {
        add(piece, value, "put into a cache");
      }
    }
  }

  /** A temporary file protects nothing if it is moved into place before anything looks at it. */
  private void observeMove(FileUse use) {
    List<Value> later =
        use.targets().stream()
            .flatMap(target -> target.origins().stream())
            .flatMap(origin -> origin.uses().stream())
            .filter(
                call ->
                    call.frame().root().equals(use.at().frame().root())
                        && Gates.precedes(use.at(), call))
            .filter(call -> !call.is("log"))
            .toList();
    for (Value move : later) {
      boolean isFirst = later.stream().noneMatch(other -> Gates.precedes(other, move));
      if (move.is("file-move") && isFirst && isLasting(move.select(List.of("1")), use)) {
        add(use.piece(), move, "moved over a file");
      }
    }
  }

  private void add(Piece piece, Value at, String action) {
    if (!seen.add(at)) {
      return;
    }
    Usage usage = exchange.usage(piece, at, action);
    Form form = piece.form().content();
    boolean flagged = form.isParsed() && exchange.envelope().isPresent();
    boolean payload =
        flagged || (form.is(Form.Part.FIELD) && exchange.decodings().allMatch(Decoding::isUntyped));
    exchange.add(
        new ResponseFacts.Overwrite(
            exchange.answer, usage, payload, flagged, exchange.sender.deliversErrors()));
    exchange.addCheck(usage, piece, at, CHECKS);
    // A client that gives null for an error status has not checked anything.
    if (exchange.checks.tests(Signal.STATUS).findAny().isPresent()) {
      exchange.addCheck(usage, piece, at, List.of(Signal.STATUS));
    }
    if (!piece.form().content().isParsed()) {
      exchange.addCheck(usage, piece, at, List.of(Signal.PARSED));
    }
  }

  private boolean isData(Piece piece) {
    Form form = piece.form().content();
    return !form.is(Form.Part.FIELD) || vocabulary.isPayload(form);
  }

  private boolean writesCache(Piece piece, Value call) {
    Model model = call.model("cache-write");
    Value store = call.receiver();
    if (model == null || !piece.isSelected(model, "value", "1")) {
      return false;
    }
    return (!model.flag("in-field") || (store != null && !store.isCall() && isState(store)))
        && call.arguments().stream()
            .filter(argument -> !argument.equals(piece.value()))
            .limit(1)
            .noneMatch(this::isNewName);
  }

  /**
   * Any field of a service may be a cache, but a plain assignment needs a name or a timer that says
   * so.
   */
  private boolean isCacheField(Value target) {
    Field field = target.field();
    return field != null
        && isState(target)
        && (field.is(Modifier.STATIC)
            || target.frame().root().method().model("scheduled") != null
            || Stream.of(
                    field.name(),
                    field.owner().simpleName(),
                    target.frame().method().declared().name())
                .anyMatch(name -> vocabulary.occursIn("cache-word", name)));
  }

  /** Whether a value is a field that was there before this chain of calls and stays after it. */
  private static boolean isState(Value value) {
    Field field = value.field();
    Value owner = value.container();
    Method outermost = value.frame().root().method();
    return field != null
        && !outermost.isConstructor()
        && outermost.initializedField() == null
        && (owner == null
            || owner.origins().stream()
                .allMatch(
                    origin ->
                        origin.is(Kind.METHOD)
                            || origin.frame().method().initializedField() != null
                            || (origin.field() != null && isState(origin))));
  }

  private static boolean isCachedResult(Value value) {
    Value parent = value.parent();
    Annotation caching =
        parent != null && parent.is(Kind.RETURN)
            ? value.frame().method().annotationIn("cache-result")
            : null;
    return caching != null
        && !caching.members().contains("unless")
        && !caching.members().contains("condition");
  }

  /** Whether the file is one that the last run has left, going by how its name is made. */
  private boolean isLasting(List<Value> targets, FileUse use) {
    if (targets.isEmpty() || targets.stream().anyMatch(this::isNewName)) {
      return false;
    }
    return targets.stream()
        .allMatch(
            target ->
                target.dependsOn(this::speaksOfCache)
                    || !target.dependsOn(StoreFacts::varies)
                    || (isPassedInWhole(target) && (use.piece().hasBeenText() || !use.isOfBody())));
  }

  private static boolean isPassedInWhole(Value target) {
    return target.origins().stream().allMatch(Contexts::isPassedIn);
  }

  private static boolean varies(Value value) {
    return Contexts.isPassedIn(value)
        || (value.container() != null && value.property() == null)
        || (value.is(Kind.CALL)
            && value.property() != null
            && value.field() == null
            && value.receiver() != null);
  }

  private boolean speaksOfCache(Value value) {
    return (value.is(Kind.NAME) || value.is(Kind.LITERAL))
        && vocabulary.occursIn("backup-word", value.name());
  }

  /** A name made from the clock, from chance, or from the answer itself replaces nothing. */
  private boolean isNewName(Value name) {
    Set<Value> ofAnswer =
        exchange.trail.pieces().stream()
            .filter(piece -> piece.is(Form.Part.FIELD) || piece.is(Form.Part.TYPE))
            .map(Piece::value)
            .collect(Collectors.toSet());
    return name.dependsOn(
        value ->
            value.is("unique-name")
                || ofAnswer.contains(value)
                || (value.is(Kind.LITERAL)
                    && vocabulary.occursIn(
                        "temporary-word", value.name().replaceFirst(".*/", ""))));
  }
}
