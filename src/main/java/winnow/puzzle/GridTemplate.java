package winnow.puzzle;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a genre writes a grid as {@code Data}: plain text with three kinds of placeholder, each
 * holding a {@link Formula}.
 *
 * <ul>
 *   <li>{@code <n>} is the number n.
 *   <li>{@code <each n>} repeats its line n times and counts from 1.
 *   <li>{@code <blanks n>} is n clues; {@code <blanks n by k>} leaves a gap after every k of them.
 * </ul>
 */
final class GridTemplate {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("<(each |blanks )?([^<> ]+)(?: by ([^<> ]+))?>");
  private static final Pattern NUMBER = Pattern.compile("-?\\d+");
  private static final String BLANK = "\0";
  private static final Pattern NUMBER_OR_BLANK = Pattern.compile(NUMBER + "|" + BLANK);

  private sealed interface Piece {}

  private record Text(String text, long numbers) implements Piece {}

  private record Value(Formula formula) implements Piece {}

  private record Counter(Formula last) implements Piece {}

  private record Blanks(Formula count, @Nullable Formula run) implements Piece {}

  private final List<List<Piece>> lines;

  GridTemplate(String template, List<String> dimensions) {
    lines = template.lines().map(line -> pieces(line + "\n", dimensions)).toList();
  }

  private static List<Piece> pieces(String line, List<String> dimensions) {
    List<Piece> pieces = new ArrayList<>();
    Matcher placeholder = PLACEHOLDER.matcher(line);
    int done = 0;
    while (placeholder.find()) {
      pieces.add(text(line.substring(done, placeholder.start())));
      Formula formula = new Formula(placeholder.group(2), dimensions);
      String run = placeholder.group(3);
      if (placeholder.group(1) == null) {
        pieces.add(new Value(formula));
      } else if (placeholder.group(1).startsWith("each")) {
        pieces.add(new Counter(formula));
      } else {
        pieces.add(new Blanks(formula, run == null ? null : new Formula(run, dimensions)));
      }
      done = placeholder.end();
    }
    pieces.add(text(line.substring(done)));
    return pieces;
  }

  private static Text text(String text) {
    return new Text(text, NUMBER.matcher(text).results().count());
  }

  /** The integers of a text, as written. */
  static List<String> numbersIn(String data) {
    return NUMBER.matcher(data).results().map(MatchResult::group).toList();
  }

  String write(GridData grid) {
    Iterator<Long> clues = grid.clues().iterator();
    return write(grid.size(), () -> pad(clues.next(), grid.digits()));
  }

  private String write(List<Integer> size, Supplier<String> clues) {
    StringBuilder out = new StringBuilder();
    for (List<Piece> line : lines) {
      int repeats = repeats(line, size);
      for (int counter = 1; counter <= repeats; counter++) {
        for (Piece piece : line) {
          if (piece instanceof Text text) {
            out.append(text.text());
          } else if (piece instanceof Value value) {
            out.append(value.formula().valueAt(size));
          } else if (piece instanceof Blanks blanks) {
            writeClues(blanks, size, clues, out);
          } else {
            out.append(pad(counter, String.valueOf(repeats).length()));
          }
        }
      }
    }
    return out.toString();
  }

  private static void writeClues(
      Blanks blanks, List<Integer> size, Supplier<String> clues, StringBuilder out) {
    int count = blanks.count().valueAt(size);
    int run = blanks.run() == null ? count : blanks.run().valueAt(size);
    for (int i = 0; i < count; i++) {
      out.append(i == 0 ? "" : i % run == 0 ? ", " : ",").append(clues.get());
    }
  }

  private static String pad(long value, int digits) {
    String text = String.valueOf(value);
    return " ".repeat(Math.max(0, digits - text.length())) + text;
  }

  private static int repeats(List<Piece> line, List<Integer> size) {
    for (Piece piece : line) {
      if (piece instanceof Counter counter) {
        return counter.last().valueAt(size);
      }
    }
    return 1;
  }

  int clueCount(List<Integer> size) {
    return count(size, false);
  }

  /** How many integers a grid of that size is written with, its clues included. */
  int numberCount(List<Integer> size) {
    return count(size, true);
  }

  private int count(List<Integer> size, boolean everyNumber) {
    int total = 0;
    for (List<Piece> line : lines) {
      int numbers = 0;
      for (Piece piece : line) {
        if (piece instanceof Blanks blanks) {
          numbers += blanks.count().valueAt(size);
        } else if (everyNumber) {
          numbers += piece instanceof Text text ? (int) text.numbers() : 1;
        }
      }
      total += numbers * repeats(line, size);
    }
    return total;
  }

  /** The most clues or lines that one placeholder stands for, which clues tend to count up to. */
  int longestRun(List<Integer> size) {
    int longest = 1;
    for (List<Piece> line : lines) {
      longest = Math.max(longest, repeats(line, size));
      for (Piece piece : line) {
        if (piece instanceof Blanks blanks) {
          longest = Math.max(longest, blanks.count().valueAt(size));
        }
      }
    }
    return longest;
  }

  /** Picks the clues out of the {@link #numberCount} integers of a grid of that size. */
  List<String> cluesAmong(List<String> numbers, List<Integer> size) {
    List<String> clues = new ArrayList<>();
    Matcher slot = NUMBER_OR_BLANK.matcher(write(size, () -> BLANK));
    for (int i = 0; i < numbers.size() && slot.find(); i++) {
      if (slot.group().equals(BLANK)) {
        clues.add(numbers.get(i));
      }
    }
    return clues;
  }
}
