package winnow.puzzle.setting;

import java.util.List;
import java.util.Optional;

/** One try at making a puzzle. */
interface Attempt extends Task {
  /** The clue for each blank of the empty grid, if it has finished and succeeded. */
  Optional<List<Long>> clues();

  /** Roughly how far it has come, from 0 to 1. */
  double progress();
}
