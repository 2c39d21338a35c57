package dev.faultline.ruleset.libraries;

import dev.faultline.ruleset.Glob;
import dev.faultline.ruleset.Signature;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The classes of the JDK and of some jars. Several versions of a class count as one. */
final class Jars implements AutoCloseable {
  private final List<ZipFile> jars = new ArrayList<>();
  private final TreeMap<String, List<Stored>> stored = new TreeMap<>();
  private final Map<String, Optional<Declared>> classes = new HashMap<>();

  /** Opens one version of a class. */
  private interface Stored {
    InputStream open() throws IOException;
  }

  /** A method, a constructor under the name "new", or a field, whose parameters are null. */
  record Member(String name, @Nullable List<String> parameters, boolean varargs) {}

  private record Declared(Set<String> supertypes, Set<Member> members) {}

  Jars(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".jar")).toList()) {
        ZipFile jar = new ZipFile(file.toFile());
        jars.add(jar);
        jar.stream().forEach(entry -> store(entry.getName(), () -> jar.getInputStream(entry)));
      }
    }
    try (Stream<Path> files =
        Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
      files
          .filter(file -> file.getNameCount() > 2)
          .forEach(
              file ->
                  store(
                      file.subpath(2, file.getNameCount()).toString(),
                      () -> Files.newInputStream(file)));
    }
  }

  private void store(String resource, Stored version) {
    if (resource.endsWith(".class")) {
      stored
          .computeIfAbsent(dotted(resource.replace(".class", "")), name -> new ArrayList<>())
          .add(version);
    }
  }

  /** The classes that a name or a pattern stands for. */
  List<String> matching(Glob pattern) {
    if (pattern.isLiteral()) {
      return find(pattern.text()).map(found -> List.of(pattern.text())).orElse(List.of());
    }
    String prefix = pattern.text().substring(0, pattern.text().indexOf('*'));
    return stored.subMap(prefix, prefix + Character.MAX_VALUE).keySet().stream()
        .filter(pattern::matches)
        .toList();
  }

  Set<String> ancestors(String name) {
    Set<String> all = new LinkedHashSet<>(List.of(name));
    find(name)
        .ifPresent(
            found -> found.supertypes().forEach(supertype -> all.addAll(ancestors(supertype))));
    return all;
  }

  /** The members that a class declares or inherits. */
  Stream<Member> members(String name) {
    return ancestors(name).stream()
        .flatMap(
            ancestor ->
                find(ancestor).stream()
                    .flatMap(found -> found.members().stream())
                    .filter(
                        member ->
                            ancestor.equals(name) || !member.name().equals(Signature.CONSTRUCTOR)));
  }

  /** The subclasses of a class among those whose names begin as its own does. */
  Stream<String> subtypes(String name) {
    String maker = name.replaceFirst("^(\\w+\\.\\w+\\.(?:\\p{Ll}\\w*\\.(?=.*\\..*\\.))?).*", "$1");
    return matching(new Glob(maker + "**")).stream()
        .filter(other -> ancestors(other).contains(name));
  }

  private Optional<Declared> find(String name) {
    return classes.computeIfAbsent(name, this::read);
  }

  private Optional<Declared> read(String name) {
    Declared declared = new Declared(new LinkedHashSet<>(), new HashSet<>());
    try {
      for (Stored version : stored.getOrDefault(name, List.of())) {
        add(version.open(), declared);
      }
      return stored.containsKey(name) ? Optional.of(declared) : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void add(InputStream file, Declared declared) throws IOException {
    try (file) {
      ClassReader reader = new ClassReader(file);
      Stream.concat(Stream.ofNullable(reader.getSuperName()), Stream.of(reader.getInterfaces()))
          .map(Jars::dotted)
          .forEach(declared.supertypes()::add);
      reader.accept(
          new ClassVisitor(Opcodes.ASM9) {
            @Override
            public @Nullable MethodVisitor visitMethod(
                int access,
                String name,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] exceptions) {
              List<String> parameters =
                  Stream.of(Type.getArgumentTypes(descriptor))
                      .map(type -> dotted(type.getClassName()))
                      .toList();
              declared
                  .members()
                  .add(
                      new Member(
                          name.equals("<init>") ? Signature.CONSTRUCTOR : name,
                          parameters,
                          (access & Opcodes.ACC_VARARGS) != 0));
              return null;
            }

            @Override
            public @Nullable FieldVisitor visitField(
                int access,
                String name,
                String descriptor,
                @Nullable String signature,
                @Nullable Object value) {
              declared.members().add(new Member(name, null, false));
              return null;
            }
          },
          ClassReader.SKIP_CODE);
    }
  }

  private static String dotted(String internalName) {
    return internalName.replace('/', '.').replace('$', '.');
  }

  @Override
  public void close() throws IOException {
    for (ZipFile jar : jars) {
      jar.close();
    }
  }
}
