package dev.faultline.program.calls;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Member;
import dev.faultline.program.Memo;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Resolution;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.resolve.Hierarchy;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Applications;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which code a call runs. */
public final class Dispatch {

  private final Program program;
  private final Strategies strategies = new Strategies();
  private final Memo<Value, List<Frame>> callees = new Memo<>(this::resolve, key -> List.of());
  private final Map<List<Object>, List<Method>> implementations = new HashMap<>();
  private final Map<List<Object>, Optional<Method>> overriders = new HashMap<>();

  public Dispatch(Program program) {
    this.program = program;
  }

  public List<Frame> callees(Value call) {
    return mayRunCode(call) ? callees.get(call) : List.of();
  }

  /**
   * What a call runs where its receiver is one object. If that shows its class, no search for the
   * receiver is needed.
   */
  public List<Frame> calleesOn(Value call, @Nullable Value object) {
    Method declared = call.method();
    Value receiver = call.receiver();
    List<Frame> frames = new ArrayList<>(1);
    if (object == null
        || !object.is(Kind.NEW)
        || declared == null
        || receiver == null
        || receiver.is(Kind.SUPER)
        || !isVirtual(declared)
        || !addExact(call, object, frames)
        || frames.isEmpty()) {
      return callees(call);
    }
    frames.removeIf(Dispatch::repeats);
    return frames;
  }

  /** Most calls go to a library and pass it no code, which holds in every frame. */
  private boolean mayRunCode(Value call) {
    Resolution known = Resolution.of(call.node(), program);
    if (known.mayRunCode == null) {
      Value receiver = call.receiver();
      known.mayRunCode =
          call.method() != null
              || (receiver != null && mayBeFunction(call, receiver))
              || call.arguments().stream().anyMatch(this::isFunction)
              || call.is("event-publish")
              || call.is("starts-tasks");
    }
    return known.mayRunCode;
  }

  /**
   * Whether a call goes to code outside the sources, which may run the functions that it is given.
   */
  public boolean callsBack(Value call) {
    Method method = call.method();
    return (method == null
            || (!method.hasBody() && implementations(method, method.owner()).isEmpty()))
        && !keepsFunctions(call);
  }

  /** Whether a call only puts the functions that it is given into a container or a wrapper. */
  private static boolean keepsFunctions(Value call) {
    Model store = call.model("stores");
    Model made = call.model("derives");
    Model same = call.model("same");
    if (store != null) {
      return !store.list("value").contains("lambda");
    } else if (made != null && "operands".equals(made.text("keeps"))) {
      return !made.list("from").contains("lambda");
    }
    return call.is("pairs")
        || Compositions.isOne(call)
        || (call.is("loads") && !call.is("feeds-elements"))
        || (same != null
            && !call.is("feeds")
            && !same.list("from").contains("lambda")
            && call.select(same.list("from")).containsAll(call.arguments()));
  }

  public List<Frame> functions(Value function, String methodName) {
    List<Frame> frames = new ArrayList<>();
    for (Value origin : function.lineageEverywhere().origins()) {
      ClassDef type = origin.type().source();
      if (origin.is(Kind.LAMBDA)) {
        frames.add(origin.frame().inner(program.declarations.methodOf(origin.node())));
      } else if (type != null) {
        program.hierarchy.members(type.type(), methodName).stream()
            .map(Member::method)
            .filter(Objects::nonNull)
            .limit(1)
            .flatMap(
                method ->
                    origin.is(Kind.NEW)
                        ? Stream.of(method)
                        : implementations(method, type).stream())
            .forEach(
                method ->
                    frames.add(
                        method.enclosing() == origin.frame().method()
                            ? origin.frame().inner(method)
                            : method.frame()));
      }
    }
    return frames;
  }

  /**
   * The methods with a body that a call of {@code declared} on a {@code bound} or a subtype may
   * run.
   */
  public List<Method> implementations(Method declared, ClassDef bound) {
    List<Object> key = List.of(declared, bound);
    List<Method> found = implementations.get(key);
    if (found == null) {
      List<ClassDef> types = new ArrayList<>(List.of(bound));
      if (isVirtual(declared)) {
        program.subtypes(bound.name()).stream()
            .filter(type -> type.lineage().contains(bound))
            .forEach(types::add);
      }
      boolean anyConcrete = types.stream().anyMatch(type -> !type.isAbstract());
      found =
          types.stream()
              .filter(type -> !anyConcrete || !type.isAbstract())
              .map(type -> implementation(declared, type))
              .filter(Objects::nonNull)
              .distinct()
              .toList();
      implementations.put(key, found);
    }
    return found;
  }

  private List<Frame> resolve(Value call) {
    List<Frame> frames = new ArrayList<>(2);
    Method declared = call.method();
    Value receiver = call.receiver();
    if (declared != null && (receiver == null || receiver.is(Kind.SUPER) || !isVirtual(declared))) {
      frames.add(enter(declared, call, null));
    } else if (declared != null && receiver != null) {
      addVirtual(call, declared, receiver, frames);
    } else if (receiver != null && mayBeFunction(call, receiver)) {
      Value composition = Compositions.runBy(call);
      if (composition != null) {
        frames.addAll(Compositions.framesOf(call, composition));
      } else {
        receiver.origins().forEach(origin -> addExact(call, origin, frames));
      }
    }
    frames.removeIf(frame -> !frame.method().hasBody());
    if (frames.isEmpty() && callsBack(call)) {
      call.arguments().stream()
          .filter(argument -> isFunction(argument) && !isTakenAsObject(argument, call))
          .flatMap(argument -> argument.origins().stream())
          .forEach(origin -> addCallbacks(call, origin, frames));
      tasksOf(call).stream()
          .flatMap(task -> task.origins().stream())
          .forEach(origin -> addCallbacks(call, origin, frames));
      addListeners(call, frames);
    }
    for (int i = 0; i < frames.size(); i++) {
      program.budget.step();
    }
    frames.removeIf(Dispatch::repeats);
    return List.copyOf(frames.size() > 1 ? new LinkedHashSet<>(frames) : frames);
  }

  private void addVirtual(Value call, Method declared, Value receiver, List<Frame> frames) {
    ClassDef bound = bound(call, receiver, declared);
    List<Method> possible = implementations(declared, bound);
    boolean functional =
        !declared.hasBody()
            && bound.isInterface()
            && program.hierarchy.functionalMember(bound.type()) != null;
    if (possible.size() == 1 && !functional && possible.get(0).enclosing() == null) {
      frames.add(enter(possible.get(0), call, null));
      return;
    }
    Set<ClassDef> open = new LinkedHashSet<>();
    for (Value origin : possible.isEmpty() && !functional ? List.<Value>of() : receiver.origins()) {
      if (!addExact(call, origin, frames) && !origin.is(Kind.LITERAL)) {

        ClassDef narrower = origin.type().source();
        open.add(narrower != null && narrower.lineage().contains(bound) ? narrower : bound);
      }
    }
    if (open.isEmpty()) {
      return;
    }
    Set<Method> methods = new LinkedHashSet<>();
    for (ClassDef type : open) {
      methods.addAll(implementations(declared, type));
    }
    Applications here = call.frame().applications();
    List<Method> near = new ArrayList<>(methods);
    near.removeIf(method -> !method.owner().file().applications().overlaps(here));
    for (Method method : strategies.askedFor(near.isEmpty() ? List.copyOf(methods) : near, call)) {
      frames.add(enter(method, call, null));
    }
  }

  /**
   * The narrowest class that the receiver is known to have. For {@code this}, the callers may know
   * better.
   */
  private static ClassDef bound(Value call, Value receiver, Method declared) {
    ClassDef bound = Objects.requireNonNullElse(call.ownerType().source(), declared.owner());
    for (Value self = receiver; self != null && (self.is(Kind.THIS) || self.is(Kind.SUPER)); ) {
      Frame frame = self.frame().self().frame();
      if (frame.method().owner().lineage().contains(bound)) {
        bound = frame.method().owner();
      }
      self =
          frame.entry() == Frame.Entry.CALL && frame.caller() != null
              ? frame.caller().receiver()
              : null;
    }
    return bound;
  }

  /** Adds the code that a call runs on an object made at {@code origin}, if the origin shows it. */
  public boolean addExact(Value call, Value origin, List<Frame> frames) {
    Member member = call.target().member();
    Method declared = call.method();
    if (origin.is(Kind.LAMBDA)) {
      if (member == null || member.isAbstract()) {
        frames.add(
            new Frame(
                program.declarations.methodOf(origin.node()),
                call,
                origin.frame(),
                Frame.Entry.CALL));
      } else if (declared != null) {
        frames.add(enter(declared, call, null));
      }
      return true;
    }
    ClassDef type = origin.is(Kind.NEW) ? origin.type().source() : null;
    if (type != null) {
      Method method =
          declared != null
              ? implementation(declared, type)
              : program.hierarchy.members(type.type(), call.name()).stream()
                  .filter(each -> each.method() != null && each.accepts(call.arguments().size()))
                  .map(Member::method)
                  .findFirst()
                  .orElse(null);
      if (method != null) {
        frames.add(enter(method, call, origin));
      }
    }
    return type != null;
  }

  private void addCallbacks(Value call, Value origin, List<Frame> frames) {
    ClassDef type = origin.type().source();
    if (origin.is(Kind.LAMBDA)) {
      frames.add(
          new Frame(
              program.declarations.methodOf(origin.node()),
              call,
              origin.frame(),
              Frame.Entry.CALLBACK));
    } else if (type != null) {
      for (ClassDef each : origin.node().declaration() != null ? List.of(type) : type.lineage()) {
        each.writtenMethods().stream()
            .filter(
                method ->
                    method.hasBody()
                        && (each.simpleName().isEmpty()
                            ? !method.is(Modifier.PRIVATE)
                            : method.model("function") != null))
            .forEach(
                method ->
                    frames.add(
                        new Frame(method, call, definedIn(method, origin), Frame.Entry.CALLBACK)));
      }
    }
  }

  private void addListeners(Value call, List<Frame> frames) {
    Value event = call.is("event-publish") ? call.argument(-1) : null;
    for (Method listener : event == null ? List.<Method>of() : program.callers.listeners()) {
      Type wanted =
          listener.parameterCount() == 1 ? listener.parameterTypes().get(0) : Type.UNKNOWN;
      if (event != null
          && wanted.source() != null
          && listener.owner().file().applications().overlaps(call.frame().applications())
          && event.lineage().values().stream()
              .anyMatch(each -> program.isSubtype(each.type(), wanted.name()))) {
        frames.add(new Frame(listener, call, null, Frame.Entry.EVENT));
      }
    }
  }

  private boolean mayBeFunction(Value call, Value receiver) {
    Member member = call.target().member();
    if (receiver.is(Kind.THIS) || (member != null && !member.isAbstract())) {
      return false;
    }
    Type type = call.ownerType();
    return program.hierarchy.library(type) != null
        ? program.hierarchy.functionalMember(type) != null
        : receiver.is(Kind.NAME) || receiver.is(Kind.FIELD) || receiver.is(Kind.NEW);
  }

  /** A method that takes any object, as {@code queue.remove(task)} does, does not run it. */
  private static boolean isTakenAsObject(Value argument, Value call) {
    Member member = call.target().member();
    return member != null
        && call.ownerType().name().startsWith("java.")
        && member.parameter(call.arguments().indexOf(argument)).equals(Type.OBJECT);
  }

  private boolean isFunction(Value argument) {
    return argument.is(Kind.LAMBDA)
        || argument.node().declaration() != null
        || (!argument.is(Kind.LITERAL) && program.is(argument.type(), "function-type"));
  }

  private @Nullable Method implementation(Method declared, ClassDef type) {
    List<Object> key = List.of(declared, type);
    Optional<Method> known = overriders.get(key);
    if (known == null) {
      known = Optional.ofNullable(findImplementation(declared, type));
      overriders.put(key, known);
    }
    return known.orElse(null);
  }

  private @Nullable Method findImplementation(Method declared, ClassDef type) {
    List<Member> members = program.hierarchy.members(type.type(), declared.name());
    Member inherited =
        members.stream()
            .filter(member -> member.method() == declared)
            .findFirst()
            .orElse(declared.member());
    return members.stream()
        .map(Member::method)
        .filter(
            method ->
                method != null
                    && method.hasBody()
                    && (method == declared || Hierarchy.overrides(method, inherited)))
        .min(Comparator.comparing(method -> method.owner().isInterface()))
        .orElse(null);
  }

  static boolean isVirtual(Method method) {
    return !method.isConstructor()
        && !method.isGenerated()
        && !method.is(Modifier.STATIC)
        && !method.is(Modifier.PRIVATE)
        && !method.is(Modifier.FINAL);
  }

  private static Frame enter(Method method, Value call, @Nullable Value origin) {
    return new Frame(
        method, call, definedIn(method, origin != null ? origin : call), Frame.Entry.CALL);
  }

  private static @Nullable Frame definedIn(Method method, Value near) {
    Method enclosing = method.enclosing();
    return enclosing == null ? null : near.frame().lexical(enclosing);
  }

  /** Recursion is followed once round, so that the second round sees the arguments of the first. */
  private static boolean repeats(Frame frame) {
    Value call = Objects.requireNonNull(frame.caller());
    int rounds = 0;
    for (Frame above = call.frame();
        above != null;
        above = above.caller() == null ? null : above.caller().frame()) {
      if (above.method() == frame.method()
          && (++rounds > 1 || (above.caller() != null && above.caller().node() == call.node()))) {
        return true;
      }
    }
    return false;
  }

  /** The tasks that a call starts without being given each as an argument. */
  public static List<Value> tasksOf(Value call) {
    Model model = call.model("starts-tasks");
    if (model == null) {
      return List.of();
    }
    List<Value> given = call.select(model.list("from"));
    return model.flag("all")
        ? given.stream()
            .flatMap(all -> call.program().containers.elementsOf(all).from().stream())
            .toList()
        : given;
  }
}
