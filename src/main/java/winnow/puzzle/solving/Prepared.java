package winnow.puzzle.solving;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import winnow.compile.Compiled;
import winnow.engine.Assignment;
import winnow.engine.Problem;
import winnow.puzzle.Puzzle;
import winnow.puzzle.Solution;

/**
 * A problem that is ready to search. A verdict needs no board, so that is built when asked for.
 *
 * @param board a puzzle with the problem's variables; it may lack the clues
 * @param puzzle the puzzle with its own clues and text
 */
record Prepared(Problem problem, Supplier<Puzzle> board, Supplier<Puzzle> puzzle) {
  static Prepared of(Compiled compiled) {
    Supplier<Puzzle> puzzle = once(() -> Puzzle.of(compiled));
    return new Prepared(compiled.problem(), puzzle, puzzle);
  }

  static Supplier<Puzzle> once(Supplier<Puzzle> maker) {
    return new Supplier<>() {
      private @Nullable Puzzle made;

      @Override
      public Puzzle get() {
        if (made == null) {
          made = maker.get();
        }
        return made;
      }
    };
  }

  Solution solution(Assignment values) {
    return board.get().solution(values);
  }
}
