package winnow.engine;

import java.util.List;

/**
 * What a search tells its listener. Applying the changes and backtracks to the initial domains
 * gives the engine's domains exactly.
 */
public sealed interface Event {
  /** Values were deduced to be impossible: one of them, or all beyond a bound. */
  record Removed(Change change) implements Event {}

  /** A variable was deduced to have one value. */
  record Fixed(Change change) implements Event {}

  /** A node was entered. The root has depth 0. */
  record Branched(Change change, int depth, Choice.Kind kind) implements Event {}

  /** A value was assumed that will be refuted. Trials that fail to refute are only counted. */
  record Trial(Change change) implements Event {}

  /**
   * A contradiction: a dead end, or the end of a trial.
   *
   * @param variables where it happened
   */
  record Failed(int rule, List<Integer> variables, boolean inTrial) implements Event {}

  /** Every change from position {@code trailSize} on was taken back, leaving a node at a depth. */
  record Backtracked(int trailSize, int depth, boolean fromTrial) implements Event {}

  /** A solution, numbered from 1. With an objective, each is better than the one before. */
  record Solution(long number, Assignment assignment) implements Event {}

  /** The search is exhausted. */
  record Finished() implements Event {}
}
