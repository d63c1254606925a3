package winnow.formats.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import winnow.formats.Boxes;
import winnow.formats.Clues;
import winnow.formats.Progress;

/** A puzzle on one line, or as a grid for a forum or a mail. */
final class PlainText {
  private PlainText() {}

  /** A Sudoku as its characters, a Hitori as {@code 1,1,4/1,4,2}. */
  static String line(Clues clues) {
    if (clues.boxes().isPresent()) {
      Boxes boxes = clues.boxes().get();
      String cells = String.join("", symbols(clues));
      return cells + (boxes.width() == boxes.height() ? "" : " # Sudoku, " + boxes.inWords());
    }
    List<String> rows =
        rows(numbers(clues), clues.columns()).stream().map(row -> String.join(",", row)).toList();
    return String.join("/", rows) + " # " + title(clues);
  }

  static String grid(Clues clues) {
    return clues
        .boxes()
        .map(boxes -> framed(symbols(clues), boxes))
        .orElseGet(() -> hitori(numbers(clues), clues));
  }

  /** A Hitori with its shaded cells in square brackets, and its circled ones in round brackets. */
  static String shaded(Clues clues, Progress progress) {
    List<String> cells = new ArrayList<>();
    for (String number : numbers(clues)) {
      cells.add(
          switch (progress.cells().get(cells.size()).shade()) {
            case SHADED -> "[" + number + "]";
            case UNSHADED -> "(" + number + ")";
            case OPEN -> number + " ";
          });
    }
    return hitori(cells, clues);
  }

  /** A Sudoku of up to nine digits, each open cell listing its candidates. */
  static String pencilMarks(Clues placed, Progress progress) {
    List<String> cells = new ArrayList<>();
    for (long value : placed.values()) {
      List<Long> marks = progress.cells().get(cells.size()).candidates();
      String open = marks.stream().sorted().map(String::valueOf).collect(Collectors.joining());
      cells.add(value != 0 ? String.valueOf(value) : open);
    }
    return framed(cells, placed.boxes().orElseThrow());
  }

  private static String hitori(List<String> cells, Clues clues) {
    int width = cells.stream().mapToInt(String::length).max().orElse(1);
    StringBuilder text = new StringBuilder(title(clues) + "\n");
    for (List<String> row : rows(cells, clues.columns())) {
      String line =
          row.stream()
              .map(cell -> " ".repeat(width - cell.length()) + cell)
              .collect(Collectors.joining(" "));
      text.append(line.stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static String title(Clues hitori) {
    return "Hitori " + hitori.columns() + "x" + hitori.rows();
  }

  private static String framed(List<String> cells, Boxes boxes) {
    int side = boxes.side();
    int[] widths = new int[side];
    for (int cell = 0; cell < cells.size(); cell++) {
      widths[cell % side] = Math.max(widths[cell % side], cells.get(cell).length());
    }
    StringBuilder rule = new StringBuilder("+");
    for (int x = 0; x < side; x++) {
      rule.append("-".repeat(widths[x] + 1)).append((x + 1) % boxes.width() == 0 ? "-+" : "");
    }
    StringBuilder text = new StringBuilder(rule).append('\n');
    for (int cell = 0; cell < cells.size(); cell++) {
      int x = cell % side;
      text.append(x == 0 ? "| " : " ").append(cells.get(cell));
      text.append(" ".repeat(widths[x] - cells.get(cell).length()));
      text.append((x + 1) % boxes.width() == 0 ? " |" : "").append(x + 1 == side ? "\n" : "");
      if ((cell + 1) % (side * boxes.height()) == 0) {
        text.append(rule).append('\n');
      }
    }
    return text.toString();
  }

  private static List<List<String>> rows(List<String> cells, int columns) {
    return IntStream.range(0, cells.size() / columns)
        .mapToObj(row -> cells.subList(row * columns, (row + 1) * columns))
        .toList();
  }

  private static List<String> symbols(Clues clues) {
    return spelled(clues, Character.MAX_RADIX);
  }

  private static List<String> numbers(Clues clues) {
    return spelled(clues, 10);
  }

  private static List<String> spelled(Clues clues, int radix) {
    return clues.values().stream()
        .map(value -> value == 0 ? "." : Long.toString(value, radix).toUpperCase(Locale.ROOT))
        .toList();
  }
}
