package winnow.run;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import winnow.engine.ValueSet;
import winnow.puzzle.Catalogue;
import winnow.puzzle.Genre;
import winnow.puzzle.Puzzle;

/** The puzzles that the tests of runs share. */
final class Puzzles {
  static final Puzzle SUDOKU = Puzzle.of(genre("sudoku").examples().get(0).text());
  static final Puzzle HITORI = Puzzle.of(genre("hitori").examples().get(0).text());

  /** A search without end. */
  static final Puzzle EMPTY_SUDOKU = emptySudoku(3);

  static final Puzzle QUEENS = queens(8);

  /** An optimisation over wide domains, which branches on its hidden objective. */
  static final Puzzle WIDE =
      Puzzle.of(
          """
          Project Wide
          Module Main
          Var a As {0..100000}
          Var b As {0..100000}
          Con Fits As 3 * a + 7 * b <= 100003
          Con Goal As Maximize(2 * a + 5 * b)
          """);

  private Puzzles() {}

  static Genre genre(String name) {
    return Catalogue.bundled().genre(name).orElseThrow();
  }

  static Puzzle emptySudoku(int box) {
    return Puzzle.of(genre("sudoku").emptyGrid(List.of(box, box)));
  }

  static Puzzle queens(int size) {
    return Puzzle.of(
        """
        Project Queens
        Module Main
        Con Rows As ForAll(i In {1..%d}, Append(Queen))
        Con Columns As Inj(q In Queen, q.column)
        Con Diagonals As Inj(q In Queen, q.column + q) And Inj(q In Queen, q.column - q)
        Class Queen
        Var column As {1..%d}
        """
            .formatted(size, size));
  }

  static Puzzle named(String name) {
    return Map.of("sudoku", SUDOKU, "hitori", HITORI, "queens", QUEENS, "wide", WIDE).get(name);
  }

  /** The visible variables' values before any reasoning. */
  static Map<Integer, ValueSet> firstBoard(Puzzle puzzle) {
    Map<Integer, ValueSet> board = new TreeMap<>();
    puzzle.board().unknowns().stream()
        .filter(unknown -> unknown.variable() >= 0)
        .forEach(unknown -> board.put(unknown.variable(), unknown.domain().values()));
    return board;
  }
}
