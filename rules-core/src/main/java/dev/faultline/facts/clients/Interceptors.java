package dev.faultline.facts.clients;

import dev.faultline.facts.http.RequestObjects;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The interceptors that some settings install, the outermost first. */
public final class Interceptors {
  private final List<Interceptor> inSight = new ArrayList<>();
  private final List<Value> outOfSight = new ArrayList<>();

  public Interceptors(Setup setup) {
    setup.with("interceptors").stream()
        .sorted(Comparator.comparing(call -> Setup.model(call).flag("innermost")))
        .forEach(call -> Setup.parts(call, "interceptors").forEach(given -> add(call, given)));
  }

  public List<Interceptor> inSight() {
    return inSight;
  }

  /** Those of other libraries, whose code may do anything to a request. */
  public List<Value> outOfSight() {
    return outOfSight;
  }

  /** The code of a function object. Entered from the call that takes it, its fields are known. */
  public static List<Frame> codeOf(Value object, String method) {
    Value taker = object.parent();
    return object.functions(method).stream()
        .map(
            plain ->
                (taker == null ? Stream.<Frame>of() : taker.callees().stream())
                    .filter(callee -> callee.method() == plain.method())
                    .findFirst()
                    .orElse(plain))
        .toList();
  }

  private void add(Value install, Value given) {
    if (given.equals(install)) {
      for (Value use : install.uses()) {
        Model store = use.model("stores");
        if (store != null) {
          use.select(List.of("-1")).forEach(element -> addAll(install, use, element));
        }
      }
    } else {
      addAll(install, install, given);
    }
  }

  private void addAll(Value install, Value at, Value given) {
    boolean isList =
        given.type().isArray() || given.program().isSubtype(given.type(), Iterable.class.getName());
    if (!isList) {
      addOne(install, at, given);
      return;
    }
    List<Value> elements = given.contents();
    for (Value element : elements) {
      // A list may be a copy of another, whose elements count too.
      List<Value> inner =
          given.program().isSubtype(element.type(), Iterable.class.getName())
              ? element.contents()
              : List.of(element);
      inner.forEach(each -> addOne(install, at, each));
    }
    if (elements.isEmpty()) {
      given.origins().stream().filter(RequestObjects::isMadeElsewhere).forEach(outOfSight::add);
    }
  }

  private void addOne(Value install, Value at, Value given) {
    Model model = Setup.model(install);
    List<Frame> code = codeOf(given, model.text("method", ""));
    code.forEach(
        frame ->
            inSight.add(new Interceptor(placeOf(at, given), frame, model.flag("reruns-later"))));
    if (code.isEmpty()
        && !given.lineageEverywhere().origins().stream()
            .allMatch(origin -> isOfSameMaker(origin, install))) {
      outOfSight.add(given);
    }
  }

  /** The argument's place, since that of a call in a chain may begin lines above. */
  private static Place placeOf(Value install, Value given) {
    return install.equals(given.parent()) ? given.place() : install.place();
  }

  /** A library's own interceptors log and authenticate, and make no idempotency keys. */
  private static boolean isOfSameMaker(Value origin, Value install) {
    String maker =
        install.ownerType().name().replaceFirst("^((?:(?:org|com|io|net)\\.)?\\w+\\.).*", "$1");
    return origin.isCall() && origin.ownerType().name().startsWith(maker);
  }
}
