package winnow.puzzle;

import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import winnow.lang.Source;
import winnow.lang.Span;

/** Rewrites one literal of {@code Data}. Where the numbers stand in columns, they stay in them. */
final class ClueEditor {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+");

  private ClueEditor() {}

  static TextEdit replace(Source source, Span literal, long value) {
    String text = source.text();
    String digits = String.valueOf(value);
    int start = literal.start();
    int end = literal.end();
    int growth = digits.length() - (end - start);
    if (growth != 0 && isAligned(source, literal, MatchResult::end)) {
      int from = start;
      while (start - from < growth && canLoseSpace(text, from - 1)) {
        from--;
      }
      return new TextEdit(from, end, " ".repeat(Math.max(0, -growth)) + digits);
    }
    if (growth != 0
        && text.startsWith(",", end)
        && isAligned(source, literal, MatchResult::start)) {
      int to = end + 1;
      while (to - end <= growth && text.startsWith(" ", to)) {
        to++;
      }
      String padding = text.startsWith("\n", to) ? "" : " ".repeat(Math.max(0, -growth));
      return new TextEdit(start, to, digits + "," + padding);
    }
    return new TextEdit(start, end, digits);
  }

  /** Whether there is a space at the offset, and two words would not run together without it. */
  private static boolean canLoseSpace(String text, int offset) {
    return text.charAt(offset) == ' ' && !Character.isLetterOrDigit(text.charAt(offset - 1));
  }

  /** Whether that edge of the numbers on the literal's line forms columns. */
  private static boolean isAligned(
      Source source, Span literal, Function<MatchResult, Integer> edge) {
    int lastLine = source.span(source.text().length(), source.text().length()).line();
    List<Integer> own = edges(source.line(literal.line()), edge);
    List<List<Integer>> neighbours =
        IntStream.of(literal.line() - 1, literal.line() + 1)
            .filter(line -> line >= 1 && line <= lastLine)
            .mapToObj(line -> edges(source.line(line), edge))
            .filter(edges -> edges.size() > 1)
            .toList();
    if (neighbours.isEmpty()) {
      // A lone row: its first number is Me, and the rest must be evenly spaced.
      return own.size() > 3
          && IntStream.range(2, own.size()).map(i -> own.get(i) - own.get(i - 1)).distinct().count()
              == 1;
    }
    return neighbours.stream().anyMatch(other -> endAlike(own, other));
  }

  /** Compares all but the first of the longer line, which may be a {@code Me} out of line. */
  private static boolean endAlike(List<Integer> one, List<Integer> other) {
    int shared =
        Math.min(Math.min(one.size(), other.size()), Math.max(one.size(), other.size()) - 1);
    return shared > 0
        && one.subList(one.size() - shared, one.size())
            .equals(other.subList(other.size() - shared, other.size()));
  }

  private static List<Integer> edges(String line, Function<MatchResult, Integer> edge) {
    return NUMBER.matcher(line.replaceFirst("'.*", "")).results().map(edge).toList();
  }
}
