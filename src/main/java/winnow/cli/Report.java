package winnow.cli;

import winnow.puzzle.solving.Listener;
import winnow.puzzle.solving.Outcome;

/** Prints what is found out about one puzzle. */
interface Report extends Listener {
  void finish(Outcome outcome);
}
