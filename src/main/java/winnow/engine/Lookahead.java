package winnow.engine;

import org.jspecify.annotations.Nullable;

/** Goes round the small domains, trying each value, until a whole lap refutes nothing. */
final class Lookahead {
  private static final int MAX_DOMAIN_SIZE = 4;

  /** A trial gives up after this many propagator runs, so that one step stays short. */
  private static final int MAX_RUNS = 200_000;

  private final int[] decisions;
  private int index;
  private long lastTried = Long.MIN_VALUE;
  private int variablesLeft;

  Lookahead(Problem problem) {
    decisions = problem.variablesWith(Role.DECISION);
  }

  Lookahead(Lookahead other) {
    decisions = other.decisions;
    index = other.index;
    lastTried = other.lastTried;
    variablesLeft = other.variablesLeft;
  }

  /** The domains have changed, so every trial is worth making again. */
  void startLap() {
    variablesLeft = decisions.length;
    lastTried = Long.MIN_VALUE;
  }

  /** The next value to try, or null at the end of the lap. */
  @Nullable Literal next(Domains domains) {
    for (; variablesLeft > 0; variablesLeft--) {
      int x = decisions[index];
      if (!domains.isFixed(x) && domains.size(x) <= MAX_DOMAIN_SIZE) {
        // Of a wide domain only the ends can be removed.
        boolean skipInside = domains.isWide(x) && lastTried == domains.min(x);
        lastTried = skipInside ? domains.max(x) : domains.next(x, lastTried);
        if (lastTried != Domains.END) {
          return Literal.equal(x, lastTried);
        }
      }
      index = (index + 1) % decisions.length;
      lastTried = Long.MIN_VALUE;
    }
    return null;
  }

  /** Assumes the literal and propagates. True on a contradiction. The caller undoes it. */
  static boolean refutes(Domains domains, Literal assumption) {
    domains.assume(assumption, Causes.TRIAL, 0);
    for (int runs = 0; runs < MAX_RUNS && domains.hasWork(); runs++) {
      if (!domains.propagateOnce()) {
        return true;
      }
    }
    return false;
  }
}
