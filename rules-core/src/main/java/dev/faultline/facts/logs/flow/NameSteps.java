package dev.faultline.facts.logs.flow;

import dev.faultline.facts.logs.masks.HashFallbacks;
import dev.faultline.facts.logs.masks.Redactions;
import dev.faultline.facts.logs.names.Label;
import dev.faultline.facts.logs.names.Naming;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.facts.logs.routes.Alteration;
import dev.faultline.facts.logs.routes.Shapes;
import dev.faultline.facts.logs.routes.Sighting;
import dev.faultline.facts.logs.routes.View;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.flow.FlowSpec.Trail;
import dev.faultline.program.flow.Route;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a route's label up to date. A name is only a claim: it holds until the route shows a mask,
 * a hash or a harmless source, and counts once nothing further back is in sight.
 */
final class NameSteps {
  private static final Pattern CREDENTIAL_LITERAL =
      Pattern.compile("(?=.*\\d)(?=.*[A-Za-z])[^\\s:/]{6,500}");

  private final SensitiveNames vocabulary;
  private final Shapes shapes;
  private final Naming naming;

  private final Redactions redactions;
  private final StoredAddresses addresses;
  private final GeneratedTexts randomTexts;

  NameSteps(SensitiveNames vocabulary, Shapes shapes, Naming naming, Redactions redactions) {
    this.vocabulary = vocabulary;
    this.shapes = shapes;
    this.naming = naming;

    this.redactions = redactions;
    this.addresses = new StoredAddresses(vocabulary, shapes, naming);
    this.randomTexts = new GeneratedTexts(vocabulary, shapes);
  }

  /** The view once the value's own name is taken into account, or null if that name settles it. */
  @Nullable View named(Route<View> route, Trail<View> trail) {
    Value value = route.value();
    View view = route.state();
    Label claimed = view.label();
    if (claimed != null
        && claimed.sensitivity().isSecret()
        && addresses.isBuiltAt(value, claimed)) {
      return view.labelled(null);
    }
    String name = naming.nameOf(value);
    if (name == null || !view.parts().isEmpty() || !shapes.holdsText(view.type())) {
      return view;
    }
    Label own = naming.of(value, name);
    if (own != null && HashFallbacks.isInput(value)) {
      return view; // Such a helper has one name for whatever it hashes.
    }
    if (own != null
        && shapes.fits(own, value.type().isKnown() ? value.type() : view.type())
        && !addresses.areLookedUpAt(route, name, trail)) {
      if (view.label() == null && own.sensitivity().isSecret() && randomTexts.arePlainAt(route)) {
        trail.dependsOnRoute();
        return null;
      }
      View labelled = view.labelled(stronger(view.label(), own));
      if (!own.ambiguous() && own.sensitivity().isSecret() && isPlainGetter(value)) {
        Sighting.recordByName(trail, route.with(labelled));
        return null;
      }
      return labelled;
    }
    if (vocabulary.isHarmless(name)) {
      boolean property =
          value.field() != null
              || (value.isCall() && value.arguments().isEmpty() && !value.is("derives"));
      return property && !isOfObjectMadeHere(value) ? null : view.labelled(null);
    }
    // A piece that is cut out of an address may well be what its own name says.
    boolean secret =
        view.label() != null
            && view.label().sensitivity().isSecret()
            && view.edits().stream()
                .noneMatch(
                    edit ->
                        edit instanceof Alteration.Operation || edit instanceof Alteration.Excerpt);
    return vocabulary.isDisarmed(name)
            || (secret && (vocabulary.grantsNothing(name) || naming.isBoundToHarmless(value)))
        ? view.labelled(null)
        : view;
  }

  /** Whether a piece of a URL has values after it is worked out once the whole route is known. */
  void literal(Route<View> route, Trail<View> trail) {
    if (QueryTexts.isPiece(route.value().name())) {
      Sighting.record(trail, route, Sensitivity.QUERY, QueryTexts.URL);
    }
    if (isCredentialLiteral(route)) {
      Sighting.recordByName(trail, route);
    }
  }

  /** A constant that is named for a secret is mostly the name of its header or setting. */
  private boolean isCredentialLiteral(Route<View> route) {
    String text = route.value().name();
    Label label = route.state().label();
    return label != null
        && label.sensitivity().isSecret()
        && CREDENTIAL_LITERAL.matcher(text).matches()
        && Words.of(text).stream()
            .noneMatch(word -> vocabulary.isSecret(word) || vocabulary.is(word, "security-word"));
  }

  /** Whether a value from out of sight can be what an earlier name made of it. */
  boolean isAsNamed(Route<View> route) {
    Value value = route.value();
    Label label = route.state().label();
    if (label == null
        || value.constant() != null
        || redactions.isMask(value)
        || isLeftUnset(value)
        || (label.ambiguous() && value.is("splits"))) {
      return false;
    }
    if (value.is("digests")) {
      // A token can be made by hashing something else.
      return label.sensitivity() == Sensitivity.TOKEN && !value.dependsOn(this::hasSecretName);
    }
    boolean wording =
        label.sensitivity().isSecret()
            && !value.arguments().isEmpty()
            && vocabulary.endsWith(value.name(), "wording-word");
    return !value.isCall() || !(wording || vocabulary.has(value.name(), "hiding-word"));
  }

  /** Whether an origin is a field of a builder whose whole life is in sight. */
  private static boolean isLeftUnset(Value origin) {
    Value builder =
        (origin.frame().method().name().equals("build") || origin.frame().method().isGenerated())
                && origin.field() != null
            ? origin.container()
            : null;
    return builder != null && builder.origins().stream().allMatch(each -> each.is(Kind.NEW));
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

  private boolean hasSecretName(Value value) {
    String name = naming.nameOf(value);
    return name != null && vocabulary.isSecret(name);
  }

  /** What the same method puts into an object shows what a property holds, whatever its name. */
  private static boolean isOfObjectMadeHere(Value read) {
    Value object = read.field() == null ? null : read.container();
    return object != null
        && object.is(Kind.NAME)
        && read.frame().values(Kind.VARIABLE).stream()
            .anyMatch(
                variable ->
                    variable.name().equals(object.name()) && variable.child(0).is(Kind.NEW));
  }
}
