package dev.faultline.facts.callbacks.discovery;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.endpoints.Endpoint;
import dev.faultline.facts.settings.Settings;
import dev.faultline.parse.Kind;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.flow.Texts;
import dev.faultline.source.SourceFile;
import dev.faultline.source.index.Outline;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The paths that the program gives to providers for one purpose, such as the place to report to.
 */
final class GivenUrls {

  private final Program program;
  private final List<String> spellings;
  private final List<String> names;
  private final Set<String> paths = new TreeSet<>();

  /** The role lists the names under which such a URL is given. */
  GivenUrls(Observations observations, String role) {

    this.program = observations.program();
    this.spellings = program.models().words(role);
    this.names = spellings.stream().map(Words::joined).toList();
    for (Method method : program.methodsIn(files())) {
      method.frame().values(Kind.CALL).forEach(this::addGivenBy);
    }
    Settings.in(observations).all().stream()
        .filter(setting -> names.stream().anyMatch(Words.joined(setting.key())::endsWith))
        .forEach(setting -> add(setting.value()));
  }

  /** The last fixed segment of each path, by which the file of its endpoint can be told. */
  List<String> lastSegments() {
    return paths.stream().map(path -> path.substring(path.lastIndexOf('/') + 1)).toList();
  }

  boolean leadTo(Endpoint endpoint) {
    return endpoint.paths().stream()
            .map(GivenUrls::fixedPart)
            .anyMatch(own -> !own.isEmpty() && paths.stream().anyMatch(path -> path.endsWith(own)))
        || endpoint.paths().stream()
            .filter(own -> !fixedPart(own).isEmpty())
            .anyMatch(own -> paths.stream().anyMatch(path -> fills(path, own)));
  }

  /** Whether a URL's path ends as an endpoint's does, with a value for each variable. */
  private static boolean fills(String path, String template) {
    List<String> given = List.of(path.split("/", -1));
    List<String> wanted = List.of(template.replaceFirst("^/", "").split("/", -1));
    int offset = given.size() - wanted.size();
    return offset >= 0
        && IntStream.range(0, wanted.size())
            .allMatch(
                i -> wanted.get(i).startsWith("{") || wanted.get(i).equals(given.get(offset + i)));
  }

  private List<SourceFile> files() {

    Set<SourceFile> files = new HashSet<>();
    for (String name : spellings) {
      String capitalised = Character.toUpperCase(name.charAt(0)) + name.substring(1);
      files.addAll(
          program.filesMentioning(Outline.called(name), Outline.called("set" + capitalised)));
    }
    Set<SourceFile> storing =
        program.filesMentioning(Outline.called("put"), Outline.called("of"), Outline.called("add"));
    storing.retainAll(
        program.filesMentioning(spellings.stream().map(Outline::quoted).toArray(String[]::new)));
    files.addAll(storing);
    return List.copyOf(files);
  }

  private void addGivenBy(Value call) {
    // Asking for the arguments resolves the call, which may parse other files.
    if (!isName(call.name().replaceFirst("^set", ""))
        && call.node().children().stream()
            .noneMatch(child -> child.is(Kind.LITERAL) && isName(child.text()))) {
      return;
    }
    List<Value> arguments = call.arguments();
    if (arguments.size() == 1 && isName(call.name().replaceFirst("^set", ""))) {
      arguments.get(0).texts().forEach(this::add);
    }
    for (int i = 0; i + 1 < arguments.size(); i++) {
      if (arguments.get(i).is(Kind.LITERAL) && isName(arguments.get(i).name())) {
        arguments.get(i + 1).texts().forEach(this::add);
      }
    }
  }

  private boolean isName(String text) {
    return names.contains(Words.joined(text));
  }

  private void add(String url) {
    String path = fixedPart(url.replaceFirst("^\\w+://[^/]*", "").replaceFirst("\\?.*", ""));
    if (path.contains("/")) {
      paths.add(path);
    }
  }

  private static String fixedPart(String path) {
    return path.replaceFirst("(/+(\\{[^/]*}|" + Texts.HOLE + "*))+$", "");
  }
}
