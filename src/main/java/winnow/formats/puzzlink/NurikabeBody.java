package winnow.formats.puzzlink;

import java.util.List;
import winnow.formats.Clues;
import winnow.formats.FormatException;

/** A {@link HexCode} for each cell. A question mark is an island of any size. */
final class NurikabeBody implements Body {
  private static final long ANY_SIZE = -1;

  @Override
  public String genre() {
    return "nurikabe";
  }

  @Override
  public PuzzLink.Decoded read(Envelope link) throws FormatException {
    Cells cells = new Cells(link);
    List<Long> values = Cells.replacing(Cells.EMPTY, 0, cells.grid(HexCode::readOrUnnumbered));
    return cells.decoded(
        link.rectangle(genre(), Cells.replacing(Cells.UNNUMBERED, ANY_SIZE, values)));
  }

  @Override
  public String write(Clues clues) throws FormatException {
    return HexCode.write(Cells.replacing(ANY_SIZE, Cells.UNNUMBERED, clues.values()));
  }
}
