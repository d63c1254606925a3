package winnow.compile;

import java.util.Locale;
import java.util.concurrent.CancellationException;

/** Counts the work of one compilation against its limits, and notices when it is cancelled. */
final class Budget {
  /** A limit was passed. It has no position: whoever knows the member at work adds that. */
  static final class Exceeded extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Exceeded(long limit, String what) {
      super(
          String.format(Locale.ROOT, "The model is too large: it needs over %,d %s", limit, what));
    }
  }

  private static final int STEPS_BETWEEN_POLLS = 4096;

  /** A pair's formulas, helper and propagators take about as much memory as so many terms. */
  private static final int PAIR_SIZE = 12;

  private final Options options;
  private final long maxSteps;
  private long steps;
  private long size;
  private int objects;

  Budget(Options options) {
    this.options = options;
    maxSteps = options.limits().steps();
  }

  void step() {
    if (++steps > maxSteps) {
      throw new Exceeded(maxSteps, "steps to compile");
    }
    if (steps % STEPS_BETWEEN_POLLS == 0 && options.cancelled().getAsBoolean()) {
      throw new CancellationException();
    }
  }

  void addObject() {
    if (++objects > options.limits().objects()) {
      throw new Exceeded(options.limits().objects(), "objects");
    }
  }

  /** For comparing each of some terms with each of the others, before any of that is built. */
  void growByPairs(long some, long others) {
    grow(PAIR_SIZE * some * others);
  }

  void grow(long by) {
    step();
    size += by;
    if (size > options.limits().size()) {
      throw new Exceeded(options.limits().size(), "unknowns and terms in its constraints");
    }
  }
}
