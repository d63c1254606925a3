package winnow.formats.puzzlink;

import winnow.formats.Clues;
import winnow.formats.FormatException;

/** Base 36 with no runs; {@code .} is a cell without a number. */
final class HitoriBody implements Body {
  private static final int RADIX = 36;

  @Override
  public String type() {
    return "hitori";
  }

  @Override
  public String genre() {
    return Clues.HITORI;
  }

  @Override
  public PuzzLink.Decoded read(Envelope link) throws FormatException {
    Cells cells = new Cells(link);
    while (cells.hasMore()) {
      char symbol = cells.next();
      if (symbol == '.') {
        cells.blanks(1);
      } else if ((symbol >= '0' && symbol <= '9') || (symbol >= 'a' && symbol <= 'z')) {
        cells.number(Character.digit(symbol, RADIX));
      } else if (symbol == '-') {
        cells.wideNumber(RADIX);
      } else {
        throw symbol == '@' || symbol == '%' ? cells.questionMark() : cells.stray(symbol);
      }
    }
    Clues clues = Clues.hitori(link.columns(), link.rows(), cells.values());
    return new PuzzLink.Decoded(clues, cells.missing(), false);
  }

  @Override
  public Envelope write(Clues clues) throws FormatException {
    StringBuilder body = new StringBuilder();
    for (long value : clues.values()) {
      if (value >= RADIX * RADIX) {
        throw new FormatException(
            "puzz.link has no number above " + (RADIX * RADIX - 1) + "; this grid has " + value);
      }
      body.append(value < RADIX ? "" : "-").append(value == 0 ? "." : Long.toString(value, RADIX));
    }
    return new Envelope(type(), "", clues.columns(), clues.rows(), body.toString());
  }
}
