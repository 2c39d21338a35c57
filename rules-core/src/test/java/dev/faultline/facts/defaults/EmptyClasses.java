package dev.faultline.facts.defaults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Writes a jar whose classes have no members, for tests in which only their presence matters. */
final class EmptyClasses {
  private EmptyClasses() {}

  static Path jar(Path folder, String... names) throws IOException {
    Path jar = folder.resolve("libraries.jar");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name : names) {
        String internal = name.replace('.', '/');
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, internal, null, "java/lang/Object", null);
        out.putNextEntry(new ZipEntry(internal + ".class"));
        out.write(writer.toByteArray());
      }
    }
    return jar;
  }
}
