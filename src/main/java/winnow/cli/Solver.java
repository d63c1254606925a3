package winnow.cli;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import winnow.cli.Outcome.Ending;
import winnow.compile.Options;
import winnow.engine.Level;
import winnow.engine.Problem;
import winnow.engine.Search;
import winnow.engine.Settings;
import winnow.engine.Statistics;
import winnow.lang.Source;
import winnow.puzzle.Puzzle;

/**
 * Compiles and searches within the limits that the options set.
 *
 * @param limit how many solutions are wanted; null for the default
 */
record Solver(Level level, @Nullable Long limit, double seconds) {
  /** Enough to tell one solution from several. */
  private static final long DEFAULT_LIMIT = 2;

  private static final long STEPS_BETWEEN_LOOKS_AT_THE_CLOCK = 200;

  Outcome solve(Source source, Report report) {
    return new Attempt(report).solve(source);
  }

  private final class Attempt {
    private final long start = System.nanoTime();
    private final Report report;
    private @Nullable Puzzle puzzle;
    private @Nullable Search search;
    private @Nullable Long objective;

    Attempt(Report report) {
      this.report = report;
    }

    Outcome solve(Source source) {
      BooleanSupplier late = () -> millis() > seconds * 1000;
      Ending ending;
      try {
        puzzle = Puzzle.of(source, Options.DEFAULT.cancelledWhen(late));
        search = new Search(puzzle.problem(), Settings.of(level));
        ending = run(puzzle, search, late);
      } catch (CancellationException e) {
        ending = Ending.OUT_OF_TIME;
      } catch (OutOfMemoryError e) {
        ending = Ending.OUT_OF_MEMORY;
      }
      Statistics statistics = search == null ? new Statistics(0, 0, 0, 0, 0) : search.statistics();
      return new Outcome(puzzle, ending, statistics, objective, millis());
    }

    private Ending run(Puzzle puzzle, Search search, BooleanSupplier late) {
      Optional<Problem.Objective> goal = puzzle.problem().objective();
      long wanted = limit != null ? limit : goal.isPresent() ? Long.MAX_VALUE : DEFAULT_LIMIT;
      while (!search.isFinished()) {
        if (late.getAsBoolean()) {
          return Ending.OUT_OF_TIME;
        }
        if (search.findSolution(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK)) {
          objective = goal.map(aim -> search.values(aim.variable()).min()).orElse(null);
          Optional<Ending> refusal = report.add(() -> puzzle.solution(search.solution()));
          if (refusal.isPresent() || search.solutionCount() >= wanted) {
            // Going back is one step, and shows whether anything is left to explore.
            search.advance();
            return search.isFinished() ? Ending.EXHAUSTED : refusal.orElse(Ending.ENOUGH);
          }
        }
      }
      return Ending.EXHAUSTED;
    }

    private double millis() {
      return (System.nanoTime() - start) / 1e6;
    }
  }
}
