package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Follows what a log statement writes back to whatever is sensitive in it. */
final class Tracer {
  private static final int MAX_WRAPPERS = 6;

  private final Vocabulary vocabulary;
  private final Shapes shapes;
  private final ObjectSteps objects;
  private final TextSteps texts;
  private final ElementSteps elements;
  private final HttpSources http;
  private final MessageSteps messages;
  private final TypeSteps types;
  private final NameSteps names;
  private final CallerSteps callers;
  private final Thrown thrown;
  private final Synonyms synonyms;

  Tracer(
      Observations observations, Vocabulary vocabulary, Shapes shapes, LogStatements statements) {
    this.vocabulary = vocabulary;
    this.thrown = new Thrown(observations.program());
    this.shapes = shapes;
    Naming naming = new Naming(vocabulary);
    Redactions redactions = new Redactions(vocabulary);
    this.synonyms = new Synonyms(vocabulary, naming);
    this.objects = new ObjectSteps(shapes, naming, new Printouts(this::ownReads), redactions);
    this.texts = new TextSteps(shapes, vocabulary, redactions);
    this.elements = new ElementSteps(shapes);
    this.http = new HttpSources(observations, vocabulary, shapes);
    this.messages = new MessageSteps(Requests.in(observations), vocabulary);
    this.types = new TypeSteps(shapes, naming, objects, messages);
    this.names = new NameSteps(vocabulary, shapes, naming, redactions);
    this.callers = new CallerSteps(vocabulary, shapes, statements);
  }

  List<Sighting> sightingsAt(Value statement) {
    List<Sighting> sightings = new ArrayList<>();
    for (Value written : LogStatements.written(statement)) {
      if (!written.is(Kind.LITERAL)) {
        // A stream that is copied shows its content, which its toString does not.
        Form form = statement.is("copies") ? Form.CONVERTED : Form.PRINTED;
        View shown = View.PRINTED.inner(form).edited(Precisions.in(statement, written));
        trace(Route.start(statement, written).seenAs(shown), MAX_WRAPPERS, sightings);
      } else if (QueryTexts.isFilledBy(statement, written)) {
        sightings.add(
            new Sighting(
                Route.start(statement, written), Sensitivity.QUERY, QueryTexts.URL, null, null));
      }
    }

    sightings.removeIf(this::isOverruled);
    return sightings;
  }

  /** What a request brings under a secret's name is one, whatever the code takes it for. */
  private boolean isOverruled(Sighting sighting) {
    Label label = sighting.key() == null ? null : vocabulary.label(sighting.key());
    return label != null
        && label.ambiguous()
        && Incoming.at(sighting.route().value) == null
        && synonyms.overrule(label.name(), sighting.route());
  }

  private void trace(Route start, int wrappers, List<Sighting> sightings) {
    Search search = new Search(null);
    search.follow(start);
    run(search);
    sightings.addAll(search.sightings());
    if (wrappers > 0) {
      search.wrapperCalls().forEach(route -> trace(route, wrappers - 1, sightings));
    }
  }

  private List<Route> ownReads(Method method) {
    Search search = new Search(method.frame().self());
    method.frame().returns().forEach(returned -> search.follow(Route.start(returned, returned)));
    run(search);
    return search.ownReads();
  }

  private void run(Search search) {
    for (Route route = search.next(); route != null; route = search.next()) {
      if (route.value.is(Kind.LITERAL)) {
        literal(route, search);
      } else if (route.value.is(Kind.LAMBDA)) {
        for (Frame supplier : route.value.functions("get")) {
          search.follow(route, supplier.returns(), route.view.member());
        }
      } else if (!route.value.is("mask")
          && !route.value.is("harmless-result")
          && !search.endsAtSelf(route)) {
        View view = types.typed(route, search);
        view = view == null ? null : names.named(route.seenAs(view), search);
        if (view != null) {
          visit(route.seenAs(view), search);
        }
      }
    }
  }

  private void literal(Route route, Search search) {
    if (QueryTexts.isPiece(route.value.name()) && QueryTexts.hasValues(route, vocabulary)) {
      search.found(route, Sensitivity.QUERY, QueryTexts.URL);
    }
    if (names.isCredentialLiteral(route)) {
      search.foundByName(route);
    }
  }

  private void visit(Route route, Search search) {
    Value value = route.value;
    boolean message = !route.view.parts().isEmpty();
    if (value.isCall()
        && (texts.rendered(route, search)
            || messages.accessor(route, search)
            || (message && messages.message(route, value, search)))) {
      return;
    }
    if (isHttpSource(route, search) || (search.isFull() && onlyLeadsOn(route))) {
      return;
    }
    Copies copies = copiesOf(route);
    Model substitution = copies.origin() ? null : value.model("substitutes");
    List<Edit> edits =
        substitution != null ? texts.inserted(route, substitution, search) : alternativeAt(value);
    View view = route.view.edited(edits);
    boolean spread = view.position() != null && Positions.isSpread(value, copies.sources());
    Route onward = route.seenAs(spread ? view.at(null) : view);
    for (Value source : spread ? Positions.shown(copies.sources(), view) : copies.sources()) {
      search.follow(onward.copyOf(source));
    }
    if (copies.origin()) {
      origin(route, search);
    }
  }

  /** Whether nothing can be found at a value itself, so that its sources alone can matter. */
  private boolean onlyLeadsOn(Route route) {
    View view = route.view;
    return view.label() == null
        && view.parts().isEmpty()
        && isPlain(view.type())
        && isPlain(route.value.type())
        && !route.value.frame().equals(route.site.frame().root());
  }

  private boolean isPlain(Type type) {
    return type.equals(Type.STRING)
        || shapes.of(type) == Shape.UNKNOWN
        || shapes.of(type) == Shape.EXCEPTION;
  }

  private Copies copiesOf(Route route) {
    Value value = route.value;
    if (value.is(Kind.PARAMETER) && value.parent() != null) {
      return new Copies(thrown.into(Objects.requireNonNull(value.parent())), false);
    }
    Field field = value.field();
    Value object = field == null ? null : value.container();
    // Finding what was set on a bean is costly, and most of its properties are plain data.
    boolean plainProperty =
        field != null
            && object != null
            && !field.is(Modifier.FINAL)
            && !object.is(Kind.METHOD)
            && !object.is(Kind.THIS)
            && route.view.label() == null
            && !vocabulary.endsWith(field.name(), "carrier-word");
    return plainProperty ? new Copies(List.of(), true) : Copies.of(value);
  }

  /** A map of headers or parameters may have been redacted since it was read. */
  private boolean isHttpSource(Route route, Search search) {
    if (!http.isSource(route.value)) {
      if (http.isSent(route.value)) {
        search.found(
            route.seenAs(route.view.edited(texts.erased(route))),
            Sensitivity.BODY,
            HttpSources.REQUEST_BODY);
      }
      return false;
    }
    Route edited = route.seenAs(texts.filled(route, search));
    http.source(edited, search);
    objects.unseen(edited, search);
    return true;
  }

  private void origin(Route start, Search search) {
    Value value = start.value;
    Shape shape = shapes.of(start.view.type());
    ClassDef created = value.is(Kind.NEW) ? value.type().source() : null;
    if (shape == Shape.EXCEPTION && value.is(Kind.NEW)) {
      objects.thrown(start, search);
      return;
    }
    if (!start.view.parts().isEmpty()) {
      Handling.of(start).callsOnIt().forEach(call -> messages.message(start, call, search));
    } else if (created != null && shape == Shape.OBJECT) {
      objects.created(start, created, search);
      return;
    }
    Route route = start.seenAs(texts.filled(start, search));
    if (callers.intoCallers(route, search)) {
      return;
    }
    boolean hasParts = texts.built(route, search) || elements.follow(route, search);
    if (!hasParts && !value.is(Kind.NEW) && names.isAsNamed(route)) {
      search.foundByName(route);
    }
    if (!value.is(Kind.NEW)
        && !value.is("derives")
        && !value.is("pairs")
        && !value.is(Kind.ARRAY)) {
      objects.unseen(route, search);
    }
  }

  private static List<Edit> alternativeAt(Value value) {
    Value parent = value.is(Kind.NAME) ? value.parent() : null;
    boolean isOneOfSeveral =
        parent != null
            && (parent.is(Kind.CONDITIONAL)
                || (parent.is(Kind.RETURN) && !value.frame().body().equals(parent.parent())));
    return isOneOfSeveral ? List.of(new Edit.Alternative(value.node())) : List.of();
  }
}
