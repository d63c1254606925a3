package winnow.formats.write;

import java.util.List;
import java.util.Optional;
import winnow.formats.Boxes;
import winnow.formats.Clues;
import winnow.formats.FormatException;
import winnow.lang.Layer;
import winnow.puzzle.Catalogue;
import winnow.puzzle.Genre;
import winnow.puzzle.Grid;
import winnow.puzzle.Layout;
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
        puzzle
            .layout()
            .flatMap(BoardClues::byLooks)
            .filter(found -> genre.isEmpty() || genre.get().equals(found.genre()))
            .orElseThrow(
                () ->
                    new FormatException(
                        "This format holds only a Sudoku or a Hitori; export the model instead"));
    return new BoardClues(clues.checked(), genre.isPresent());
  }

  private static Optional<Clues> byLooks(Layout layout) {
    Grid grid = layout.grid();
    if (grid.cells().size() != grid.columns() * grid.rows()) {
      return Optional.empty();
    }
    List<Long> values = grid.cells().stream().map(c -> layout.clue(c).orElse(0L)).toList();
    if (layout.shading()) {
      boolean numbered = grid.clues().stream().anyMatch(clue -> clue.layer() == Layer.CLUE);
      return Optional.of(Clues.hitori(grid.columns(), grid.rows(), values)).filter(c -> numbered);
    }
    List<String> regions = grid.cells().stream().map(c -> layout.region(c).toString()).toList();
    return Boxes.ofRegions(grid.columns(), regions).map(boxes -> Clues.sudoku(boxes, values));
  }
}
