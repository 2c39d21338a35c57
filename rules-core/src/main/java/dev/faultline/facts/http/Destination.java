package dev.faultline.facts.http;

import dev.faultline.program.Contexts;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;

/** Collects where a request goes, and the names of what it does there. */
final class Destination {
  final List<String> urls = new ArrayList<>();
  final List<HttpCall.Operation> operations = new ArrayList<>();

  /** Whether the last path segment is passed in. */
  boolean needsCaller;

  private final Value request;

  Destination(Value request) {
    this.request = request;
  }

  void addUrl(Value url) {
    for (Value spelled : Urls.spelling(url)) {
      urls.addAll(spelled.texts());
      noteTail(spelled);
    }
  }

  void addPath(Value path) {
    append(path.texts());
    noteTail(path);
  }

  void append(List<String> paths) {
    List<String> bases = urls.isEmpty() ? List.of("") : List.copyOf(urls);
    if (!paths.isEmpty()) {
      urls.clear();
      bases.forEach(base -> paths.forEach(path -> urls.add(Urls.join(base, path))));
    }
  }

  /** The method that chooses the URL names the operation. A helper that is handed one does not. */
  private void noteTail(Value url) {
    List<Value> tail = Urls.tail(url);
    if (tail.stream().anyMatch(Contexts::isPassedIn)) {
      needsCaller = true;
      return;
    }
    Frame chooser = url.frame();
    for (Value value : tail) {
      if (request.frame().isWithin(value.frame()) && value.frame().depth() < chooser.depth()) {
        chooser = value.frame();
      }
    }
    operations.add(new HttpCall.Operation(chooser.method().declared().name(), true));
  }
}
