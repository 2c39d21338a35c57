package dev.faultline.facts.http;

import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * What the class file of a generated client shows of one operation. A generator writes its HTTP
 * method and its path as constants, in the operation's method or in a helper named after it.
 */
final class CompiledOperation extends ClassVisitor {
  final Set<String> verbs = new TreeSet<>();
  final List<String> paths = new ArrayList<>();

  /** The names of the called method's parameters, if it was compiled with them. */
  final List<String> parameters = new ArrayList<>();

  private final Value call;
  private final Set<String> methods = new HashSet<>();

  CompiledOperation(Value call, Model kind) {
    super(Opcodes.ASM9);
    this.call = call;
    String operation = GeneratedClients.operationOf(call, kind);
    methods.add(operation);
    Stream.concat(kind.list("twin").stream(), kind.list("helpers").stream())
        .forEach(suffix -> methods.add(operation + suffix));
    byte[] file = kind.text("twin") == null ? null : call.program().classFile(call.ownerType());
    if (file != null) {
      new ClassReader(file).accept(this, ClassReader.SKIP_FRAMES);
    }
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    int count = call.arguments().size();
    boolean isCalled =
        name.equals(call.name()) && org.objectweb.asm.Type.getArgumentCount(descriptor) == count;
    return !methods.contains(name)
        ? null
        : new MethodVisitor(Opcodes.ASM9) {
          @Override
          public void visitLdcInsn(Object constant) {
            if (constant instanceof String text) {
              note(text);
            }
          }

          @Override
          public void visitFieldInsn(int opcode, String owner, String field, String type) {
            note(field);
          }

          @Override
          public void visitLocalVariable(
              String local,
              String type,
              @Nullable String generic,
              Label start,
              Label end,
              int slot) {
            if (isCalled && slot > 0 && slot <= count && parameters.size() == slot - 1) {
              parameters.add(local);
            }
          }
        };
  }

  private void note(String constant) {
    if (Verbs.ALL.contains(constant)) {
      verbs.add(constant);
    } else if (constant.startsWith("/") && paths.isEmpty()) {
      paths.add(constant);
    }
  }
}
