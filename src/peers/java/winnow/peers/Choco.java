package winnow.peers;

import java.time.Duration;
import java.util.Arrays;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;

/** Sudoku with all-different at {@code AC}, smallest domain first, and no checks of the model. */
final class Choco implements Contender {
  @Override
  public String name() {
    return "Choco";
  }

  @Override
  public Answer solve(Task task, Duration limit) {
    int[] givens = task.cells("givens");
    int[][] houses = task.houses();
    int side = task.rows();
    Stopwatch watch = new Stopwatch();
    Model model = new Model("Sudoku", SettingsBuilder.prod());
    IntVar[] cells = new IntVar[givens.length];
    Arrays.setAll(
        cells, i -> givens[i] == 0 ? model.intVar("", 1, side, false) : model.intVar(givens[i]));
    for (int[] house : houses) {
      IntVar[] members = new IntVar[side];
      Arrays.setAll(members, i -> cells[house[i]]);
      model.allDifferent(members, "AC").post();
    }
    Solver solver = model.getSolver();
    solver.setSearch(Search.minDomLBSearch(cells));
    solver.limitTime(limit.toMillis());
    int[] grid = new int[cells.length];
    int found = 0;
    while (found < Answer.WANTED && solver.solve()) {
      if (found++ == 0) {
        Arrays.setAll(grid, i -> cells[i].getValue());
      }
    }
    double seconds = watch.seconds();
    return found < Answer.WANTED && solver.isStopCriterionMet()
        ? Answer.outOfTime(limit)
        : new Answer(found, task.accepts(grid), seconds);
  }
}
