package winnow.puzzle.solving;

import org.jspecify.annotations.Nullable;
import winnow.engine.Level;
import winnow.lang.Limits;

/**
 * How far to search.
 *
 * @param solutions how many are wanted. Null asks for two, which tells one from several, or for the
 *     optimum.
 * @param seconds for reading, compiling and searching together
 */
public record Request(Level level, @Nullable Long solutions, double seconds, Limits limits) {
  /** None, one or several, however long that takes. */
  public static final Request VERDICT =
      new Request(Level.AUTO, null, Double.POSITIVE_INFINITY, Limits.DEFAULT);

  public Request within(double otherSeconds) {
    return new Request(level, solutions, otherSeconds, limits);
  }

  public Request forAllSolutions() {
    return new Request(level, Long.MAX_VALUE, seconds, limits);
  }
}
