package dev.faultline.program.resolve;

import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.TypeRef;
import dev.faultline.program.Member;
import dev.faultline.program.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;

/** Reads the generic signatures of a class file. */
final class ClassSignatures extends ClassVisitor {
  private static final Set<String> OBJECT_METHODS = Set.of("equals", "hashCode", "toString");

  private final LibraryClass result =
      new LibraryClass(
          new ArrayList<>(),
          new ArrayList<>(),
          new LinkedHashMap<>(),
          new HashMap<>(),
          new HashMap<>(),
          new ArrayList<>());

  private ClassSignatures() {
    super(Opcodes.ASM9);
  }

  static LibraryClass read(ClassReader reader) {
    ClassSignatures signatures = new ClassSignatures();
    reader.accept(signatures, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
    return signatures.result;
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String superName,
      String[] interfaces) {
    if (signature == null) {
      Stream.concat(Stream.ofNullable(superName), Arrays.stream(interfaces))
          .forEach(each -> result.supertypes().add(Type.of(dotted(each))));
    } else {
      Parts parts = new Parts(signature);
      result.typeParameters().addAll(parts.variables);
      result.supertypes().addAll(parts.types);
    }
  }

  @Override
  public @Nullable FieldVisitor visitField(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      @Nullable Object value) {
    if ((access & Opcodes.ACC_PRIVATE) == 0) {
      new SignatureReader(signature == null ? descriptor : signature)
          .acceptType(new TypeReader(type -> result.fields().put(name, type)));
      if (value instanceof String || value instanceof Long) {
        result.constants().put(name, value);
      } else if (value instanceof Integer number && descriptor.equals("I")) {
        result.constants().put(name, number.longValue());
      }
    }
    return null;
  }

  @Override
  public @Nullable MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    if ((access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0) {
      List<Type> types = new Parts(signature == null ? descriptor : signature).types;
      Member method =
          new Member(
              types.subList(0, types.size() - 1),
              types.get(types.size() - 1),
              (access & Opcodes.ACC_STATIC) != 0,
              (access & Opcodes.ACC_VARARGS) != 0,
              (access & Opcodes.ACC_ABSTRACT) != 0,
              null);
      result
          .methods()
          .computeIfAbsent(
              name.equals("<init>") ? MethodDecl.CONSTRUCTOR : name, key -> new ArrayList<>())
          .add(method);
      if (method.isAbstract() && !OBJECT_METHODS.contains(name)) {
        result.abstractMethods().add(method);
      }
    }
    return null;
  }

  static String dotted(String internalName) {
    return internalName.replace('/', '.').replace('$', '.');
  }

  /** A class's supertypes, or a method's parameters followed by its result. */
  private static final class Parts extends SignatureVisitor {
    final List<String> variables = new ArrayList<>();
    final List<Type> types = new ArrayList<>();

    Parts(String signature) {
      super(Opcodes.ASM9);
      new SignatureReader(signature).accept(this);
    }

    @Override
    public void visitFormalTypeParameter(String name) {
      variables.add(name);
    }

    @Override
    public SignatureVisitor visitSuperclass() {
      return new TypeReader(types::add);
    }

    @Override
    public SignatureVisitor visitInterface() {
      return new TypeReader(types::add);
    }

    @Override
    public SignatureVisitor visitParameterType() {
      return new TypeReader(types::add);
    }

    @Override
    public SignatureVisitor visitReturnType() {
      return new TypeReader(types::add);
    }
  }

  private static final class TypeReader extends SignatureVisitor {
    private final Consumer<Type> done;
    private final List<Type> arguments = new ArrayList<>();
    private String name = "";

    TypeReader(Consumer<Type> done) {
      super(Opcodes.ASM9);
      this.done = done;
    }

    @Override
    public void visitBaseType(char descriptor) {
      done.accept(
          Type.of(org.objectweb.asm.Type.getType(String.valueOf(descriptor)).getClassName()));
    }

    @Override
    public void visitTypeVariable(String variable) {
      done.accept(Type.variable(variable, Type.UNKNOWN));
    }

    @Override
    public SignatureVisitor visitArrayType() {
      return new TypeReader(element -> done.accept(Type.of(TypeRef.ARRAY, element)));
    }

    @Override
    public void visitClassType(String internalName) {
      name = dotted(internalName);
    }

    @Override
    public void visitInnerClassType(String inner) {
      name += "." + inner;
      arguments.clear();
    }

    @Override
    public void visitTypeArgument() {
      arguments.add(Type.UNKNOWN);
    }

    @Override
    public SignatureVisitor visitTypeArgument(char wildcard) {
      return new TypeReader(arguments::add);
    }

    @Override
    public void visitEnd() {
      done.accept(new Type(name, List.copyOf(arguments), null));
    }
  }
}
