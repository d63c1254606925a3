package winnow.peers;

import com.google.ortools.Loader;
import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.Literal;
import java.time.Duration;
import java.util.Arrays;

/**
 * Sudoku as a Boolean for each cell and digit, with one worker. Presolve, probing, symmetry
 * detection and the linear relaxation cost more than they save on these puzzles, so they are off.
 */
final class CpSat implements Contender {
  CpSat() {
    Loader.loadNativeLibraries();
  }

  @Override
  public String name() {
    return "CP-SAT";
  }

  @Override
  public Answer solve(Task task, Duration limit) {
    int[] givens = task.cells("givens");
    int[][] houses = task.houses();
    int side = task.rows();
    Stopwatch watch = new Stopwatch();
    CpModel model = new CpModel();
    BoolVar[][] holds = new BoolVar[givens.length][side];
    for (int cell = 0; cell < givens.length; cell++) {
      Arrays.setAll(holds[cell], digit -> model.newBoolVar(""));
      model.addExactlyOne(holds[cell]);
      if (givens[cell] != 0) {
        model.addBoolOr(new Literal[] {holds[cell][givens[cell] - 1]});
      }
    }
    for (int[] house : houses) {
      for (int digit = 0; digit < side; digit++) {
        Literal[] places = new Literal[side];
        for (int i = 0; i < side; i++) {
          places[i] = holds[house[i]][digit];
        }
        model.addExactlyOne(places);
      }
    }
    CpSolver solver = new CpSolver();
    solver
        .getParameters()
        .setNumWorkers(1)
        .setEnumerateAllSolutions(true)
        .setCpModelPresolve(false)
        .setCpModelProbingLevel(0)
        .setSymmetryLevel(0)
        .setLinearizationLevel(0)
        .setUseSatInprocessing(false)
        .setMaxTimeInSeconds(limit.toMillis() / 1e3);
    Counter counter = new Counter();
    CpSolverStatus status = solver.solve(model, counter);
    double seconds = watch.seconds();
    boolean exhausted = status == CpSolverStatus.OPTIMAL || status == CpSolverStatus.INFEASIBLE;
    if (!exhausted && counter.found < Answer.WANTED) {
      return Answer.outOfTime(limit);
    }
    int[] grid = new int[givens.length];
    for (int i = 0; counter.found > 0 && i < grid.length * side; i++) {
      if (solver.booleanValue(holds[i / side][i % side])) {
        grid[i / side] = i % side + 1;
      }
    }
    return new Answer(Math.min(counter.found, Answer.WANTED), task.accepts(grid), seconds);
  }

  private static final class Counter extends CpSolverSolutionCallback {
    private int found;

    @Override
    public void onSolutionCallback() {
      if (++found == Answer.WANTED) {
        stopSearch();
      }
    }
  }
}
