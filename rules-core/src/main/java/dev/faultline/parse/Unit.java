package dev.faultline.parse;

import java.util.List;

/** The model of one Java file. A wildcard import keeps its {@code .*}. */
public record Unit(
    String packageName, List<String> imports, List<String> staticImports, List<TypeDecl> types) {
  static final Unit EMPTY = new Unit("", List.of(), List.of(), List.of());
}
