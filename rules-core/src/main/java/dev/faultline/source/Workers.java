package dev.faultline.source;

import dev.faultline.FaultlineException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Runs work on threads whose stacks are deep enough for the longest chains in real code. */
public final class Workers {
  private static final long STACK_BYTES = 512L << 20;

  /** Starting a thread costs about as much as reading a few files. */
  private static final int ITEMS_PER_THREAD = 8;

  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private Workers() {}

  public static <T> Future<T> start(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(null, task, "faultline", STACK_BYTES);
    thread.setDaemon(true);
    thread.start();
    return task;
  }

  public static <T> T await(Future<T> work) {
    try {
      return work.get();
    } catch (InterruptedException e) {
      work.cancel(true);
      Thread.currentThread().interrupt();
      throw new FaultlineException("The check was interrupted.", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw new FaultlineException("The check failed: " + e.getCause(), e);
    }
  }

  /** Applies an action to every item on all cores, the calling thread among them. */
  public static <T> void forEach(List<T> items, Consumer<T> action) {
    forEach(items, Math.min(1 + items.size() / ITEMS_PER_THREAD, CORES), action);
  }

  /** The same, for items that are each worth a thread. */
  public static <T> void forEachLarge(List<T> items, Consumer<T> action) {
    forEach(items, Math.min(items.size(), CORES), action);
  }

  /** The results for items that are each worth a thread, in their order. */
  public static <T, R> List<R> map(List<T> items, ToIntFunction<T> size, Function<T, R> work) {
    Map<T, R> results = new ConcurrentHashMap<>();
    // The largest first, so that none of them is left to run alone at the end.
    List<T> bySize = items.stream().sorted(Comparator.comparingInt(size).reversed()).toList();
    forEachLarge(bySize, item -> results.put(item, work.apply(item)));
    return items.stream().map(item -> Objects.requireNonNull(results.get(item))).toList();
  }

  private static <T> void forEach(List<T> items, int threads, Consumer<T> action) {
    AtomicInteger next = new AtomicInteger();
    Runnable drain =
        () -> {
          for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
            action.accept(items.get(i));
          }
        };

    List<Future<Object>> helpers =
        IntStream.range(1, threads).mapToObj(i -> start(Executors.callable(drain))).toList();
    drain.run();
    helpers.forEach(Workers::await);
  }
}
