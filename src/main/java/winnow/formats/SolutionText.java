package winnow.formats;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import winnow.puzzle.Solution;

/** A solution as plain text. */
public final class SolutionText {
  private SolutionText() {}

  /** A comment line with the solution's number, and its objective if it has one. */
  public static String heading(long number, Solution solution) {
    Long objective = solution.objective();
    return "' Solution " + number + (objective == null ? "" : ", objective " + objective) + "\n";
  }

  /** The stored tables, written like {@code Data}. */
  public static String tables(Solution solution) {
    StringBuilder text = new StringBuilder();
    for (Solution.Table table : solution.tables()) {
      text.append(table.name())
          .append('(')
          .append(String.join(", ", table.headers()))
          .append(")\n");
      for (List<Long> row : table.rows()) {
        text.append(row.stream().map(String::valueOf).collect(joining(", ", "  ", "\n")));
      }
      text.append("End\n");
    }
    return text.toString();
  }

  /** The grid, a line for each row after the prefix: digits, or {@code #} for shaded. */
  public static Optional<String> grid(Solution solution, String prefix) {
    return Optional.ofNullable(solution.grid()).map(rows -> draw(rows, solution.shading(), prefix));
  }

  private static String draw(List<List<Long>> rows, boolean shading, String prefix) {
    int width =
        rows.stream().flatMap(List::stream).mapToInt(v -> v.toString().length()).max().orElse(1);
    StringBuilder text = new StringBuilder();
    for (List<Long> row : rows) {
      text.append(
          row.stream()
              .map(value -> shading ? (value == 0 ? "." : "#") : value.toString())
              .map(cell -> " ".repeat(width - cell.length()) + cell)
              .collect(joining(" ", prefix, "\n")));
    }
    return text.toString();
  }
}
