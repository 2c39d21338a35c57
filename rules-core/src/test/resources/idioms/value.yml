# Ways to hand on a value $V of type $T unchanged. $N is a fresh number.
- name: plain
  code: |-
    $V
- name: generic-helper
  code: |-
    Tools$N.same($V)
  classes:
    - |-
      class Tools$N { static <X> X same(X x) { return x; } }
- name: seven-helpers
  code: |-
    Tools$N.a($V)
  classes:
    - |-
      class Tools$N { static $T a($T x) { return b(x); } static $T b($T x) { return c(x); } static $T c($T x) { return d(x); } static $T d($T x) { return e(x); } static $T e($T x) { return f(x); } static $T f($T x) { return g(x); } static $T g($T x) { return x; } }
- name: record
  code: |-
    new Holder$N("label", $V).held()
  classes:
    - |-
      record Holder$N(String label, $T held) {}
- name: bean
  before: |-
    Holder$N holder$N = new Holder$N(); holder$N.setHeld($V);
  code: |-
    holder$N.getHeld()
  classes:
    - |-
      class Holder$N { private $T held; void setHeld($T held) { this.held = held; } $T getHeld() { return held; } }
- name: builder
  code: |-
    new Builder$N().held($V).label("label").build().held
  classes:
    - |-
      class Builder$N { private $T held; private String label; Builder$N held($T x) { held = x; return this; } Builder$N label(String x) { label = x; return this; } Holder$N build() { return new Holder$N(label, held); } }
    - |-
      class Holder$N { final String label; final $T held; Holder$N(String label, $T held) { this.label = label; this.held = held; } }
- name: out-parameter
  before: |-
    Holder$N holder$N = new Holder$N(); Holder$N.fill(holder$N, $V);
  code: |-
    holder$N.held
  classes:
    - |-
      class Holder$N { $T held; static void fill(Holder$N into, $T x) { into.held = x; } }
- name: optional
  code: |-
    Optional.ofNullable($V).map(each$N -> each$N).orElseThrow()
- name: list
  before: |-
    List<$T> list$N = new ArrayList<>(); list$N.add($V);
  code: |-
    list$N.get(0)
- name: map
  before: |-
    Map<String, Object> map$N = new HashMap<>(); map$N.put("held", $V); map$N.put("label", "label");
  code: |-
    ($T) map$N.get("held")
- name: map-subclass
  code: |-
    ($T) new Context$N().with("held", $V).get("held")
  classes:
    - |-
      class Context$N extends HashMap<String, Object> { Context$N with(String name, Object x) { put(name, x); return this; } }
- name: array
  before: |-
    Object[] array$N = {$V};
  code: |-
    ($T) array$N[0]
- name: atomic
  before: |-
    AtomicReference<$T> cell$N = new AtomicReference<>(); cell$N.set($V);
  code: |-
    cell$N.get()
- name: supplier
  before: |-
    Supplier<$T> source$N = () -> $V;
  code: |-
    source$N.get()
- name: supplier-from-method
  code: |-
    Tools$N.later($V).get()
  classes:
    - |-
      class Tools$N { static Supplier<$T> later($T x) { return () -> x; } }
- name: interface
  before: |-
    Source$N source$N = new Fixed$N($V);
  code: |-
    source$N.read()
  classes:
    - |-
      interface Source$N { $T read(); }
    - |-
      class Fixed$N implements Source$N { private final $T held; Fixed$N($T held) { this.held = held; } public $T read() { return held; } }
- name: future
  code: |-
    CompletableFuture.supplyAsync(() -> $V).thenApply(each$N -> each$N).join()
- name: stream
  code: |-
    Stream.of($V).filter(Objects::nonNull).findFirst().get()
- name: switch
  code: |-
    switch (Runtime.getRuntime().availableProcessors()) { case 1 -> $V; default -> { yield $V; } }
- name: mono
  code: |-
    reactor.core.publisher.Mono.just($V).block()
- name: deque
  before: |-
    Deque<$T> queue$N = new ArrayDeque<>(); queue$N.push($V);
  code: |-
    queue$N.pop()
- name: iterator
  code: |-
    List.of($V).iterator().next()
- name: for-each
  before: |-
    $T last$N = null; for ($T each$N : Collections.singletonList($V)) { last$N = each$N; }
  code: |-
    last$N
- name: entry
  code: |-
    Map.entry("held", $V).getValue()
- name: entry-set
  code: |-
    Map.of("held", $V).entrySet().iterator().next().getValue()
- name: collected
  code: |-
    Stream.of($V).map(each$N -> each$N).collect(Collectors.toList()).get(0)
- name: copied-list
  before: |-
    List<$T> first$N = new ArrayList<>(); first$N.add($V); List<$T> second$N = new ArrayList<>(); second$N.addAll(first$N);
  code: |-
    second$N.get(0)
- name: generic-box
  code: |-
    Box$N.of($V).map(each$N -> each$N).open()
  classes:
    - |-
      class Box$N<X> { private final X content; private Box$N(X content) { this.content = content; } static <X> Box$N<X> of(X content) { return new Box$N<>(content); } <Y> Box$N<Y> map(Function<X, Y> change) { return new Box$N<>(change.apply(content)); } X open() { return content; } }
- name: wrapped-list
  before: |-
    Bag$N bag$N = new Bag$N(); bag$N.add($V);
  code: |-
    bag$N.first()
  classes:
    - |-
      class Bag$N { private final List<$T> items = new ArrayList<>(); void add($T x) { items.add(x); } $T first() { return items.get(0); } }
- name: callback
  before: |-
    Object[] cell$N = new Object[1]; Tools$N.give($V, each$N -> cell$N[0] = each$N);
  code: |-
    ($T) cell$N[0]
  classes:
    - |-
      class Tools$N { static void give($T x, Consumer<$T> taker) { taker.accept(x); } }
- name: function
  before: |-
    Function<$T, $T> same$N = each$N -> each$N;
  code: |-
    same$N.apply($V)
- name: identity
  code: |-
    Function.<$T>identity().apply($V)
- name: anonymous
  code: |-
    new Supplier<$T>() { @Override public $T get() { return $V; } }.get()
- name: method-reference
  before: |-
    Supplier<$T> source$N = new Holder$N($V)::held;
  code: |-
    source$N.get()
  classes:
    - |-
      record Holder$N($T held) {}
- name: lombok
  code: |-
    Holder$N.builder().held($V).label("label").build().getHeld()
  classes:
    - |-
      @lombok.Value @lombok.Builder class Holder$N { $T held; String label; }
- name: inherited
  code: |-
    new Child$N($V).read()
  classes:
    - |-
      class Base$N { protected final $T held; Base$N($T held) { this.held = held; } }
    - |-
      class Child$N extends Base$N { Child$N($T held) { super(held); } $T read() { return held; } }
- name: nested
  code: |-
    new Outer$N(new Inner$N($V)).inner().held()
  classes:
    - |-
      record Outer$N(Inner$N inner) {}
    - |-
      record Inner$N($T held) {}
- name: pattern
  before: |-
    Object any$N = new Holder$N($V);
  code: |-
    any$N instanceof Holder$N holder$N ? holder$N.held() : $V
  classes:
    - |-
      record Holder$N($T held) {}
- name: memo
  before: |-
    Map<String, $T> memo$N = new ConcurrentHashMap<>(); memo$N.computeIfAbsent("held", name$N -> $V);
  code: |-
    memo$N.get("held")
- name: wither
  code: |-
    new Holder$N("label", null).withHeld($V).withLabel("other").held()
  classes:
    - |-
      record Holder$N(String label, $T held) { Holder$N withHeld($T x) { return new Holder$N(label, x); } Holder$N withLabel(String x) { return new Holder$N(x, held); } }
- name: flux
  code: |-
    reactor.core.publisher.Flux.just($V).next().block()
- name: lazy
  code: |-
    new Lazy$N<$T>(() -> $V).get()
  classes:
    - |-
      class Lazy$N<X> { private final Supplier<X> maker; private X made; Lazy$N(Supplier<X> maker) { this.maker = maker; } X get() { if (made == null) { made = maker.get(); } return made; } }
