package winnow.engine;

/**
 * Rests a strong algorithm that seldom removes anything, and tries it again after ever longer
 * pauses. It goes by counts, not by the clock, so that a search takes the same course each time.
 */
@SuppressWarnings("EnumOrdinal") // Indexes arrays in the search's inner loop.
final class Thrift {
  private static final Algorithm[] ALGORITHMS = Algorithm.values();

  /** An algorithm is judged on so many runs. */
  private static final int PROBATION = Integer.getInteger("prob", 128);

  /** It goes on if at least one run in so many removes a value. */
  private static final int RUNS_PER_FRUIT = Integer.getInteger("fruit", 8);

  private static final int FIRST_PAUSE = Integer.getInteger("pause", 256);
  private static final int LONGEST_PAUSE = 1 << 14;

  /** For each propagator, the number of its algorithm. */
  private final byte[] algorithms;

  /** The dear algorithms in use, as bits. */
  private final long dear;

  private final int[] runs;
  private final int[] fruits;
  private final int[] pauses;
  private final long[] wakeAt;
  private long resting;
  private long nodes;

  Thrift(Problem problem) {
    algorithms = new byte[problem.propagatorCount()];
    long used = 0;
    for (int p = 0; p < algorithms.length; p++) {
      Algorithm algorithm = problem.propagator(p).algorithm();
      algorithms[p] = (byte) algorithm.ordinal();
      used |= algorithm.cost() >= 2 ? 1L << algorithms[p] : 0;
    }
    dear = used;
    runs = new int[ALGORITHMS.length];
    fruits = new int[ALGORITHMS.length];
    pauses = new int[ALGORITHMS.length];
    wakeAt = new long[ALGORITHMS.length];
  }

  Thrift(Thrift other) {
    algorithms = other.algorithms;
    dear = other.dear;
    runs = other.runs.clone();
    fruits = other.fruits.clone();
    pauses = other.pauses.clone();
    wakeAt = other.wakeAt.clone();
    resting = other.resting;
    nodes = other.nodes;
  }

  boolean rests(int propagator) {
    return (resting & (1L << algorithms[propagator])) != 0;
  }

  boolean restsAll() {
    return resting == dear;
  }

  void note(int propagator, boolean fruitful) {
    if (nodes > 0) {
      runs[algorithms[propagator]]++;
      fruits[algorithms[propagator]] += fruitful ? 1 : 0;
    }
  }

  /** Call it at each node below the root. A search that never does so never rests anything. */
  void review() {
    nodes++;
    for (long left = dear; left != 0; left &= left - 1) {
      int a = Long.numberOfTrailingZeros(left);
      if (nodes == wakeAt[a]) {
        resting &= ~(1L << a);
      } else if (runs[a] >= PROBATION && !ALGORITHMS[a].runsAt(Level.BASIC)) {
        if (fruits[a] < runs[a] / RUNS_PER_FRUIT) {
          pauses[a] = Math.min(LONGEST_PAUSE, Math.max(FIRST_PAUSE, 2 * pauses[a]));
          wakeAt[a] = nodes + pauses[a];
          resting |= 1L << a;
        } else {
          pauses[a] /= 2;
        }
        runs[a] = 0;
        fruits[a] = 0;
      }
    }
  }
}
