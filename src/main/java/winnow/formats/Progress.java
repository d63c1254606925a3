package winnow.formats;

import java.util.List;

/** What a player or the solver has put on a grid: a mark for each cell, in reading order. */
public record Progress(List<Mark> cells) {
  /**
   * The contents of one cell.
   *
   * @param digit 0 while there is none
   * @param candidates the pencil marks; empty if there are none
   */
  public record Mark(long digit, List<Long> candidates, Shade shade) {}

  /** Cells that take a digit are always {@code OPEN}. */
  public enum Shade {
    OPEN,
    SHADED,
    UNSHADED
  }
}
