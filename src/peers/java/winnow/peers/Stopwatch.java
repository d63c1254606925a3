package winnow.peers;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Wall time, or with {@code peers.clock=cpu} the time of this thread, for a busy machine. */
final class Stopwatch {
  static final boolean CPU = "cpu".equals(System.getProperty("peers.clock"));

  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final long start = now();

  double seconds() {
    return (now() - start) / 1e9;
  }

  private static long now() {
    return CPU ? THREADS.getCurrentThreadCpuTime() : System.nanoTime();
  }
}
