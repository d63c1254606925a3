package winnow.puzzle;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import winnow.compile.Compiled;
import winnow.compile.Constant;
import winnow.compile.Instance;
import winnow.compile.StoredTable;
import winnow.engine.Problem;
import winnow.engine.ValueSet;
import winnow.lang.Member;
import winnow.lang.Span;
import winnow.lang.Type;

/**
 * A grid, and where in the model each of its cells comes from. A model has one when a class stores
 * {@code (column, row, unknown)}.
 *
 * @param sites one for each of the grid's cells, in their order
 * @param shading whether the cells are Booleans
 * @param clueField the class's one other integer field
 */
public record Layout(Grid grid, List<Site> sites, boolean shading, @Nullable Member clueField) {
  /** Three stored numbers that fill less of their bounding box are a table, not a picture. */
  private static final int SPARSEST = 4;

  private static final int LARGEST_KEY = 999;

  /**
   * A cell and its object.
   *
   * @param values what it may hold before any reasoning
   * @param literal its clue in {@code Data}, blank or not
   */
  public record Site(Grid.Cell cell, Instance owner, ValueSet values, @Nullable Span literal) {}

  /** A stored row at its place on the board. */
  record Placed(int column, int row, int variable, StoredTable.Row stored) {}

  static Optional<Layout> of(Compiled compiled) {
    for (StoredTable table : compiled.tables()) {
      List<Placed> places = hasGridShape(table) ? place(table) : List.of();
      if (!places.isEmpty()) {
        return Optional.of(of(table, places, compiled));
      }
    }
    return Optional.empty();
  }

  public Optional<Site> siteAt(int column, int row) {
    return sites.stream()
        .filter(site -> site.cell().column() == column && site.cell().row() == row)
        .findFirst();
  }

  private static boolean hasGridShape(StoredTable table) {
    return !table.implicit()
        && table.headers().size() == 3
        && table.rows().stream().anyMatch(row -> row.cells().get(2) instanceof StoredTable.Variable)
        && table.rows().stream()
            .allMatch(
                row ->
                    row.condition() == null
                        && row.cells().get(0) instanceof Constant
                        && row.cells().get(1) instanceof Constant);
  }

  /** The rows in reading order, or none if they share a place or are too scattered. */
  private static List<Placed> place(StoredTable table) {
    LongSummaryStatistics columns = coordinates(table, 0);
    LongSummaryStatistics rows = coordinates(table, 1);
    // Coordinates that start at 0 or below are shifted to start at 1.
    long left = Math.min(columns.getMin(), 1);
    long top = Math.min(rows.getMin(), 1);
    double area = ((double) columns.getMax() - left + 1) * ((double) rows.getMax() - top + 1);
    if (area > (double) SPARSEST * table.rows().size()) {
      return List.of();
    }
    List<Placed> places = new ArrayList<>();
    for (StoredTable.Row row : table.rows()) {
      int variable =
          row.cells().get(2) instanceof StoredTable.Variable open
              ? open.variable()
              : -1 - places.size();
      int column = (int) (constant(row, 0) - left + 1);
      places.add(new Placed(column, (int) (constant(row, 1) - top + 1), variable, row));
    }
    places.sort(comparingInt(Placed::row).thenComparingInt(Placed::column));
    long distinct = places.stream().map(at -> List.of(at.column(), at.row())).distinct().count();
    return distinct == places.size() ? places : List.of();
  }

  private static LongSummaryStatistics coordinates(StoredTable table, int axis) {
    return table.rows().stream().mapToLong(row -> constant(row, axis)).summaryStatistics();
  }

  private static long constant(StoredTable.Row row, int index) {
    return ((Constant) row.cells().get(index)).value();
  }

  private static Layout of(StoredTable table, List<Placed> places, Compiled compiled) {
    Member clueField = clueField(table);
    Map<Integer, Integer> regions = Regions.byVariable(places, compiled);
    List<Site> sites = new ArrayList<>(places.size());
    for (Placed at : places) {
      Instance owner = at.stored().owner();
      Constant clue = clueField == null ? null : owner.constant(clueField).orElse(null);
      Span literal = clue == null ? null : clue.literal();
      Grid.Cell cell =
          new Grid.Cell(
              at.column(),
              at.row(),
              at.variable(),
              clue == null || clue.value() == 0 ? null : clue.value(),
              literal != null,
              regions.get(at.variable()));
      sites.add(new Site(cell, owner, values(at, compiled.problem()), literal));
    }
    boolean shading =
        table.rows().stream()
            .allMatch(
                row -> !(row.cells().get(2) instanceof StoredTable.Variable v) || v.isBoolean());
    int columns = places.stream().mapToInt(Placed::column).max().orElseThrow();
    int rows = places.get(places.size() - 1).row();
    Grid grid =
        new Grid(
            columns,
            rows,
            sites.stream().map(Site::cell).toList(),
            clueField == null ? 1 : 0,
            largestClue(sites, shading ? Math.max(columns, rows) : 1));
    return new Layout(grid, List.copyOf(sites), shading, clueField);
  }

  private static ValueSet values(Placed at, Problem problem) {
    return at.variable() < 0
        ? ValueSet.of(constant(at.stored(), 2))
        : problem.domain(at.variable());
  }

  private static int largestClue(List<Site> sites, int atLeast) {
    long largest = atLeast;
    for (Site site : sites) {
      Long clue = site.cell().clue();
      largest = Math.max(largest, Math.max(site.values().max(), clue == null ? 0 : clue));
    }
    return (int) Math.min(largest, LARGEST_KEY);
  }

  private static @Nullable Member clueField(StoredTable table) {
    List<String> coordinates =
        table.headers().subList(0, 2).stream()
            .map(header -> header.replaceFirst("(?i)^Me\\s*\\.\\s*", ""))
            .toList();
    List<Member> fields =
        table.type().members().stream()
            .filter(member -> member instanceof Member.Input && member.type().equals(Type.INTEGER))
            .filter(member -> !coordinates.contains(member.name()))
            .toList();
    // The field of an object that stores several cells belongs to none of them.
    long owners = table.rows().stream().map(StoredTable.Row::owner).distinct().count();
    return fields.size() == 1 && owners == table.rows().size() ? fields.get(0) : null;
  }
}
