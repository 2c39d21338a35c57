package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.flow.Texts;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the call of a declarative client's method from that method's annotations. */
final class DeclaredRequest {
  private static final Pattern REQUEST_LINE = Pattern.compile("([A-Z]+)(?:\\s+(\\S*).*)?");
  private static final Pattern HEADER_LINE = Pattern.compile("\\s*([^:=\\s]+)\\s*[:=]\\s*(.*)");
  private static final Pattern VARIABLE = Pattern.compile("\\{(\\w+)}");

  private final Value call;
  private final Method method;
  private final RequestDraft draft;
  private final Destination destination;
  private final Headers headers;
  private final Map<String, Value> argumentsByName = new HashMap<>();
  private final Set<String> overridden = new HashSet<>();

  private DeclaredRequest(Value call, Model model) {
    this.call = call;
    this.method = Objects.requireNonNull(call.method());
    this.draft = new RequestDraft(call, model);
    this.destination = new Destination(call);
    this.headers = new Headers(call);
  }

  static HttpCall read(Value call, Model model) {
    return new DeclaredRequest(call, model).read();
  }

  private HttpCall read() {
    Annotation mapping = Objects.requireNonNull(ClientInterfaces.mapping(method));
    List<Annotated> interfaces =
        Stream.<Annotated>of(
                Objects.requireNonNullElse(call.ownerType().source(), method.owner()),
                method.owner())
            .distinct()
            .toList();
    for (Annotated type : interfaces) {
      addPathOf(type);
      Stream.ofNullable(type.annotationIn("http-mapping")).forEach(this::addMapping);
    }
    addPathOf(method);
    addMapping(mapping);
    if (draft.verbs.isEmpty()) {
      draft.verbs.add("GET");
    }
    bindArguments();
    addHeaders(method, mapping);
    interfaces.forEach(type -> addHeaders(type, type.annotationIn("http-mapping")));
    destination.named.add(new HttpCall.Operation(method.name(), true));
    Stream.ofNullable(call.receiver()).forEach(draft.clients::add);
    readResult();
    return draft.finish(new Lazy<>(() -> destination), new Lazy<>(() -> headers));
  }

  private void addPathOf(Annotated declaration) {
    Annotation path = declaration.annotationIn("http-path");
    if (path != null) {
      String member = Objects.requireNonNull(path.model("http-path")).text("member", "value");
      destination.append(path.texts(member));
    }
  }

  private void addMapping(Annotation mapping) {
    List<String> verbs =
        new ArrayList<>(Objects.requireNonNull(mapping.model("http-mapping")).list("verb"));
    verbs.addAll(mapping.texts("method"));
    List<String> paths = new ArrayList<>();
    for (String text : mapping.texts("value", "path", "url", "uri")) {
      Matcher line = REQUEST_LINE.matcher(text.strip());
      boolean isLine = line.matches() && Verbs.ALL.contains(line.group(1));
      if (isLine) {
        verbs.add(line.group(1));
      }
      String path = isLine ? Objects.requireNonNullElse(line.group(2), "") : text;
      paths.add(path.replaceAll("\\$\\{[^}]*}", Texts.HOLE));
    }
    destination.append(paths);
    if (!verbs.isEmpty()) {
      draft.verbs.clear();
      draft.verbs.addAll(verbs);
    }
  }

  private void bindArguments() {
    List<Value> parameters = method.frame().parameters();
    for (int i = 0; i < Math.min(parameters.size(), call.arguments().size()); i++) {
      Value parameter = parameters.get(i);
      Annotation binding = parameter.annotated().annotationIn("http-parameter");
      if (binding == null) {
        draft.bodies.add(call.arguments().get(i));
      } else {
        bind(parameter, binding, call.arguments().get(i));
      }
    }
    for (String url : List.copyOf(destination.urls)) {
      for (String pair : url.replaceFirst("^[^?]*\\??", "").split("&", -1)) {
        addHeaderLine(pair, call);
      }
    }
  }

  private void bind(Value parameter, Annotation binding, Value argument) {
    String part = Objects.requireNonNull(binding.model("http-parameter")).text("part", "body");
    String name = binding.texts("value", "name").stream().findFirst().orElse(parameter.name());
    argumentsByName.put(name, argument);
    if (part.equals("body")) {
      draft.bodies.add(argument);
    } else if (part.equals("url")) {
      destination.addUrl(argument);
      headers.addQuery(argument, List.of(), call);
    } else if (part.equals("headers")
        || call.program().isSubtype(parameter.type(), "java.util.Map")) {
      headers.addAll(argument);
    } else if (!part.equals("path")) {
      headers.add(new Parts.Entry(name, null, argument, call));
    }
  }

  /** What a method says of a header overrides what its interface says. */
  private void addHeaders(Annotated declaration, @Nullable Annotation mapping) {
    headers
        .entries()
        .forEach(entry -> overridden.add(String.valueOf(entry.name()).toLowerCase(Locale.ROOT)));
    if (mapping != null) {
      mapping.values("produces", "accept").forEach(type -> addDefault("Accept", type));
      mapping.values("headers").forEach(this::addHeaderLines);
    }
    for (Annotation annotation : declaration.annotations()) {
      Model model = annotation.model("http-headers");
      if (model != null) {
        List<String> names =
            model.text("name") != null ? model.list("name") : annotation.texts("name");
        for (Value value : annotation.values("value")) {
          if (names.isEmpty()) {
            addHeaderLines(value);
          } else {
            addDefault(names.get(0), value);
          }
        }
      }
    }
  }

  private void addHeaderLines(Value lines) {
    lines.texts().forEach(line -> addHeaderLine(line, lines));
  }

  /** Adds {@code Name: value} or {@code name=value}, where the value may name a parameter. */
  private void addHeaderLine(String line, Value written) {
    Matcher header = HEADER_LINE.matcher(line);
    if (header.matches()) {
      Matcher variable = VARIABLE.matcher(header.group(2));
      Value argument = variable.find() ? argumentsByName.get(variable.group(1)) : null;
      addDefault(header.group(1), argument != null ? argument : literal(header.group(2), written));
    }
  }

  private void addDefault(String name, Value value) {
    if (!overridden.contains(name.toLowerCase(Locale.ROOT))) {
      headers.add(new Parts.Entry(name, null, value, call));
    }
  }

  /** A piece of an annotation's text as a value of its own. */
  private static Value literal(String text, Value written) {
    return written
        .frame()
        .at(
            new Node(
                Kind.LITERAL,
                text,
                TypeRef.of(Type.STRING.name()),
                List.of(),
                written.node().span()));
  }

  /** The method may give a response or the decoded body, at once or in a future. */
  private void readResult() {
    draft.details.put("result", List.of("body"));
    List<String> quiet = draft.details.getOrDefault("returns-errors-in", List.of());
    for (Type type : List.of(method.returnType(), method.returnType().argument(0))) {
      if (call.program().is(type, "http-response-type")) {
        draft.details.put("result", List.of("response"));
      }
      if (quiet.contains(type.name())) {
        draft.details.remove("status-error");
      }
    }
  }
}
