package dev.faultline.program.search;

import dev.faultline.parse.MethodDecl;
import dev.faultline.program.Member;
import dev.faultline.program.Type;
import dev.faultline.program.resolve.ClassFiles;
import dev.faultline.program.resolve.LibraryClass;
import dev.faultline.source.Sources;
import dev.faultline.source.index.Outline;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Which types the library classes hand out, by their class files: as results, as fields, or to the
 * functions that they are given. Code can get a client that way and never name its type.
 */
final class Handouts {
  private final Sources sources;
  private final ClassFiles classFiles;
  private final BiConsumer<String, String> typeAndGiver;
  private final Set<String> seen;
  private final Deque<String> open;

  private Handouts(
      Sources sources, ClassFiles classFiles, BiConsumer<String, String> typeAndGiver) {
    this.sources = sources;
    this.classFiles = classFiles;
    this.typeAndGiver = typeAndGiver;
    this.open = new ArrayDeque<>(classFiles.named());
    this.seen = new HashSet<>(open);
  }

  /**
   * Starts at the classes that the sources name, and follows only members whose names they have.
   */
  static void forEach(
      Sources sources, ClassFiles classFiles, BiConsumer<String, String> typeAndGiver) {
    Handouts walk = new Handouts(sources, classFiles, typeAndGiver);
    for (String giver = walk.open.poll(); giver != null; giver = walk.open.poll()) {
      LibraryClass library = classFiles.find(giver);
      if (library != null) {
        walk.visit(giver, library);
      }
    }
  }

  private void visit(String giver, LibraryClass library) {
    library.supertypes().forEach(supertype -> add(supertype, giver));
    library
        .fields()
        .forEach(
            (name, type) -> {
              if (sources.hasWord(name)) {
                add(type, giver);
              }
            });
    library
        .methods()
        .forEach(
            (name, overloads) -> {
              if (name.equals(MethodDecl.CONSTRUCTOR) || sources.hasWord(Outline.called(name))) {
                overloads.forEach(method -> addCalled(method, giver));
              }
            });
    Member function = onlyAbstractMethodOf(library);
    if (function != null) {
      function.parameters().forEach(parameter -> add(parameter, giver));
    }
  }

  private void addCalled(Member method, String giver) {
    add(method.result(), giver);
    for (Type parameter : method.parameters()) {
      LibraryClass taken = classFiles.find(parameter.name());
      if (taken != null && onlyAbstractMethodOf(taken) != null) {
        add(parameter, giver);
      }
    }
  }

  private void add(Type type, String giver) {
    if (type.name().contains(".") && !type.equals(Type.OBJECT)) {
      typeAndGiver.accept(type.name(), giver);
      if (seen.add(type.name())) {
        open.add(type.name());
      }
    }
    type.arguments().forEach(argument -> add(argument, giver));
  }

  private static @Nullable Member onlyAbstractMethodOf(LibraryClass library) {
    List<Member> all = library.abstractMethods();
    return all.size() == 1 ? all.get(0) : null;
  }
}
