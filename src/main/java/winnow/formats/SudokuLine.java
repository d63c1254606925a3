package winnow.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import winnow.lang.Source;
import winnow.puzzle.Catalogue;

/** A Sudoku of any size on one line, perhaps among a number, a rating, a solution or a remark. */
final class SudokuLine {
  static final String GENRE = "sudoku";

  private static final String BLANKS = ".0*_";
  private static final int LARGEST_SIDE = 25;
  private static final Pattern FIELD = Pattern.compile("[^\\s\\p{Z},;:|\"]+");

  /** Shorter fields are numbers, dates and ratings. */
  private static final int SHORTEST = 12;

  private final int number;
  private final String text;

  /** The offset in the text of each cell. */
  private final List<Integer> cells;

  private SudokuLine(int number, String text, List<Integer> cells) {
    this.number = number;
    this.text = text;
    this.cells = cells;
  }

  /** The line, if some part of it looks meant as a grid. */
  static Optional<SudokuLine> find(int number, String text) {
    List<MatchResult> fields = FIELD.matcher(text.replaceFirst("(#|//).*", "")).results().toList();
    List<MatchResult> grid =
        isSpreadOut(fields)
            ? fields
            : fields.stream()
                .filter(field -> looksLikeGrid(field.group()))
                .sorted((a, b) -> b.group().length() - a.group().length())
                .limit(1)
                .toList();
    List<Integer> cells = new ArrayList<>();
    for (MatchResult field : grid) {
      for (int offset = field.start(); offset < field.end(); offset++) {
        cells.add(offset);
      }
    }
    return cells.isEmpty() ? Optional.empty() : Optional.of(new SudokuLine(number, text, cells));
  }

  /** Whether each field is one row of the grid, or each is one cell. */
  private static boolean isSpreadOut(List<MatchResult> fields) {
    int length = fields.size() < 4 ? 0 : fields.get(0).group().length();
    return (length == 1 ? fields.size() >= SHORTEST : length > 0 && length == fields.size())
        && fields.stream().allMatch(field -> field.group().length() == length)
        && fields.stream().anyMatch(field -> field.group().matches(".*[0-9.].*"));
  }

  private static boolean looksLikeGrid(String field) {
    long gridLike =
        field.chars().filter(c -> BLANKS.indexOf(c) >= 0 || Character.isDigit(c)).count();
    return field.length() >= 64
        || (field.length() >= SHORTEST && gridLike * 4 >= field.length() * 3L);
  }

  Entry read() {
    int side = (int) Math.round(Math.sqrt(cells.size()));
    int boxHeight = (int) Math.sqrt(side);
    while (side % boxHeight != 0) {
      boxHeight--;
    }
    if (side * side != cells.size() || boxHeight == 1 || side > LARGEST_SIDE) {
      return fault(
          0, cells.size() + " cells; a Sudoku has 16, 36, 64, 81, 100, 144, 256 or up to 625");
    }
    List<Long> clues = new ArrayList<>();
    for (int cell = 0; cell < cells.size(); cell++) {
      char symbol = text.charAt(cells.get(cell));
      int value = BLANKS.indexOf(symbol) >= 0 ? 0 : Character.digit(symbol, Character.MAX_RADIX);
      if (value < 0 || value > side) {
        return fault(
            cell,
            "'%c' in row %d, column %d is neither a blank nor one of %s"
                .formatted(symbol, cell / side + 1, cell % side + 1, alphabet(side)));
      }
      clues.add((long) value);
    }
    if (side > 9 && indexOf('0') >= 0 && indexOf('.') >= 0) {
      return fault(
          indexOf('0'), "0 cannot be a value; write the values as " + alphabet(side) + " instead");
    }
    List<Integer> box = List.of(side / boxHeight, boxHeight);
    String model = Catalogue.bundled().genre(GENRE).orElseThrow().text(box, clues);
    return new Entry.Converted(number, Source.of(model));
  }

  private int indexOf(char symbol) {
    return cells.stream().map(text::charAt).toList().indexOf(symbol);
  }

  private static String alphabet(int side) {
    return side <= 9
        ? "1-" + side
        : "1-9 and A" + (side > 10 ? "-" + (char) ('A' + side - 10) : "");
  }

  private Entry fault(int cell, String message) {
    return new Entry.Fault(number, cells.get(cell) + 1, message, text);
  }
}
