package winnow.puzzle.setting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import winnow.compile.Options;
import winnow.engine.Assignment;
import winnow.lang.ModelException;
import winnow.lang.Source;
import winnow.puzzle.Grid;
import winnow.puzzle.Layout;
import winnow.puzzle.Puzzle;

/**
 * Finds the clues of a puzzle with one solution that it can do without, each on its own. A clue may
 * mean anything to a model, so each is blanked in the text, which is compiled and solved again.
 */
final class Redundancy implements Task {
  private final Puzzle puzzle;
  private final Options options;
  private final List<Long> answer;
  private final List<Grid.Cell> clues;
  private final List<Integer> redundant = new ArrayList<>();
  private int checked;
  private @Nullable Check check;

  /** The search for the solutions without one clue. */
  private record Check(Census census, Task task, List<List<Long>> answers) {}

  Redundancy(Puzzle puzzle, Assignment solution, Options options) {
    this.puzzle = puzzle;
    this.options = options;
    answer = cellValues(puzzle, solution);
    clues =
        sites(puzzle).stream()
            .map(Layout.Site::cell)
            .filter(cell -> cell.editable() && cell.clue() != null)
            .toList();
  }

  private static List<Layout.Site> sites(Puzzle puzzle) {
    return puzzle.layout().map(Layout::sites).orElse(List.of());
  }

  private static List<Long> cellValues(Puzzle puzzle, Assignment solution) {
    return sites(puzzle).stream().map(site -> Slots.value(site, solution)).toList();
  }

  @Override
  public boolean isFinished() {
    return checked == clues.size();
  }

  @Override
  public void advance() {
    Grid.Cell clue = clues.get(checked);
    if (check == null) {
      check = without(clue).map(Redundancy::start).orElse(null);
      checked += check == null ? 1 : 0;
    } else if (!check.task().isFinished()) {
      check.task().advance();
    } else {
      if (check.census().isExact() && check.answers().equals(List.of(answer))) {
        redundant.add(clue.variable());
      }
      check = null;
      checked++;
    }
  }

  /** Empty if the model is wrong without the clue, which is then needed. */
  private Optional<Puzzle> without(Grid.Cell clue) {
    try {
      return puzzle
          .editClue(clue.column(), clue.row(), 0)
          .map(edit -> Puzzle.of(Source.of(edit.applyTo(puzzle.source().text())), options));
    } catch (ModelException e) {
      return Optional.empty();
    }
  }

  private static Check start(Puzzle blanked) {
    List<List<Long>> answers = new ArrayList<>();
    Census census =
        new Census(blanked.problem(), solution -> answers.add(cellValues(blanked, solution)));
    return new Check(census, census.upTo(2), answers);
  }

  Verdict.Clues clues() {
    return new Verdict.Clues(clues.size(), checked, List.copyOf(redundant));
  }
}
