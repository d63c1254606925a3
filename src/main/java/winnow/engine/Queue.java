package winnow.engine;

/** The waiting propagators of one cost, in order of arrival. */
final class Queue {
  /** For each propagator of any cost, 1 unless it is waiting. */
  private final byte[] idle;

  private final int[] ring;

  /** These count on for ever; only their low bits index the ring. */
  private int head;

  private int tail;
  private int roundStart;

  Queue(int members, byte[] idle) {
    this.idle = idle;
    ring = new int[2 * Integer.highestOneBit(members + 1)];
  }

  Queue(Queue other, byte[] idle) {
    this.idle = idle;
    ring = other.ring.clone();
    head = other.head;
    tail = other.tail;
    roundStart = other.roundStart;
  }

  boolean isEmpty() {
    return head == tail;
  }

  void add(int propagator) {
    ring[tail & (ring.length - 1)] = propagator;
    tail += idle[propagator];
    idle[propagator] = 0;
  }

  /**
   * Adds those that care for the variable's new word. Which of them wait already is anybody's
   * guess, so it is worked out without a branch.
   */
  void wake(Watchers watchers, int variable, int word) {
    int end = tail;
    for (int i = watchers.from(variable), to = watchers.to(variable); i < to; i++) {
      int propagator = watchers.propagator(i);
      int joins = idle[propagator] & watchers.cares(i, word);
      ring[end & (ring.length - 1)] = propagator;
      end += joins;
      idle[propagator] = (byte) (idle[propagator] - joins);
    }
    tail = end;
  }

  /** The first in line, which counts as waiting until the caller says otherwise. */
  int take() {
    return ring[head++ & (ring.length - 1)];
  }

  /** Whether the first in line arrived after the round started. */
  boolean isFirstNew() {
    return head - roundStart >= 0;
  }

  void startRound() {
    roundStart = tail;
  }

  void clear() {
    while (!isEmpty()) {
      idle[take()] = 1;
    }
  }
}
