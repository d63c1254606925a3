package winnow.puzzle.setting;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import winnow.engine.Assignment;
import winnow.puzzle.Grid;
import winnow.puzzle.Layout;
import winnow.puzzle.Puzzle;

/**
 * The cells of a board that take a clue, in the order in which {@code Data} lists them. A slot is
 * an index in that order, and so in the clues from which a genre writes a grid.
 */
record Slots(Layout layout, List<Layout.Site> sites) {
  static Slots of(Puzzle puzzle) {
    Layout layout =
        puzzle.layout().orElseThrow(() -> new IllegalStateException("The model has no grid"));
    return new Slots(
        layout,
        layout.sites().stream()
            .filter(site -> site.literal() != null)
            .sorted(comparingInt(site -> Objects.requireNonNull(site.literal()).start()))
            .toList());
  }

  /** What a cell holds in a solution. */
  static long value(Layout.Site site, Assignment solution) {
    int variable = site.cell().variable();
    return variable < 0 ? site.values().min() : solution.value(variable);
  }

  int count() {
    return sites.size();
  }

  Grid.Cell cell(int slot) {
    return sites.get(slot).cell();
  }

  int variable(int slot) {
    return cell(slot).variable();
  }

  /** The slots whose variables pass the test. */
  List<Integer> where(IntPredicate test) {
    return IntStream.range(0, count()).filter(slot -> test.test(variable(slot))).boxed().toList();
  }

  List<Long> values(Assignment solution) {
    return sites.stream().map(site -> value(site, solution)).toList();
  }
}
