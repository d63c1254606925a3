package winnow.cli;

import java.util.Optional;
import java.util.function.Supplier;
import winnow.puzzle.Solution;

/** Prints what is found out about one puzzle. */
interface Report {
  /** Takes the next solution. Answers with an ending if it can take no more. */
  Optional<Outcome.Ending> add(Supplier<Solution> solution);

  void finish(Outcome outcome);
}
