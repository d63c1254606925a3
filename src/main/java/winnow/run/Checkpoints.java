package winnow.run;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import winnow.engine.Problem;

/**
 * Copies of a cursor, evenly spread over the work of a run. When there are too many, every other
 * one goes and the spacing doubles, so their memory is bounded however long the run is.
 */
final class Checkpoints {
  static final int MAX_COUNT = 256;
  private static final long MAX_BYTES = 32L << 20;
  private static final long FIRST_SPACING = 8192;

  // What a copy of a search weighs, near enough.
  private static final int BYTES_PER_VARIABLE = 40;
  private static final int BYTES_PER_PROPAGATOR = 8;
  private static final int BYTES_PER_CHANGE = 52;

  private final Problem problem;
  private final List<Cursor> kept = new ArrayList<>();
  private long spacing = FIRST_SPACING;

  Checkpoints(Problem problem, Cursor origin) {
    this.problem = problem;
    kept.add(origin);
  }

  /** The origin, and those before the position. */
  Checkpoints before(long position) {
    Checkpoints earlier = new Checkpoints(problem, kept.get(0));
    kept.stream().skip(1).filter(cursor -> cursor.position() < position).forEach(earlier.kept::add);
    return earlier;
  }

  /** Takes a copy if one is due. The cursor must have just reached an event beyond all others. */
  void offer(Cursor cursor) {
    if (cursor.work() - kept.get(kept.size() - 1).work() < spacing) {
      return;
    }
    kept.add(cursor.copy());
    while (kept.size() > MAX_COUNT || (kept.size() > 2 && bytes() > MAX_BYTES)) {
      thin();
    }
  }

  private void thin() {
    spacing = Math.max(spacing, 2 * kept.get(kept.size() - 1).work() / (kept.size() - 1));
    List<Cursor> all = List.copyOf(kept);
    kept.clear();
    for (int i = 0; i < all.size(); i += 2) {
      kept.add(all.get(i));
    }
  }

  private long bytes() {
    long fixed =
        (long) BYTES_PER_VARIABLE * problem.variableCount()
            + (long) BYTES_PER_PROPAGATOR * problem.propagatorCount();
    return kept.stream().mapToLong(c -> fixed + (long) BYTES_PER_CHANGE * c.trailSize()).sum();
  }

  /** The last one that is early enough, or else the origin. The caller must not move it. */
  Cursor latest(Predicate<Cursor> earlyEnough) {
    int index = kept.size() - 1;
    while (index > 0 && !earlyEnough.test(kept.get(index))) {
      index--;
    }
    return kept.get(index);
  }

  int size() {
    return kept.size();
  }
}
