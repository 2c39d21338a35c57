# Ways to run $CODE once and let its exceptions through. $N is a fresh number; $PARAMS and $ARGS are its variables.
- name: plain
  code: |-
    $CODE
- name: helper
  code: |-
    Steps$N.go($ARGS);
  classes:
    - |-
      class Steps$N { static void go($PARAMS) { $CODE } }
- name: seven-helpers
  code: |-
    Steps$N.a($ARGS);
  classes:
    - |-
      class Steps$N { static void a($PARAMS) { b($ARGS); } static void b($PARAMS) { c($ARGS); } static void c($PARAMS) { d($ARGS); } static void d($PARAMS) { e($ARGS); } static void e($PARAMS) { f($ARGS); } static void f($PARAMS) { g($ARGS); } static void g($PARAMS) { $CODE } }
- name: wrapper
  code: |-
    Steps$N.timed(() -> { $CODE });
  classes:
    - |-
      class Steps$N { static long spent; static void timed(Runnable work) { long start = System.nanoTime(); try { work.run(); } finally { spent += System.nanoTime() - start; } } }
- name: lambda-from-method
  code: |-
    Steps$N.plan($ARGS).run();
  classes:
    - |-
      class Steps$N { static Runnable plan($PARAMS) { return () -> { $CODE }; } }
- name: command-object
  code: |-
    new Command$N($ARGS).execute();
  classes:
    - |-
      record Command$N($PARAMS) { void execute() { $CODE } }
- name: template-method
  code: |-
    new Real$N().go($ARGS);
  classes:
    - |-
      abstract class Base$N { final void go($PARAMS) { step($ARGS); } abstract void step($PARAMS); }
    - |-
      class Real$N extends Base$N { @Override void step($PARAMS) { $CODE } }
- name: decorator
  code: |-
    new Counting$N(new Real$N()).go($ARGS);
  classes:
    - |-
      interface Step$N { void go($PARAMS); }
    - |-
      class Real$N implements Step$N { public void go($PARAMS) { $CODE } }
    - |-
      class Counting$N implements Step$N { private final Step$N inner; int calls; Counting$N(Step$N inner) { this.inner = inner; } public void go($PARAMS) { calls++; inner.go($ARGS); } }
- name: handler-map
  code: |-
    Steps$N.BY_NAME.get("usual").go($ARGS);
  classes:
    - |-
      interface Step$N { void go($PARAMS); }
    - |-
      class Steps$N { static final Map<String, Step$N> BY_NAME = Map.of("usual", Steps$N::usual); static void usual($PARAMS) { $CODE } }
- name: optional
  code: |-
    Optional.of("label").ifPresent(each$N -> { $CODE });
- name: future
  code: |-
    CompletableFuture.runAsync(() -> { $CODE }, Runnable::run).join();
- name: steps
  code: |-
    for (Step$N step$N : Steps$N.ALL) step$N.go($ARGS);
  classes:
    - |-
      interface Step$N { void go($PARAMS); }
    - |-
      class Steps$N { static final List<Step$N> ALL = List.of(($ARGS) -> { $CODE }); }
- name: for-each
  code: |-
    List.<Runnable>of(() -> { $CODE }).forEach(Runnable::run);
- name: anonymous
  code: |-
    new Runnable() { @Override public void run() { $CODE } }.run();
- name: enum-strategy
  code: |-
    Mode$N.USUAL.go($ARGS);
  classes:
    - |-
      enum Mode$N { USUAL { @Override void go($PARAMS) { $CODE } }, IDLE { @Override void go($PARAMS) { } }; abstract void go($PARAMS); }
- name: listener
  code: |-
    Bus$N bus$N = new Bus$N(); bus$N.on(() -> { $CODE }); bus$N.fire();
  classes:
    - |-
      class Bus$N { private final List<Runnable> listeners = new ArrayList<>(); void on(Runnable listener) { listeners.add(listener); } void fire() { for (Runnable listener : listeners) listener.run(); } }
- name: field-function
  code: |-
    new Task$N(() -> { $CODE }).start();
  classes:
    - |-
      class Task$N { private final Runnable work; Task$N(Runnable work) { this.work = work; } void start() { work.run(); } }
- name: constructor
  code: |-
    new Action$N($ARGS);
  classes:
    - |-
      class Action$N { Action$N($PARAMS) { $CODE } }
- name: default-method
  code: |-
    new Real$N().go($ARGS);
  classes:
    - |-
      interface Step$N { default void go($PARAMS) { $CODE } }
    - |-
      class Real$N implements Step$N { }
- name: locked
  code: |-
    Steps$N.locked(() -> { $CODE return null; });
  classes:
    - |-
      class Steps$N { static <X> X locked(Supplier<X> work) { synchronized (Steps$N.class) { return work.get(); } } }
- name: stream
  code: |-
    Stream.of("label").forEach(each$N -> { $CODE });
- name: visitor
  code: |-
    new Node$N().accept(new Visitor$N($ARGS));
  classes:
    - |-
      class Node$N { void accept(Visitor$N visitor) { visitor.visit(this); } }
    - |-
      record Visitor$N($PARAMS) { void visit(Node$N node) { $CODE } }
- name: and-then
  code: |-
    Consumer<String> first$N = label$N -> { }; first$N.andThen(label$N -> { $CODE }).accept("label");
- name: factory
  code: |-
    Steps$N.pick().go($ARGS);
  classes:
    - |-
      interface Step$N { void go($PARAMS); }
    - |-
      class Real$N implements Step$N { public void go($PARAMS) { $CODE } }
    - |-
      class Steps$N { static Step$N pick() { return new Real$N(); } }
