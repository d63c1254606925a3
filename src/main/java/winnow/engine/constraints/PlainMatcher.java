package winnow.engine.constraints;

import winnow.engine.Domains;
import winnow.engine.Words;

/**
 * Tells with a few operations on words that a plain group has no value to lose, which is what a
 * {@link Matcher} nearly always finds at several times the cost. It is reused, so as not to
 * allocate.
 */
final class PlainMatcher {
  /** For each matched value, the options of its member: the values that it <em>leads to</em>. */
  private final int[] options = new int[Integer.SIZE];

  private int matched;
  private int visited;

  /** Whether each value of each member is part of some matching. */
  boolean supportsAll(DistinctGroup group, Domains domains) {
    matched = 0;
    int taken = 0;
    int offered = 0;
    for (int x : group.variables) {
      int word = domains.word(x);
      if (Words.isSingle(word)) {
        if ((taken & word) != 0) {
          return false;
        }
        taken |= word;
      } else {
        offered |= word;
        visited = 0;
        if (!place(word)) {
          return false;
        }
      }
    }
    return (taken & offered) == 0 && formsClosedCircles(offered & ~matched);
  }

  /** Matches a member with these options, moving others on if need be. */
  private boolean place(int word) {
    int free = word & ~matched;
    if (free != 0) {
      matched |= Integer.lowestOneBit(free);
      options[Integer.numberOfTrailingZeros(free)] = word;
      return true;
    }
    int untried = word & ~visited;
    visited |= word;
    for (; untried != 0; untried &= untried - 1) {
      int value = Integer.numberOfTrailingZeros(untried);
      if (place(options[value])) {
        options[value] = word;
        return true;
      }
    }
    return false;
  }

  /** Whether the values that cannot be freed fall into circles which nothing else leads into. */
  private boolean formsClosedCircles(int free) {
    int loose = free == 0 ? 0 : leadingTo(free);
    int rest = matched & ~loose;
    while (rest != 0) {
      int first = Integer.lowestOneBit(rest);
      int circle = ledToFrom(first);
      if (leadingTo(first) != circle) {
        return false;
      }
      rest &= ~circle;
    }
    return true;
  }

  private int ledToFrom(int start) {
    int reached = start;
    int done = 0;
    while (done != reached) {
      int next = Integer.lowestOneBit(reached & ~done);
      done |= next;
      reached |= options[Integer.numberOfTrailingZeros(next)];
    }
    return reached;
  }

  private int leadingTo(int targets) {
    int found = targets;
    int before;
    do {
      before = found;
      for (int left = matched & ~found; left != 0; left &= left - 1) {
        found |= (options[Integer.numberOfTrailingZeros(left)] & found) != 0 ? left & -left : 0;
      }
    } while (found != before);
    return found;
  }
}
