package winnow.run;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;

/** A fixed number of threads for all runs. Urgent work overtakes background work. */
public final class Pool implements Scheduler, AutoCloseable {
  /** Background work queues as if it had come this much later, so it waits but never starves. */
  private static final long HANDICAP = MILLISECONDS.toNanos(500);

  private record Entry(long rank, Runnable work) implements Runnable, Comparable<Entry> {
    @Override
    public void run() {
      work.run();
    }

    @Override
    public int compareTo(Entry other) {
      return Long.signum(rank - other.rank);
    }
  }

  private final ThreadPoolExecutor workers;
  private final ScheduledThreadPoolExecutor alarms;

  /** One thread for each processor. */
  public Pool() {
    this(Runtime.getRuntime().availableProcessors());
  }

  public Pool(int threads) {
    var dropOnceClosed = new ThreadPoolExecutor.DiscardPolicy();
    workers =
        new ThreadPoolExecutor(
            threads,
            threads,
            0,
            MILLISECONDS,
            new PriorityBlockingQueue<>(),
            daemons("winnow-run"),
            dropOnceClosed);
    alarms = new ScheduledThreadPoolExecutor(1, daemons("winnow-alarm"), dropOnceClosed);
  }

  private static ThreadFactory daemons(String name) {
    return work -> {
      Thread thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  @Override
  public long now() {
    return System.nanoTime();
  }

  @Override
  public void submit(Priority priority, Runnable work) {
    workers.execute(new Entry(now() + (priority == Priority.URGENT ? 0 : HANDICAP), work));
  }

  @Override
  public void after(long delay, Runnable alarm) {
    var unused = alarms.schedule(alarm, delay, NANOSECONDS);
  }

  @Override
  public void close() {
    alarms.shutdownNow();
    workers.shutdownNow();
  }
}
