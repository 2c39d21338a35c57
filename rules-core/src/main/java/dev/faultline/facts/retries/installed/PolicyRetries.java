package dev.faultline.facts.retries.installed;

import dev.faultline.facts.Observations;
import dev.faultline.facts.clients.Client;
import dev.faultline.facts.clients.ClientBeans;
import dev.faultline.facts.clients.Clients;
import dev.faultline.facts.clients.Setup;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.settings.Setting;
import dev.faultline.facts.settings.Settings;
import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Lineage;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Signature;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the retry policies that a request's client is given, or has by default. */
final class PolicyRetries {
  private final Observations observations;
  private final Program program;
  private final Clients clients;

  PolicyRetries(Observations observations) {
    this.observations = observations;
    this.program = observations.program();
    this.clients = Clients.in(observations);
  }

  /** Whether a client has a policy that is worth a look. */
  static boolean hasAny(Client client) {
    return !client.setup().with("retry").isEmpty() || !client.detail("default-retry").isEmpty();
  }

  List<Installed> of(Client client, HttpCall request) {
    List<Installed> retries = policiesOf(client, request);
    return client.setup().with("retries").stream()
        .flatMap(call -> Setup.parts(call, "retries").stream())
        .reduce((earlier, later) -> later)
        .map(
            count ->
                retries.stream()
                    .map(retry -> retry.limitedTo(StockPolicy.limitOf(count, 1)))
                    .toList())
        .orElse(retries);
  }

  private List<Installed> policiesOf(Client client, HttpCall request) {
    List<Frame> decoders =
        client.setup().with("error-decoder").stream()
            .flatMap(
                call ->
                    Setup.parts(call, "error-decoder").stream()
                        .flatMap(
                            decoder ->
                                decoder.functions(Setup.model(call).text("method", "")).stream()))
            .toList();
    List<Installed> retries = new ArrayList<>();
    for (Value install : client.setup().with("retry")) {
      for (Value given : Setup.parts(install, "retry")) {
        retries.addAll(ofObject(given, given.place(), Setup.model(install), request, decoders));
      }
    }
    Value creation = client.creation();
    if (client.setup().with("retry").isEmpty() && !client.setup().open() && creation != null) {
      for (String name : client.detail("default-retry")) {
        ClientPolicy policy =
            new ClientPolicy(
                settingOf(request), null, StockPolicy.named(name, program), request, decoders);
        retries.add(
            new Installed(creation.place(), client.libraryName() + "'s default retry", policy));
      }
    }
    return retries;
  }

  /** The policy of a client that a container builds: a setting's, or else a bean's. */
  List<Installed> ofContainer(HttpCall request) {
    if (request.details().text("retry-bean") == null) {
      return List.of();
    }
    List<Frame> decoders =
        clients.beans().of(request, "error-decoder-bean").stream()
            .limit(1)
            .flatMap(bean -> bean.code(request.details().text("error-decoder-method", "")).stream())
            .toList();
    Setting chosen = retrySetting(request);
    if (chosen != null) {
      Type type = program.type(chosen.value().replace('$', '.'), null);
      return List.of(ofClass(type, chosen.place(), request, decoders));
    }
    List<Installed> retries = new ArrayList<>();
    for (ClientBeans.Bean bean :
        clients.beans().of(request, "retry-bean").stream().limit(1).toList()) {
      Place place = bean.declaration().place();
      if (bean.objects().isEmpty()) {
        retries.add(ofClass(bean.owner().type(), place, request, decoders));
      }
      bean.objects()
          .forEach(
              object ->
                  retries.addAll(
                      ofObject(object, object.place(), settingOf(request), request, decoders)));
    }
    return retries;
  }

  private @Nullable Setting retrySetting(HttpCall request) {
    List<String> names = new ArrayList<>(ServiceNames.of(request));
    names.add(request.details().text("default-name", ""));
    return names.stream()
        .flatMap(
            name ->
                request.details().list("retry-setting").stream().map(key -> key.replace("*", name)))
        .flatMap(
            key ->
                Settings.in(observations)
                    .matching(key, request.call().frame().applications())
                    .stream())
        .findFirst()
        .orElse(null);
  }

  private List<Installed> ofObject(
      Value given, Place place, Model setting, HttpCall request, List<Frame> decoders) {
    List<Installed> retries = new ArrayList<>();
    for (Value origin : new Lineage(given, true, each -> each.is("client-retry")).origins()) {
      ClassDef own = origin.is(Kind.LAMBDA) ? null : origin.type().source();
      StockPolicy stock = own == null ? StockPolicy.at(origin) : inheritedBy(own, origin);
      Handler handler =
          own != null
              ? new Handler(observations, setting, name -> methodsOf(own, name, origin))
              : origin.is(Kind.LAMBDA)
                  ? new Handler(observations, setting, origin::functions)
                  : null;
      if (!origin.is(Kind.LITERAL)) {
        retries.add(
            new Installed(
                place,
                nameOf(own, stock),
                new ClientPolicy(setting, handler, stock, request, decoders)));
      }
    }
    return retries;
  }

  private Installed ofClass(Type type, Place place, HttpCall request, List<Frame> decoders) {
    ClassDef own = type.source();
    Model setting = settingOf(request);
    StockPolicy stock =
        own == null
            ? StockPolicy.named(type.name() + "#" + Signature.CONSTRUCTOR, program)
            : inheritedBy(own, null);
    Handler handler =
        own == null ? null : new Handler(observations, setting, name -> methodsOf(own, name, null));
    return new Installed(
        place, nameOf(own, stock), new ClientPolicy(setting, handler, stock, request, decoders));
  }

  /**
   * A subclass of a library's policy gives it its arguments in a constructor, or where it is made.
   */
  private @Nullable StockPolicy inheritedBy(ClassDef own, @Nullable Value creation) {
    if (creation != null && own.simpleName().isEmpty()) {
      return StockPolicy.at(creation);
    }
    List<Frame> constructors =
        creation == null
            ? own.methods(Signature.CONSTRUCTOR).stream().map(Method::frame).toList()
            : creation.callees();
    return constructors.stream()
        .flatMap(constructor -> constructor.values(Kind.CALL).stream())
        .filter(call -> call.name().equals("super") && call.is("client-retry"))
        .map(StockPolicy::at)
        .findFirst()
        .orElseGet(
            () ->
                own.supertypes().stream()
                    .map(
                        type ->
                            StockPolicy.named(type.name() + "#" + Signature.CONSTRUCTOR, program))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null));
  }

  /**
   * Entered from the call that is handed the object, a method sees what its constructor was given.
   */
  private static List<Frame> methodsOf(ClassDef own, String name, @Nullable Value creation) {
    List<Frame> entered =
        creation == null
            ? List.of()
            : creation.uses().stream()
                .flatMap(use -> use.callees().stream())
                .filter(frame -> frame.entry() == Frame.Entry.CALLBACK)
                .toList();
    return own.lineage().stream()
        .flatMap(type -> type.methods(name).stream())
        .filter(Method::hasBody)
        .map(
            method ->
                entered.stream()
                    .filter(frame -> frame.method() == method)
                    .findFirst()
                    .orElse(method.frame()))
        .toList();
  }

  /** A container gives a client its policy as the library's own builder would. */
  private Model settingOf(HttpCall request) {
    return program.models().role("client-setting").stream()
        .filter(model -> model.signature().toString().equals(request.details().text("retry-call")))
        .findFirst()
        .orElse(request.details());
  }

  private static String nameOf(@Nullable ClassDef own, @Nullable StockPolicy stock) {
    if (own != null && !own.simpleName().isEmpty()) {
      return own.simpleName();
    }
    return stock != null ? stock.name() : "the retry handler";
  }
}
