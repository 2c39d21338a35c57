# Ways to run $CODE until it throws nothing, a few times at most. $N is a fresh number; $PARAMS and $ARGS are its variables.
- name: plain
  code: |-
    for (int i$N = 0; i$N < 3; i$N++) { try { $CODE return; } catch (RuntimeException e$N) { } }
- name: flag
  code: |-
    boolean done$N = false; int i$N = 0; do { try { $CODE done$N = true; } catch (RuntimeException e$N) { i$N++; } } while (!done$N && i$N < 3);
- name: boolean-helper
  code: |-
    for (int i$N = 0; i$N < 3; i$N++) { if (Steps$N.a($ARGS)) break; }
  classes:
    - |-
      class Steps$N { static boolean a($PARAMS) { return b($ARGS); } static boolean b($PARAMS) { return c($ARGS); } static boolean c($PARAMS) { return d($ARGS); } static boolean d($PARAMS) { try { $CODE return true; } catch (RuntimeException e) { return false; } } }
- name: own-helper
  code: |-
    Steps$N.insist(() -> { $CODE });
  classes:
    - |-
      class Steps$N { static void insist(Runnable work) { for (int i = 1; ; i++) { try { work.run(); return; } catch (RuntimeException e) { if (i == 3) throw e; } } } }
- name: two-classes
  code: |-
    Sender$N.go($ARGS, 1);
  classes:
    - |-
      class Sender$N { static void go($PARAMS, int round) { try { $CODE } catch (RuntimeException e) { Failures$N.handle($ARGS, round); } } }
    - |-
      class Failures$N { static void handle($PARAMS, int round) { if (round < 3) Sender$N.go($ARGS, round + 1); } }
- name: future-cycle
  code: |-
    new Job$N($ARGS).start(1).join();
  classes:
    - |-
      record Job$N($PARAMS) { CompletableFuture<Void> start(int round) { return CompletableFuture.runAsync(() -> { $CODE }).handle((nothing, failure) -> next(failure, round)).thenCompose(later -> later); } CompletableFuture<Void> next(Throwable failure, int round) { if (failure == null || round == 3) return CompletableFuture.completedFuture(null); return CompletableFuture.runAsync(() -> {}, CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS)).thenCompose(nothing -> start(round + 1)); } }
- name: stream
  code: |-
    IntStream.range(0, 3).anyMatch(i$N -> { try { $CODE return true; } catch (RuntimeException e$N) { return false; } });
- name: budget-object
  code: |-
    Budget$N budget$N = new Budget$N(); while (budget$N.isOpen()) { try { $CODE budget$N.close(); } catch (RuntimeException e$N) { budget$N.spend(); } }
  classes:
    - |-
      class Budget$N { private int left = 3; boolean isOpen() { return left > 0; } void spend() { left--; } void close() { left = 0; } }
- name: work-queue
  code: |-
    Deque<Job$N> jobs$N = new ArrayDeque<>(); jobs$N.add(new Job$N($ARGS)); int failures$N = 0; while (!jobs$N.isEmpty()) { Job$N job$N = jobs$N.poll(); try { job$N.go(); } catch (RuntimeException e$N) { if (++failures$N < 3) jobs$N.add(job$N); } }
  classes:
    - |-
      record Job$N($PARAMS) { void go() { $CODE } }
- name: countdown
  code: |-
    int left$N = 3; while (true) { try { $CODE break; } catch (RuntimeException e$N) { if (--left$N == 0) throw e$N; } }
- name: delays
  code: |-
    for (long wait$N : new long[] {10, 20, 40}) { try { $CODE break; } catch (RuntimeException e$N) { } }
- name: iterator
  code: |-
    Iterator<Integer> waits$N = List.of(1, 2, 3).iterator(); while (waits$N.hasNext()) { waits$N.next(); try { $CODE break; } catch (RuntimeException e$N) { } }
- name: atomic-flag
  code: |-
    AtomicBoolean done$N = new AtomicBoolean(); for (int i$N = 0; i$N < 3 && !done$N.get(); i$N++) { try { $CODE done$N.set(true); } catch (RuntimeException e$N) { } }
- name: generate
  code: |-
    Stream.generate(() -> Steps$N.once($ARGS)).limit(3).filter(ok$N -> ok$N).findFirst();
  classes:
    - |-
      class Steps$N { static boolean once($PARAMS) { try { $CODE return true; } catch (RuntimeException e) { return false; } } }
- name: optional-stream
  code: |-
    IntStream.range(0, 3).mapToObj(i$N -> Steps$N.once($ARGS)).flatMap(Optional::stream).findFirst();
  classes:
    - |-
      class Steps$N { static Optional<String> once($PARAMS) { try { $CODE return Optional.of("done"); } catch (RuntimeException e) { return Optional.empty(); } } }
- name: timer
  code: |-
    new Job$N($ARGS).go(Executors.newSingleThreadScheduledExecutor(), 1);
  classes:
    - |-
      record Job$N($PARAMS) { void go(ScheduledExecutorService timer, int round) { try { $CODE } catch (RuntimeException e) { if (round < 3) timer.schedule(() -> go(timer, round + 1), 1, TimeUnit.SECONDS); } } }
- name: new-task
  code: |-
    new Job$N($ARGS, 1).run();
  classes:
    - |-
      record Job$N($PARAMS, int round) implements Runnable { public void run() { try { $CODE } catch (RuntimeException e) { if (round < 3) ForkJoinPool.commonPool().execute(new Job$N($ARGS, round + 1)); } } }
- name: listener
  code: |-
    new Job$N($ARGS).start(1);
  classes:
    - |-
      record Job$N($PARAMS) { void start(int round) { Runner$N.attempt(() -> { $CODE }, failure -> { if (round < 3) start(round + 1); }); } }
    - |-
      class Runner$N { static void attempt(Runnable work, Consumer<RuntimeException> onFailure) { try { work.run(); } catch (RuntimeException e) { onFailure.accept(e); } } }
- name: exceptionally
  code: |-
    Steps$N.go($ARGS, 1).join();
  classes:
    - |-
      class Steps$N { static CompletableFuture<Void> go($PARAMS, int round) { return CompletableFuture.runAsync(() -> { $CODE }).exceptionallyCompose(e -> round < 3 ? go($ARGS, round + 1) : CompletableFuture.failedFuture(e)); } }
- name: state-machine
  code: |-
    Phase$N phase$N = Phase$N.SEND; int n$N = 0; while (phase$N != Phase$N.DONE) { switch (phase$N) { case SEND -> { try { $CODE phase$N = Phase$N.DONE; } catch (RuntimeException e$N) { phase$N = Phase$N.WAIT; } } default -> phase$N = ++n$N < 3 ? Phase$N.SEND : Phase$N.DONE; } }
  classes:
    - |-
      enum Phase$N { SEND, WAIT, DONE }
- name: result-object
  code: |-
    Try$N result$N; int n$N = 0; do { result$N = Try$N.of(() -> { $CODE }); } while (result$N.failed() && ++n$N < 3);
  classes:
    - |-
      record Try$N(RuntimeException failure) { static Try$N of(Runnable work) { try { work.run(); return new Try$N(null); } catch (RuntimeException e) { return new Try$N(e); } } boolean failed() { return failure != null; } }
- name: decorator
  code: |-
    new Insisting$N(new Real$N()).go($ARGS);
  classes:
    - |-
      interface Step$N { void go($PARAMS); }
    - |-
      class Real$N implements Step$N { public void go($PARAMS) { $CODE } }
    - |-
      class Insisting$N implements Step$N { private final Step$N inner; Insisting$N(Step$N inner) { this.inner = inner; } public void go($PARAMS) { for (int i = 0; i < 3; i++) { try { inner.go($ARGS); return; } catch (RuntimeException e) { } } } }
- name: wrapping-function
  code: |-
    Steps$N.insisting(() -> { $CODE }).run();
  classes:
    - |-
      class Steps$N { static Runnable insisting(Runnable work) { return () -> { for (int i = 0; i < 3; i++) { try { work.run(); return; } catch (RuntimeException e) { } } }; } }
- name: last-failure
  code: |-
    RuntimeException last$N = null; int n$N = 0; do { last$N = null; try { $CODE } catch (RuntimeException e$N) { last$N = e$N; } } while (last$N != null && ++n$N < 3);
- name: self-queueing
  code: |-
    Queue<Job$N> jobs$N = new LinkedList<>(); jobs$N.add(new Job$N($ARGS, 1)); Job$N job$N; while ((job$N = jobs$N.poll()) != null) { job$N.go(jobs$N); }
  classes:
    - |-
      record Job$N($PARAMS, int round) { void go(Queue<Job$N> jobs) { try { $CODE } catch (RuntimeException e) { if (round < 3) jobs.add(new Job$N($ARGS, round + 1)); } } }
