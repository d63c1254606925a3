package winnow.formats.puzzlink;

import winnow.formats.Clues;
import winnow.formats.FormatException;

/** How puzz.link spells the clues of one genre. No two genres can be assumed to agree. */
interface Body {
  /** The genre's name at puzz.link. */
  String type();

  /** The genre's name in the catalogue. */
  String genre();

  PuzzLink.Decoded read(Envelope link) throws FormatException;

  Envelope write(Clues clues) throws FormatException;
}
