package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Contexts;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows what a log statement writes back to whatever is sensitive in it. */
final class Tracer {
  private static final int MAX_CALLERS = 4;
  private static final int MAX_WRAPPERS = 6;
  private static final Pattern CREDENTIAL_LITERAL =
      Pattern.compile("(?=.*\\d)(?=.*[A-Za-z])\\S{6,500}");

  private final Vocabulary vocabulary;
  private final LogStatements statements;
  private final Shapes shapes;
  private final Naming naming;
  private final Redactions redactions;
  private final ObjectSteps objects;
  private final TextSteps texts;
  private final ElementSteps elements;
  private final HttpSteps http;
  private final Thrown thrown;

  Tracer(Observations observations, Vocabulary vocabulary, LogStatements statements) {
    this.vocabulary = vocabulary;
    this.statements = statements;
    this.thrown = new Thrown(observations.program());
    this.shapes = new Shapes(observations.program());
    this.naming = new Naming(vocabulary);
    this.redactions = new Redactions(vocabulary);
    this.objects = new ObjectSteps(shapes, naming, new Printouts(this::ownReads), redactions);
    this.texts = new TextSteps(shapes, vocabulary, redactions);
    this.elements = new ElementSteps(shapes);
    this.http = new HttpSteps(observations, vocabulary, shapes);
  }

  List<Sighting> sightingsAt(Value statement) {
    List<Sighting> sightings = new ArrayList<>();
    for (Value written : LogStatements.written(statement)) {
      if (!written.is(Kind.LITERAL)) {
        trace(Route.start(statement, written), MAX_WRAPPERS, sightings);
      }
    }
    return sightings;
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
      } else if (!route.value.is("mask") && !search.endsAtSelf(route)) {
        View view = typed(route, search);
        if (view != null) {
          named(route.seenAs(view), search);
        }
      }
    }
  }

  private void literal(Route route, Search search) {
    String text = route.value.name();
    if (QueryTexts.isPiece(text) && QueryTexts.hasValues(route)) {
      search.found(route, Sensitivity.QUERY, QueryTexts.URL);
    }
    Label label = route.view.label();
    // A constant that is named for a secret is mostly the name of its header or setting.
    if (label != null
        && label.sensitivity().isSecret()
        && CREDENTIAL_LITERAL.matcher(text).matches()
        && !text.matches(".*[:/].*")
        && Words.of(text).stream()
            .noneMatch(word -> vocabulary.isSecret(word) || vocabulary.is(word, "security-word"))) {
      search.foundByName(route);
    }
  }

  /** The view once the value's type is taken into account, or null if that type shows nothing. */
  private @Nullable View typed(Route route, Search search) {
    Type type = route.value.type();
    View view = route.view;
    Shape known = shapes.of(view.type());
    if (!view.parts().isEmpty()) {
      return view;
    }
    return switch (shapes.of(type)) {
      case UNKNOWN -> view;
      case SCALAR -> {
        numericCode(route, search);
        yield null;
      }
      case OPAQUE -> known == Shape.UNKNOWN && view.form() == Form.PRINTED ? null : view;
      case HTTP_MESSAGE -> known == Shape.UNKNOWN ? http.printed(route, type, search) : view;
      case EXCEPTION -> view.as(type).labelled(null);
      case TEXT -> known == Shape.UNKNOWN ? view.as(type) : view;
      case CONTAINER -> known == Shape.UNKNOWN ? whole(view.as(type)) : view;
      case OBJECT -> asObject(route, type, known);
    };
  }

  private @Nullable View asObject(Route route, Type type, Shape known) {
    View view = route.view;
    ClassDef source = Objects.requireNonNull(type.source());
    if (known == Shape.OBJECT
        && (type.name().equals(view.type().name())
            || !route.value.program().isSubtype(type, view.type().name()))) {
      return view;
    }
    return source.isAbstract() || objects.showsAnything(source, view.form())
        ? whole(view.as(type).labelled(null))
        : null;
  }

  private View whole(View view) {
    return objects.showsWhole(view.type(), view.form()) ? view : view.edited(new Edit.Excerpt());
  }

  private void numericCode(Route route, Search search) {
    Value value = route.value;
    String name = shapes.isNumber(value.type()) ? naming.nameOf(value) : null;
    Label label =
        name == null || route.view.label() != null ? route.view.label() : naming.of(value, name);
    if (label != null
        && label.sensitivity() == Sensitivity.CODE
        && !Cuts.isLength(value)
        && Fixed.valueOf(value) == null) {
      search.foundByName(route.seenAs(route.view.labelled(label)));
    }
  }

  /** Updates the label by the value's own name. A harmless property ends the route. */
  private void named(Route route, Search search) {
    Value value = route.value;
    String name = naming.nameOf(value);
    View view = route.view;
    Label own = name != null && view.parts().isEmpty() ? naming.of(value, name) : null;
    if (own != null
        && shapes.fits(own, value.type())
        && shapes.holdsText(view.type())
        && !isOverruled(route)) {
      Route labelled = route.seenAs(view.labelled(stronger(view.label(), own)));
      if (!own.ambiguous() && own.sensitivity().isSecret() && isPlainGetter(value)) {
        search.foundByName(labelled);
      } else {
        visit(labelled, search);
      }
    } else if (name != null && vocabulary.isHarmless(name) && shapes.holdsText(view.type())) {
      if (value.field() == null
          && (!value.isCall() || !value.arguments().isEmpty() || value.is("derives"))) {
        visit(route.seenAs(view.labelled(null)), search);
      }
    } else {
      visit(
          name != null && vocabulary.isDisarmed(name) ? route.seenAs(view.labelled(null)) : route,
          search);
    }
  }

  /**
   * A store of secrets also holds addresses and ids, which the variable that receives one tells.
   */
  private boolean isOverruled(Route route) {
    String receiving = route.value.arguments().isEmpty() ? null : naming.nameOf(route.reader);
    return receiving != null
        && route.value.method() != null
        && (vocabulary.isHarmless(receiving) || vocabulary.endsWith(receiving, "address-word"));
  }

  private boolean isPlainGetter(Value value) {
    return value.isCall()
        && value.field() == null
        && value.method() != null
        && value.arguments().stream().noneMatch(each -> shapes.holdsText(each.type()));
  }

  private static Label stronger(@Nullable Label nearer, Label further) {
    return nearer != null
            && (further.ambiguous()
                || (!nearer.ambiguous() && nearer.sensitivity() == further.sensitivity()))
            && nearer.sensitivity().isSecret() == further.sensitivity().isSecret()
        ? nearer
        : further;
  }

  private void visit(Route route, Search search) {
    Value value = route.value;
    boolean message = !route.view.parts().isEmpty();
    if (value.isCall()
        && (texts.rendered(route, search)
            || http.accessor(route, search)
            || (message && http.message(route, value, search)))) {
      return;
    }
    if (isHttpSource(route, search)) {
      return;
    }
    Copies copies = copiesOf(route);
    Model substitution = copies.origin() ? null : value.model("substitutes");
    List<Edit> edits =
        substitution != null
            ? texts.inserted(route, substitution, search)
            : isAlternative(value) ? List.of(new Edit.Alternative(value.node())) : List.of();
    Route onward = route.seenAs(route.view.edited(edits));
    copies.sources().forEach(source -> search.follow(onward.copyOf(source)));
    if (copies.origin()) {
      origin(route, search);
    }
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
            HttpSteps.REQUEST_BODY);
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
      Handling.of(start).callsOnIt().forEach(call -> http.message(start, call, search));
    } else if (created != null && shape == Shape.OBJECT) {
      objects.created(start, created, search);
      return;
    }
    Route route = start.seenAs(texts.filled(start, search));
    if (intoCallers(route, search)) {
      return;
    }
    boolean hasParts = texts.built(route, search) || elements.follow(route, search);
    if (!hasParts && !value.is(Kind.NEW) && isAsNamed(route)) {
      search.foundByName(route);
    }
    if (!value.is(Kind.NEW)
        && !value.is("derives")
        && !value.is("pairs")
        && !value.is(Kind.ARRAY)) {
      objects.unseen(route, search);
    }
  }

  /** Whether a value from out of sight can be what an earlier name made of it. */
  private boolean isAsNamed(Route route) {
    Value value = route.value;
    Label label = route.view.label();
    if (label == null
        || Fixed.valueOf(value) != null
        || redactions.isMask(value)
        || (label.ambiguous() && value.is("splits"))) {
      return false;
    }
    if (value.is("digests")) {
      // A token can be made by hashing something else.
      return label.sensitivity() == Sensitivity.TOKEN && !value.dependsOn(this::hasSecretName);
    }
    return !value.isCall() || !vocabulary.has(value.name(), "hiding-word");
  }

  private boolean hasSecretName(Value value) {
    String name = naming.nameOf(value);
    return name != null && vocabulary.isSecret(name);
  }

  /** Goes on in each caller where that can matter, and says whether there was any. */
  private boolean intoCallers(Route route, Search search) {
    Value value = route.value;
    if (!Contexts.isPassedIn(value)) {
      return route.callers < MAX_CALLERS
          && isCarriedIn(value)
          && follow(route, carriersOf(value), search);
    }
    Method method = value.frame().method();
    if (method.model("log") != null) {
      return true;
    }
    if (method == route.site.frame().root().method() && statements.isWrapper(method)) {
      List<Value> calls = value.inCallers();
      calls.forEach(
          each ->
              search.handOver(
                  route.inWrapperCall(each, Objects.requireNonNull(each.frame().caller()))));
      return !calls.isEmpty();
    }
    boolean unlikely =
        vocabulary.isHarmless(value.name()) || shapes.of(route.view.type()) == Shape.EXCEPTION;
    return route.callers < MAX_CALLERS
        && (!unlikely || method.is(Modifier.PRIVATE))
        && follow(route, value.inCallers(), search);
  }

  private static boolean follow(Route route, List<Value> widened, Search search) {
    widened.forEach(each -> search.follow(route.inCaller(each)));
    return !widened.isEmpty();
  }

  /** Whether a value is a field that is named like a carrier of text, such as {@code payload}. */
  private boolean isCarriedIn(Value value) {
    Field field = value.field();
    return field != null
        && vocabulary.endsWith(field.name(), "carrier-word")
        && vocabulary.label(field.name()) == null;
  }

  /**
   * The read in each caller that passes the object in, or what this object's constructor stores.
   */
  private static List<Value> carriersOf(Value read) {
    Value object = read.container();
    List<Value> origins = object == null ? List.of() : object.origins();
    if (origins.stream().anyMatch(Contexts::isPassedIn)) {
      return read.inCallers();
    }
    boolean own =
        origins.stream().anyMatch(origin -> origin.is(Kind.METHOD))
            && read.frame().caller() == null;
    return own
        ? Objects.requireNonNull(read.field()).assignedValues().stream()
            .filter(each -> each.frame().method().isConstructor())
            .toList()
        : List.of();
  }

  private static boolean isAlternative(Value value) {
    Value parent = value.is(Kind.NAME) ? value.parent() : null;
    return parent != null
        && (parent.is(Kind.CONDITIONAL)
            || (parent.is(Kind.RETURN) && !value.frame().body().equals(parent.parent())));
  }
}
