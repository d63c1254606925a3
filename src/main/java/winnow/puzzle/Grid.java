package winnow.puzzle;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a board.
 *
 * @param cells in reading order; a position without one is a hole
 * @param shadedValue the value of a Boolean unknown that shows as shaded
 * @param largestClue the keypad offers 1 to this number
 */
public record Grid(int columns, int rows, List<Cell> cells, int shadedValue, int largestClue) {
  /**
   * A cell, counted from 1 at the top left.
   *
   * @param variable the key of its {@link Board.Unknown}
   * @param clue null when it is blank
   * @param editable whether the clue is a literal in {@code Data}
   * @param region from 1 in reading order; different regions get a thick border between them
   */
  public record Cell(
      int column,
      int row,
      int variable,
      @Nullable Long clue,
      boolean editable,
      @Nullable Integer region) {
    /** As in "r4c2". */
    public String name() {
      return "r" + row + "c" + column;
    }
  }
}
