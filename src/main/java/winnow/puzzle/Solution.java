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
 * @param grid for a model with a grid, its rows: digits, or 1 for shaded; a hole is 0
 * @param shading whether the grid shows shading rather than digits
 */
public record Solution(
    List<Table> tables,
    @Nullable List<List<Long>> grid,
    boolean shading,
    @Nullable Long objective) {

  /** What the objects of a class stored. */
  public record Table(String name, List<String> headers, List<List<Long>> rows) {}

  static Solution of(Assignment values, Compiled compiled, @Nullable Layout layout) {
    return new Solution(
        compiled.tables().stream()
            .map(table -> new Table(table.type().name(), table.headers(), table.valuesIn(values)))
            .toList(),
        layout == null ? null : picture(values, layout),
        layout != null && layout.shading(),
        compiled.problem().objective().map(goal -> values.value(goal.variable())).orElse(null));
  }

  private static List<List<Long>> picture(Assignment values, Layout layout) {
    Grid grid = layout.grid();
    List<List<Long>> rows = new ArrayList<>();
    while (rows.size() < grid.rows()) {
      rows.add(new ArrayList<>(Collections.nCopies(grid.columns(), 0L)));
    }
    for (Layout.Site site : layout.sites()) {
      Grid.Cell cell = site.cell();
      long value = cell.variable() < 0 ? site.values().min() : values.value(cell.variable());
      if (layout.shading()) {
        value = value == grid.shadedValue() ? 1 : 0;
      }
      rows.get(cell.row() - 1).set(cell.column() - 1, value);
    }
    return rows;
  }
}
