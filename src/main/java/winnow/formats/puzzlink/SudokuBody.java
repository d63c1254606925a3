package winnow.formats.puzzlink;

import java.util.Set;
import winnow.formats.Boxes;
import winnow.formats.Clues;
import winnow.formats.FormatException;

/** Hexadecimal, with {@code g} to {@code z} for runs of 1 to 20 blanks. */
final class SudokuBody implements Body {
  private static final Set<Integer> SIDES = Set.of(4, 6, 9, 16, 25);
  private static final int LONGEST_RUN = 20;

  @Override
  public String type() {
    return "sudoku";
  }

  @Override
  public String genre() {
    return Clues.SUDOKU;
  }

  /** A link does not state its boxes: puzz.link derives them, and only for a few sizes. */
  static Boxes boxes(int columns, int rows) throws FormatException {
    if (columns != rows || !SIDES.contains(columns)) {
      throw new FormatException(
          "puzz.link has no boxes for a Sudoku of %d×%d; its sides are 4, 6, 9, 16 and 25"
              .formatted(columns, rows));
    }
    return Boxes.usual(columns).orElseThrow();
  }

  @Override
  public PuzzLink.Decoded read(Envelope link) throws FormatException {
    Boxes boxes = boxes(link.columns(), link.rows());
    Cells cells = new Cells(link);
    while (cells.hasMore()) {
      char symbol = cells.next();
      if (symbol >= 'g' && symbol <= 'z') {
        cells.blanks(symbol - 'f');
      } else if ((symbol >= '0' && symbol <= '9') || (symbol >= 'a' && symbol <= 'f')) {
        cells.number(Character.digit(symbol, 16));
      } else if (symbol == '-') {
        cells.wideNumber(16);
      } else {
        throw symbol == '.' ? cells.questionMark() : cells.stray(symbol);
      }
    }
    return new PuzzLink.Decoded(Clues.sudoku(boxes, cells.values()), cells.missing(), false);
  }

  @Override
  public Envelope write(Clues clues) throws FormatException {
    Boxes theirs = boxes(clues.columns(), clues.rows());
    Boxes ours = clues.boxes().orElseThrow();
    if (!theirs.equals(ours)) {
      throw new FormatException(
          "puzz.link would draw " + theirs.inWords() + "; this grid has " + ours.inWords());
    }
    StringBuilder body = new StringBuilder();
    int run = 0;
    for (long value : clues.values()) {
      if (run == LONGEST_RUN || (run > 0 && value != 0)) {
        body.append((char) ('f' + run));
        run = 0;
      }
      if (value == 0) {
        run++;
      } else {
        body.append(value < 16 ? "" : "-").append(Long.toHexString(value));
      }
    }
    if (run > 0) {
      body.append((char) ('f' + run));
    }
    return new Envelope(type(), "", clues.columns(), clues.rows(), body.toString());
  }
}
