package winnow.formats.puzzlink;

import java.util.List;
import winnow.formats.Clues;
import winnow.formats.FormatException;

/** A {@link HexCode} for each cell. */
final class KurodokoBody implements Body {
  @Override
  public String genre() {
    return "kurodoko";
  }

  @Override
  public PuzzLink.Decoded read(Envelope link) throws FormatException {
    Cells cells = new Cells(link);
    List<Long> values = Cells.replacing(Cells.EMPTY, 0, cells.grid(HexCode::read));
    return cells.decoded(link.rectangle(genre(), values));
  }

  @Override
  public String write(Clues clues) throws FormatException {
    return HexCode.write(clues.values());
  }
}
