package winnow.puzzle.play;

import java.util.List;
import winnow.puzzle.Puzzle;
import winnow.puzzle.why.Narrator;

/** Answers a player's questions about one puzzle. Immutable; each question brings its position. */
public final class Referee {
  private final Cells cells;
  private final Inspector inspector;
  private final Judge judge;
  private final Hinter hinter;

  /** With {@code inverted}, "shaded" and "unshaded" change places, as on an inverted board. */
  public Referee(Puzzle puzzle, boolean inverted) {
    Narrator narrator = new Narrator(puzzle, inverted);
    cells = new Cells(puzzle, inverted);
    inspector = new Inspector(puzzle.problem(), cells, narrator);
    judge = new Judge(puzzle.problem(), cells, narrator);
    hinter = new Hinter(puzzle.problem(), cells, judge, new Adviser(puzzle, cells, narrator));
  }

  /** The variables that a player fills in. A dependent is never one of them. */
  public List<Integer> openCells() {
    return cells.variables();
  }

  /** Whether the play could have been made on this board. The other methods need that. */
  public boolean accepts(Play play) {
    return cells.fit(play);
  }

  public Inspection inspect(Play play, Patience patience) {
    return inspector.inspect(play, patience);
  }

  public Judgement judge(Play play, Patience patience) {
    return judge.judge(play, patience);
  }

  public Hint hint(Play play, Patience patience) {
    return hinter.hint(play, patience);
  }
}
