package winnow.peers;

import java.time.Duration;

/** A solver in the benchmark. */
interface Contender {
  String name();

  /** Builds a model from the puzzle's data, and searches on one thread for two solutions. */
  Answer solve(Task task, Duration limit);

  /** Drops what it has built so far, so that a timed run pays for all that it uses. */
  default void forget() {}
}
