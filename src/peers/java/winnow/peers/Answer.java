package winnow.peers;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;

/**
 * What a solver made of one puzzle.
 *
 * @param solutions 0, 1, or 2 for several; {@link #UNSETTLED} if the time ran out
 * @param right whether it found a solution, and the task accepts that
 * @param seconds from the puzzle's data to the verdict
 */
record Answer(int solutions, boolean right, double seconds) {
  static final int UNSETTLED = -1;

  /** Enough to prove a solution unique. */
  static final int WANTED = 2;

  static Answer outOfTime(Duration limit) {
    return new Answer(UNSETTLED, false, limit.toMillis() / 1e3);
  }

  boolean settled() {
    return solutions != UNSETTLED;
  }

  /** Every puzzle here has a solution, and one with a published solution has no other. */
  void check(Task task, String solver) {
    if (settled()) {
      assertThat(right).as("the solution of %s to %s is right", solver, task.id()).isTrue();
      assertThat(solutions)
          .as("the count of %s for %s", solver, task.id())
          .isBetween(1, task.published().isPresent() ? 1 : WANTED);
    }
  }
}
