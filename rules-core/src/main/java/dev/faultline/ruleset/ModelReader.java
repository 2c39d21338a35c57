package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.Spelling;
import dev.faultline.ruleset.yaml.Yaml;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the sections {@code roles}, {@code models} and {@code types}. */
final class ModelReader {
  static final List<String> ROLE_KEYS = List.of("about", "takes", "details");
  static final List<String> TYPE_KEYS = List.of("extends", "returns", "lambdas", "constants");
  static final Pattern PART =
      Pattern.compile("receiver|arguments|result|lambda|-?[0-9]{1,3}|[0-9]{1,3}\\.\\.");

  private static final String MATCH = "match";
  private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,18}");
  private static final Pattern TYPE = Pattern.compile("[\\p{L}\\p{N}_$.<>, ?\\[\\]]{1,500}");

  private final Patterns patterns;
  private final Map<String, Role> roles = new LinkedHashMap<>();
  private final List<Model> models = new ArrayList<>();
  private final Map<String, TypeModel> types = new LinkedHashMap<>();

  ModelReader(Patterns patterns, Collection<Yaml> documents) {
    this.patterns = patterns;
    for (Yaml document : documents) {
      document.get("roles").entries().forEach(this::declare);
    }
    for (Yaml document : documents) {
      document.get("types").entries().forEach(this::addType);
      document.get("models").entries().forEach(this::addModels);
    }
  }

  Map<String, Role> roles() {
    return Collections.unmodifiableMap(roles);
  }

  Models models() {
    return new Models(
        models,
        types,
        patterns.mentions().stream()
            .filter(mention -> mention.kind() == Mention.Kind.SIGNATURE)
            .flatMap(mention -> mention.signatures().stream())
            .toList());
  }

  private void declare(Yaml.Entry entry) {
    Yaml role = entry.value();
    role.allowKeys(ROLE_KEYS);
    Map<String, Role.Detail> details = new LinkedHashMap<>();
    role.get("details")
        .entries()
        .forEach(detail -> details.put(detail.name(), detail(detail.value())));
    boolean words =
        role.has("takes")
            && role.get("takes")
                .oneOf("kind of entry", List.of("words", "signatures"))
                .equals("words");

    Role earlier =
        roles.putIfAbsent(
            entry.name(),
            new Role(
                entry.name(),
                role.has("about") ? role.get("about").text() : "",
                words,
                details,
                role.location().name()));
    if (earlier != null) {
      entry
          .key()
          .wrong(
              "The role "
                  + Spelling.quote(entry.name())
                  + " exists already. Add to it under 'models'.");
    }
  }

  private static Role.Detail detail(Yaml detail) {
    if (!detail.isMapping()) {
      return new Role.Detail(detail.text(), Role.Takes.TEXT, List.of(), false);
    }
    detail.allowKeys(List.of("about", "takes", "required"));
    boolean required = detail.has("required") && detail.get("required").flag();
    Yaml takes = detail.get("takes");
    if (takes.isList()) {
      return new Role.Detail(
          detail.get("about").text(), Role.Takes.CHOICE, takes.texts(), required);
    }
    Role.Takes kind =
        switch (takes.isEmpty()
            ? "text"
            : takes.oneOf("kind of value", List.of("text", "parts", "number", "flag", "regex"))) {
          case "parts" -> Role.Takes.PARTS;
          case "number" -> Role.Takes.NUMBER;
          case "flag" -> Role.Takes.FLAG;
          case "regex" -> Role.Takes.REGEX;
          default -> Role.Takes.TEXT;
        };
    return new Role.Detail(detail.get("about").text(), kind, List.of(), required);
  }

  private void addModels(Yaml.Entry section) {
    Role role = roles.get(section.name());
    if (role == null) {
      section.key().unknown("role", roles.keySet());
      if (section.key().isChecked()) {
        return;
      }
    }
    for (Yaml entry : section.value().items()) {
      if (role != null && entry.isChecked()) {
        requireDetails(entry, role);
      }
      Map<String, List<String>> details = entry.isMapping() ? details(entry, role) : Map.of();
      for (Yaml pattern : entry.isMapping() ? entry.get(MATCH).items() : List.of(entry)) {
        List<Signature> signatures =
            role != null && role.words() ? words(pattern) : patterns.signatures(pattern);
        for (Signature signature : signatures) {
          models.add(new Model(section.name(), signature, details));
        }
      }
    }
  }

  private static void requireDetails(Yaml entry, Role role) {
    List<String> missing =
        role.details().entrySet().stream()
            .filter(
                detail ->
                    detail.getValue().required() && entry.get(detail.getKey()).items().isEmpty())
            .map(detail -> detail.getKey() + ": ...")
            .toList();
    if (!missing.isEmpty()) {
      entry.wrong(
          "This role needs details. Write the entry as {match: ..., "
              + String.join(", ", missing)
              + "}.");
    }
  }

  private List<Signature> words(Yaml pattern) {
    List<String> words = patterns.alternatives(pattern);
    if (words.contains("")) {
      pattern.expected("a word in each alternative");
    }
    List<Signature> signatures = new ArrayList<>();
    for (String word : words) {
      signatures.add(new Signature(false, new Glob(word), null, null));
    }
    return signatures;
  }

  private static Map<String, List<String>> details(Yaml entry, @Nullable Role role) {
    if (entry.get(MATCH).isEmpty()) {
      entry.wrong("A model with details needs 'match', which names the code.");
    }
    Map<String, Role.Detail> declared = role == null ? Map.of() : role.details();
    Map<String, List<String>> details = new LinkedHashMap<>();
    for (Yaml.Entry given : entry.entries()) {
      Role.Detail detail = declared.get(given.name());
      if (detail == null && !given.name().equals(MATCH)) {
        given
            .key()
            .unknown(
                "detail", Stream.concat(Stream.of(MATCH), declared.keySet().stream()).toList());
      }
      details.put(
          given.name(),
          detail == null || !entry.isChecked()
              ? given.value().texts()
              : given.value().items().stream().map(value -> checked(value, detail)).toList());
    }
    return Collections.unmodifiableMap(details);
  }

  private static String checked(Yaml value, Role.Detail detail) {
    return switch (detail.takes()) {
      case TEXT -> value.text();
      case NUMBER -> String.valueOf(value.number(Integer.MIN_VALUE));
      case FLAG -> String.valueOf(value.flag());
      case CHOICE -> value.oneOf("value", detail.choices());
      case PARTS -> part(value);
      case REGEX -> regex(value);
    };
  }

  private static String part(Yaml value) {
    if (!PART.matcher(value.text()).matches()) {
      value.expected(
          "a part of a call: receiver, arguments, result, lambda, an argument's index such as 0, or a range such as 1..");
    }
    return value.text();
  }

  private static String regex(Yaml value) {
    try {
      String regex = Pattern.compile(value.text()).pattern();
      if (!value.isBuiltIn() && !Backtracking.isBounded(regex)) {
        value.wrong(
            "This regular expression could run away. Use no groups, and at most one open-ended repeat that is not possessive, as in [0-9a-f]{32,}.");
      }
      return regex;
    } catch (PatternSyntaxException e) {
      value.wrong("Bad regular expression: " + e.getDescription() + ".");
      return "";
    }
  }

  private void addType(Yaml.Entry entry) {
    Yaml value = entry.value();
    value.allowKeys(TYPE_KEYS);
    TypeModel type =
        new TypeModel(
            typeNames(value.get("extends")),
            byName(value.get("returns"), ModelReader::typeName),
            byName(value.get("lambdas"), ModelReader::typeNames),
            byName(value.get("constants"), ModelReader::constant));
    for (String name : patterns.alternatives(entry.key())) {
      if (Patterns.isName(name, entry.key(), "a type such as com.acme.Gateway")) {
        types.merge(name, type, TypeModel::and);
      }
    }
  }

  private static List<String> typeNames(Yaml list) {
    list.items().forEach(ModelReader::typeName);
    return list.texts();
  }

  private static String typeName(Yaml value) {
    String text = value.text();
    if (value.isChecked()
        && (!TYPE.matcher(text).matches()
            || text.replace("<", "").length() != text.replace(">", "").length())) {
      value.expected("a type such as java.util.List<com.acme.Order>");
    }
    return text;
  }

  private static Object constant(Yaml value) {
    return INTEGER.matcher(value.text()).matches()
        ? (Object) Long.valueOf(value.text())
        : value.text();
  }

  private <V> Map<String, V> byName(Yaml mapping, Function<Yaml, V> convert) {
    Map<String, V> values = new LinkedHashMap<>();
    for (Yaml.Entry entry : mapping.entries()) {
      V value = convert.apply(entry.value());
      for (String name : patterns.alternatives(entry.key())) {
        values.put(name, value);
      }
    }
    return values;
  }
}
