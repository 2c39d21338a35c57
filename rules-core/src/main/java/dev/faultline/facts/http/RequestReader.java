package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Parts;
import dev.faultline.program.Texts;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what the calls around one request say about it. */
final class RequestReader {
  private static final Set<String> VERBS =
      Set.of("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE");

  private final Set<String> verbs = new TreeSet<>();
  private final List<Parts.Entry> fields = new ArrayList<>();
  private final List<Value> bodies = new ArrayList<>();
  private final List<Value> clients = new ArrayList<>();
  private final Set<Value> shapedBy = new LinkedHashSet<>();
  private final List<Value> unseen = new ArrayList<>();
  private final List<String> urls = new ArrayList<>();
  private @Nullable String defaultVerb;
  private boolean verbUnseen;

  static HttpCall ofCall(Value call, Model model) {
    RequestReader reader = new RequestReader();
    reader.apply(call, model);
    return reader.result(call, model);
  }

  /** Reads the call of a declarative client's method from that method's annotations. */
  static HttpCall ofInterface(Value call, Method method, Annotation mapping, Model model) {
    RequestReader reader = new RequestReader();
    String verb = Objects.requireNonNull(mapping.model("http-mapping")).text("verb");
    reader.verbs.addAll(verb != null ? List.of(verb) : mapping.texts("method"));
    for (String path : mapping.texts("value", "path", "url")) {
      String[] line = path.split(" +", 2);
      reader.verbs.addAll(VERBS.contains(line[0]) ? List.of(line[0]) : List.of());
      reader.urls.add(VERBS.contains(line[0]) ? line[line.length - 1] : path);
    }
    reader.defaultVerb = "GET";
    mapping
        .values("produces", "accept")
        .forEach(type -> reader.fields.add(new Parts.Entry("Accept", null, type, call)));
    List<Value> parameters = method.frame().parameters();
    for (int i = 0; i < Math.min(parameters.size(), call.arguments().size()); i++) {
      reader.bind(parameters.get(i), call.arguments().get(i), call);
    }
    Stream.ofNullable(call.receiver()).forEach(reader.clients::add);
    return reader.result(call, model);
  }

  private HttpCall result(Value call, Model model) {
    if (verbUnseen) {
      verbs.clear();
    } else if (verbs.isEmpty()
        && defaultVerb != null
        && unseen.stream().noneMatch(this::isRequestObject)) {
      verbs.add(defaultVerb);
    }
    return new HttpCall(
        call, model, verbs, urls, fields, bodies, clients, List.copyOf(shapedBy), unseen);
  }

  private boolean isRequestObject(Value value) {
    return !value.type().equals(Type.STRING)
        && !value.program().isSubtype(value.type(), "java.util.Map")
        && !value.type().name().startsWith("java.net.UR");
  }

  private void bind(Value parameter, Value argument, Value call) {
    Annotation binding = parameter.annotated().annotationIn("http-parameter");
    String part =
        binding == null
            ? "body"
            : Objects.requireNonNull(binding.model("http-parameter")).text("part", "body");
    String name =
        binding == null
            ? parameter.name()
            : binding.texts("value", "name").stream().findFirst().orElse(parameter.name());
    if (part.equals("body")) {
      bodies.add(argument);
    } else if (part.equals("url")) {
      addUrl(argument);
    } else if (part.equals("headers")
        || call.program().isSubtype(parameter.type(), "java.util.Map")) {
      addHeaders(argument);
    } else if (!part.equals("path")) {
      fields.add(new Parts.Entry(name, null, argument, call));
    }
  }

  private void apply(Value call, Model model) {
    if (!shapedBy.add(call)) {
      return;
    }
    verbs.addAll(model.list("verb"));
    defaultVerb = model.text("default-verb") == null ? defaultVerb : model.text("default-verb");
    call.select(model.list("verb-from")).forEach(this::addVerb);
    call.select(model.list("url")).forEach(this::addUrl);
    call.select(model.list("headers")).forEach(this::addHeaders);
    bodies.addAll(call.select(model.list("body")));
    clients.addAll(call.select(model.list("client")));
    String name = model.text("name", "");
    Value key = name.matches("\\d+") ? call.argument(Integer.parseInt(name)) : null;
    String constantName = key == null ? name : key.constant() instanceof String text ? text : null;
    call.select(model.list("header"))
        .forEach(value -> fields.add(new Parts.Entry(constantName, key, value, call)));
    for (Value object : call.select(model.list("request"))) {
      if (!bodies.contains(object)) {
        object.origins().stream()
            .filter(
                origin ->
                    !origin.is(Kind.LITERAL)
                        && !origin.is(Kind.LAMBDA)
                        && !origin.is(Kind.NEW)
                        && !origin.is("http-part")
                        && !(origin.isCall() && origin.receiver() == null)
                        && (origin.field() == null
                            || origin.field().assignedValues().stream()
                                .anyMatch(each -> !each.isCall())
                            || origin.field().assignedValues().isEmpty()))
            .forEach(unseen::add);
      }
      for (Value shaping : object.shapingCalls()) {
        Model part = shaping.model("http-part");
        if (part != null) {
          apply(shaping, part);
        } else {
          shapedBy.add(shaping);
        }
      }
    }
  }

  private void addVerb(Value verb) {
    List<String> texts = verb.texts().stream().map(text -> text.toUpperCase(Locale.ROOT)).toList();
    verbs.addAll(texts);
    if (!VERBS.containsAll(texts)) {
      verbUnseen = true;
      unseen.add(verb);
    }
  }

  private void addUrl(Value url) {
    List<String> texts = url.texts();
    urls.addAll(texts);
    if (texts.stream()
        .anyMatch(
            text ->
                text.replaceFirst("[?&].*", "")
                    .matches(
                        "[^/]*"
                            + Texts.HOLE
                            + "[^/]*|.*[^/]"
                            + Texts.HOLE
                            + "|.*/"
                            + Texts.HOLE
                            + Texts.HOLE
                            + "+"))) {
      unseen.add(url);
    }
  }

  private void addHeaders(Value headers) {
    List<Value> maps =
        headers.is(Kind.LAMBDA)
            ? headers.functions("accept").stream()
                .flatMap(frame -> frame.parameters().stream().limit(1))
                .flatMap(parameter -> parameter.aliases().stream())
                .toList()
            : List.of(headers);
    maps.stream().flatMap(map -> map.entries().stream()).distinct().forEach(fields::add);
    headers.origins().stream()
        .filter(
            origin ->
                !origin.is(Kind.NEW)
                    && !origin.is(Kind.LAMBDA)
                    && !origin.is(Kind.LITERAL)
                    && !origin.is("pairs"))
        .forEach(unseen::add);
  }
}
