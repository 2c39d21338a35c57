package dev.faultline.facts.logs.names;

import dev.faultline.parse.Kind;
import dev.faultline.program.Annotated;
import dev.faultline.program.Annotation;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the names that a value goes by, and says what they make of it. */
public final class Naming {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d*}|%[sd]");
  private static final Pattern KEY = Pattern.compile("\\p{L}[\\p{L}\\w.\\[\\]-]{0,80}");
  private static final Pattern SETTING = Pattern.compile("\\$\\{([\\w.-]+)");

  /** The shell keeps its working directory in this variable. */
  private static final String PWD = "PWD";

  private final SensitiveNames vocabulary;

  public Naming(SensitiveNames vocabulary) {
    this.vocabulary = vocabulary;
  }

  /**
   * The name of the variable, property or key that a value reads, or of the method that makes it.
   */
  public @Nullable String nameOf(Value value) {
    return switch (value.kind()) {
      case NAME, FIELD, VARIABLE, PARAMETER -> value.name();
      case CALL -> nameOfResult(value);
      default -> null;
    };
  }

  /** What a value's name says, with the help of the code around it if the name is vague. */
  public @Nullable Label of(Value value, String name) {
    Label label = byNames(value, name);
    if (label != null && label.sensitivity().isSecret() && isBoundToHarmless(value)) {
      return null;
    }
    return label != null
            && label.sensitivity() == Sensitivity.BODY
            && isAboutSockets(surroundingsOf(value))
        ? null
        : label;
  }

  private @Nullable Label byNames(Value value, String name) {
    Label label = vocabulary.label(name, () -> surroundingsOf(value));
    if (label != null) {
      return label.ambiguous()
              && isAboutLexing(surroundingsOf(value) + " " + value.ownerType().simpleName())
          ? null
          : label;
    }
    Field field = value.field();
    if (field != null) {
      label = of(field);
    } else if (value.is(Kind.PARAMETER)) {
      label = bySetting(value.annotated());
    }
    boolean vague = label == null && vocabulary.is(name, "vague-name");
    return vague && (field == null || !isOfEnum(field)) ? completed(value, name) : label;
  }

  public @Nullable Label of(Field field) {
    String owner = field.owner().simpleName();
    Label label = vocabulary.label(field.name(), () -> namesOf(field.owner()));
    if (label != null) {
      return (label.ambiguous() && isAboutLexing(owner))
              || (label.sensitivity().isSecret() && isBoundToHarmless(field))
          ? null
          : label;
    }
    label = bySetting(field);
    label = label != null ? label : byJsonName(field);
    return label == null && vocabulary.is(field.name(), "vague-name") && !isOfEnum(field)
        ? ofMember(owner, field.name())
        : label;
  }

  /** Whether a text looks like the key of a setting, a header or a map. */
  public static boolean isKey(String text) {
    return KEY.matcher(text).matches();
  }

  public boolean isHarmless(Field field) {
    return vocabulary.isHarmless(field.name());
  }

  private static String surroundingsOf(Value value) {
    Method method = value.frame().method().declared();
    return namesOf(method.owner()) + " " + method.name();
  }

  /** A nested class, such as a builder, is about what the class around it is. */
  private static String namesOf(ClassDef type) {
    ClassDef outer = type.outer();
    return outer == null ? type.simpleName() : namesOf(outer) + " " + type.simpleName();
  }

  /** The messages of a socket go by the same names as HTTP's. */
  private boolean isAboutSockets(String names) {
    return vocabulary.has(names, "socket-word") && !vocabulary.has(names, "http-word");
  }

  private boolean isAboutLexing(String names) {
    return vocabulary.has(names, "lexer-word") && !vocabulary.has(names, "security-word");
  }

  private @Nullable String nameOfResult(Value call) {
    List<Value> arguments = call.arguments();
    if (arguments.isEmpty()) {
      return Objects.requireNonNullElse(call.property(), call.name());
    }
    boolean produces = vocabulary.startsWith(call.name(), "producing-word");
    if (produces && vocabulary.label(call.name()) != null) {
      return call.name();
    }
    boolean looksUp =
        produces
            || call.is("loads")
            || call.is("incoming")
            || call.is("http-response")
            || (arguments.size() == 1 && vocabulary.is(call.name(), "lookup-word"));
    if (looksUp && (call.method() == null || isLookUp(call))) {
      Value key =
          arguments.get(0).type().equals(Type.STRING) || arguments.size() == 1
              ? arguments.get(0)
              : arguments.get(1);
      Object constant = key.constant();
      if (constant != null
          && isKey(constant.toString())
          && !givesWording(call, constant.toString())) {
        return constant.equals(PWD) && readsEnvironment(call) ? "workingDir" : constant.toString();
      }
    }
    return null;
  }

  private static boolean readsEnvironment(Value lookUp) {
    Value holder = lookUp.receiver();
    return isEnvironment(lookUp)
        || (holder != null
            && (holder.type().simpleName().endsWith("Environment")
                || holder.origins().stream().anyMatch(Naming::isEnvironment)));
  }

  private static boolean isEnvironment(Value call) {
    return call.is(Kind.CALL)
        && (call.name().equals("getenv") || call.name().equals("environment"));
  }

  /** The text under {@code error.invalid.password} speaks of a password and is none. */
  private boolean givesWording(Value lookUp, String key) {
    return vocabulary.isSecret(key)
        && (vocabulary.has(lookUp.name(), "wording-word")
            || vocabulary.startsWith(key, "wording-word"));
  }

  /** A method of the sources that is named for how it reads, as getString is, and not for what. */
  private boolean isLookUp(Value call) {
    List<String> words = Words.of(call.name());
    String last = words.get(words.size() - 1);
    return words.size() == 1
        || vocabulary.is(last, "neutral-word")
        || vocabulary.is(last, "lookup-word");
  }

  private @Nullable Label bySetting(Annotated declaration) {
    String key = keyIn(declaration, "setting-value");
    return key == null || key.equals(PWD) ? null : vocabulary.label(key);
  }

  /** Whether a field or parameter is filled from a setting or header that grants nothing. */
  public boolean isBoundToHarmless(Value value) {
    Field field = value.field();
    return field != null
        ? isBoundToHarmless(field)
        : value.is(Kind.PARAMETER) && isBoundToHarmless(value.annotated());
  }

  private boolean isBoundToHarmless(Annotated declaration) {
    return Stream.of(keyIn(declaration, "setting-value"), keyIn(declaration, "incoming"))
        .anyMatch(key -> key != null && vocabulary.grantsNothing(key));
  }

  private static @Nullable String keyIn(Annotated declaration, String role) {
    Annotation binding = declaration.annotationIn(role);
    for (String text : binding == null ? List.<String>of() : binding.texts("value", "name")) {
      Matcher key = SETTING.matcher(text);
      return key.find() ? key.group(1) : text;
    }
    return null;
  }

  private @Nullable Label byJsonName(Field field) {
    List<String> names = field.jsonNames();
    Label label = names.isEmpty() || isHarmless(field) ? null : vocabulary.label(names.get(0));
    return label == null || label.ambiguous() ? null : label;
  }

  /** The {@code code} or {@code key} of an enum constant says which constant it is. */
  private static boolean isOfEnum(Field field) {
    return field.owner().isEnum();
  }

  private @Nullable Label completed(Value value, String name) {
    List<String> hints = new ArrayList<>(List.of(textBefore(value)));
    Value object = value.is(Kind.CALL) && value.arguments().isEmpty() ? value.receiver() : null;
    if (object != null && value.field() == null) {
      Label label =
          ofMember(object.type().isKnown() ? object.type().simpleName() : object.name(), name);
      if (label != null) {
        return label;
      }
    } else if (value.is(Kind.VARIABLE) || value.is(Kind.PARAMETER)) {
      if (isUsedAsKey(value)) {
        return new Label(Sensitivity.TOKEN, name, false);
      }
      hints.addAll(namesGivenTo(value));
      Label byMethod = vocabulary.completed(name, value.frame().method().declared().name());
      if (byMethod != null
          && byMethod.sensitivity() == Sensitivity.CODE
          && (value.is(Kind.PARAMETER) || isRandom(value))) {
        return byMethod;
      }
    }
    return hints.stream()
        .map(hint -> vocabulary.completed(name, hint))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /**
   * In sendSmsCode, a code that is drawn at random is the secret, and one that is read is a status.
   */
  private boolean isRandom(Value variable) {
    List<String> names = new ArrayList<>();
    variable
        .node()
        .forEach(node -> names.add(node.is(Kind.NEW) ? String.valueOf(node.type()) : node.text()));
    return names.stream().anyMatch(each -> vocabulary.has(each, "random-word"));
  }

  /** The {@code value} of a {@code Cookie}, the {@code key} of an {@code ApiKey}. */
  private @Nullable Label ofMember(String owner, String member) {
    Label joined = vocabulary.label(owner + "." + member);
    return joined != null && !joined.ambiguous() ? joined : vocabulary.completed(member, owner);
  }

  /** The names of the methods that a variable is passed to within its own method. */
  private static List<String> namesGivenTo(Value variable) {
    return variable.frame().values(Kind.CALL).stream()
        .filter(call -> !call.name().startsWith("get") || Words.has(call.name(), "by"))
        .filter(
            call ->
                call.arguments().stream()
                    .anyMatch(each -> each.is(Kind.NAME) && each.name().equals(variable.name())))
        .map(Value::name)
        .toList();
  }

  /** The words that a concatenation or a template puts right before a value. */
  public static String textBefore(Value value) {
    Value parent = value.parent();
    if (parent == null) {
      return "";
    }
    List<Value> operands = parent.is(Kind.BINARY) ? parent.children() : parent.arguments();
    int index = operands.indexOf(value);
    if (index < 1) {
      return "";
    }
    Value template = operands.get(parent.is(Kind.BINARY) ? index - 1 : 0);
    String[] pieces = PLACEHOLDER.split(template.is(Kind.LITERAL) ? template.name() : "", -1);
    return pieces[parent.is(Kind.BINARY) ? pieces.length - 1 : Math.min(index, pieces.length) - 1];
  }

  private static boolean isUsedAsKey(Value variable) {
    return variable.frame().values(Kind.NEW).stream()
        .filter(call -> call.is("takes-key"))
        .flatMap(call -> call.select(List.of("0")).stream())
        .flatMap(key -> key.subtree().stream())
        .anyMatch(each -> each.is(Kind.NAME) && each.name().equals(variable.name()));
  }
}
