package winnow.cli;

import org.jspecify.annotations.Nullable;
import winnow.engine.Statistics;
import winnow.puzzle.Puzzle;

/**
 * How the search for one puzzle's solutions went.
 *
 * @param puzzle null if time or memory ran out while it was compiled
 * @param objective the best value found by an optimisation
 */
record Outcome(
    @Nullable Puzzle puzzle,
    Ending ending,
    Statistics statistics,
    @Nullable Long objective,
    double millis) {

  enum Ending {
    EXHAUSTED,
    ENOUGH,
    OUT_OF_TIME,
    OUT_OF_MEMORY;

    boolean isShortage() {
      return this == OUT_OF_TIME || this == OUT_OF_MEMORY;
    }

    String message() {
      return "The search was cut short: out of " + (this == OUT_OF_TIME ? "time" : "memory");
    }
  }

  boolean complete() {
    return ending == Ending.EXHAUSTED;
  }

  long count() {
    return statistics.solutions();
  }

  String verdict() {
    if (complete() && objective != null) {
      return "optimal";
    }
    if (count() >= 2) {
      return "multiple";
    }
    return !complete() ? "unknown" : count() == 0 ? "none" : "unique";
  }
}
