package winnow.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import winnow.compile.Compiled;
import winnow.engine.Assignment;

/**
 * One solution as people read it, with Booleans as 1 and 0.
 *
 * @param grid for a model with a grid, its rows: digits, or 1 where a shade or a symbol shows. A
 *     place without a cell is 0.
 * @param lines the edges and links that show, in reading order
 * @param layout the board that it solves
 */
public record Solution(
    List<Table> tables,
    @Nullable List<List<Long>> grid,
    List<Grid.Edge> lines,
    @Nullable Layout layout,
    @Nullable Long objective) {

  /** What the objects of a class stored. */
  public record Table(String name, List<String> headers, List<List<Long>> rows) {}

  static Solution of(Assignment values, Compiled compiled, @Nullable Layout layout) {
    return new Solution(
        compiled.tables().stream()
            .map(table -> new Table(table.type().name(), table.headers(), table.valuesIn(values)))
            .toList(),
        layout == null ? null : cells(values, layout),
        layout == null ? List.of() : lines(values, layout),
        layout,
        compiled.problem().objective().map(goal -> values.value(goal.variable())).orElse(null));
  }

  private static List<List<Long>> cells(Assignment values, Layout layout) {
    Grid grid = layout.grid();
    List<List<Long>> rows = new ArrayList<>();
    while (rows.size() < grid.rows()) {
      rows.add(new ArrayList<>(Collections.nCopies(grid.columns(), 0L)));
    }
    for (Layout.Site site : layout.sites()) {
      if (site.place() instanceof Grid.Cell cell) {
        rows.get(cell.row() - 1).set(cell.column() - 1, site.shownIn(values));
      }
    }
    return rows;
  }

  private static List<Grid.Edge> lines(Assignment values, Layout layout) {
    return layout.sites().stream()
        .filter(site -> site.place() instanceof Grid.Edge && site.shownIn(values) == 1)
        .map(site -> (Grid.Edge) site.place())
        .toList();
  }
}
