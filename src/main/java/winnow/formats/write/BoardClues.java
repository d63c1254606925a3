package winnow.formats.write;

import java.util.List;
import java.util.Optional;
import winnow.formats.Boxes;
import winnow.formats.Clues;
import winnow.formats.FormatException;
import winnow.puzzle.Board;
import winnow.puzzle.Catalogue;
import winnow.puzzle.Genre;
import winnow.puzzle.Grid;
import winnow.puzzle.Puzzle;

/**
 * The clues on a board that looks like a Sudoku or a Hitori.
 *
 * @param plainRules whether the model's rules are the genre's own, unchanged
 */
record BoardClues(Clues clues, boolean plainRules) {
  static BoardClues of(Puzzle puzzle) throws FormatException {
    Optional<String> genre = Catalogue.bundled().genreOf(puzzle.source().text()).map(Genre::name);
    Clues clues =
        byLooks(puzzle.board())
            .filter(found -> genre.isEmpty() || genre.get().equals(found.genre()))
            .orElseThrow(
                () ->
                    new FormatException(
                        "This format holds only a Sudoku or a Hitori; export the model instead"));
    return new BoardClues(clues.checked(), genre.isPresent());
  }

  private static Optional<Clues> byLooks(Board board) {
    Grid grid = board.grid();
    if (grid == null || grid.cells().size() != grid.columns() * grid.rows()) {
      return Optional.empty();
    }
    List<Long> values = grid.cells().stream().map(c -> c.clue() == null ? 0 : c.clue()).toList();
    if (board.unknowns().get(0).type() == Board.Type.BOOLEAN) {
      boolean numbered = grid.cells().stream().anyMatch(c -> c.editable() || c.clue() != null);
      return Optional.of(Clues.hitori(grid.columns(), grid.rows(), values)).filter(c -> numbered);
    }
    List<String> regions = grid.cells().stream().map(c -> String.valueOf(c.region())).toList();
    return Boxes.ofRegions(grid.columns(), regions).map(boxes -> Clues.sudoku(boxes, values));
  }
}
