package winnow.engine;

import java.util.Arrays;

/**
 * The propagators that wait to run: cheapest first, and in order of arrival within one cost. A
 * change wakes the cheap ones at once. The dear ones are woken from the trail when those have run
 * dry, which a dead end seldom lets them do.
 */
final class Agenda {
  private static final int END = -1;
  private static final int IDLE = -2;
  private static final byte NEVER = -1;
  private static final int DEAR = 2;

  private final Watchers onChange;
  private final Watchers onFixing;
  private final Watchers later;
  private final byte[] costs;
  private final boolean[] idempotent;
  private final Thrift thrift;

  /** The queues are linked lists through this array. */
  private final int[] next;

  private final int[] heads;
  private final int[] tails;

  /** One bit for each cost whose queue is not empty. */
  private int waiting;

  /** The first position on the trail whose change has not woken the dear propagators. */
  private int unseen;

  /** A new round starts when a propagator runs that a change of the present round woke. */
  private int round;

  private final int[] wokenIn;

  Agenda(Problem problem, Level level) {
    int count = problem.propagatorCount();
    costs = new byte[count];
    idempotent = new boolean[count];
    for (int p = 0; p < count; p++) {
      costs[p] = cost(problem.propagator(p), level);
      idempotent[p] = problem.propagator(p).idempotent();
    }
    onChange = Watchers.watching(problem, p -> isCheap(p, level) && !p.waitsForFixing());
    onFixing = Watchers.watching(problem, p -> isCheap(p, level) && p.waitsForFixing());
    later = Watchers.watching(problem, p -> cost(p, level) >= DEAR);
    thrift = new Thrift(problem);
    next = new int[count];
    Arrays.fill(next, IDLE);
    heads = new int[Algorithm.COSTS];
    tails = new int[Algorithm.COSTS];
    wokenIn = new int[count];
  }

  Agenda(Agenda other) {
    onChange = other.onChange;
    onFixing = other.onFixing;
    later = other.later;
    costs = other.costs;
    idempotent = other.idempotent;
    thrift = new Thrift(other.thrift);
    next = other.next.clone();
    heads = other.heads.clone();
    tails = other.tails.clone();
    waiting = other.waiting;
    unseen = other.unseen;
    round = other.round;
    wokenIn = other.wokenIn.clone();
  }

  private static byte cost(Propagator propagator, Level level) {
    return propagator.algorithm().runsAt(level) ? (byte) propagator.algorithm().cost() : NEVER;
  }

  private static boolean isCheap(Propagator propagator, Level level) {
    return cost(propagator, level) != NEVER && cost(propagator, level) < DEAR;
  }

  Thrift thrift() {
    return thrift;
  }

  int round() {
    return round;
  }

  void wakeAll() {
    for (int p = 0; p < costs.length; p++) {
      if (costs[p] != NEVER) {
        add(p);
      }
    }
  }

  void wakeOnFixing(int variable) {
    for (int i = onFixing.from(variable), to = onFixing.to(variable); i < to; i++) {
      add(onFixing.propagator(i));
    }
  }

  void wakeOnChange(int variable, int word) {
    for (int i = onChange.from(variable), to = onChange.to(variable); i < to; i++) {
      if (onChange.cares(i, word)) {
        add(onChange.propagator(i));
      }
    }
  }

  boolean hasWork(Trail trail) {
    if ((waiting & ((1 << DEAR) - 1)) == 0 && unseen < trail.size()) {
      wakeDear(trail);
    }
    return waiting != 0;
  }

  private void wakeDear(Trail trail) {
    for (int at = later.isEmpty() || thrift.restsAll() ? trail.size() : unseen;
        at < trail.size();
        at++) {
      int x = trail.variable(at);
      if (trail.latest(x) != at) {
        continue;
      }
      int author = trail.cause(trail.cause(at) == Causes.LAST_VALUE ? at - 1 : at);
      int word = trail.oldWord(at) & trail.allowed(at);
      for (int i = later.from(x), to = later.to(x); i < to; i++) {
        int p = later.propagator(i);
        if (next[p] == IDLE
            && later.cares(i, word)
            && (p != author || !idempotent[p])
            && !thrift.rests(p)) {
          add(p);
        }
      }
    }
    unseen = trail.size();
  }

  private void add(int propagator) {
    if (next[propagator] != IDLE) {
      return;
    }
    int cost = costs[propagator];
    if ((waiting & (1 << cost)) == 0) {
      waiting |= 1 << cost;
      heads[cost] = propagator;
    } else {
      next[tails[cost]] = propagator;
    }
    tails[cost] = propagator;
    next[propagator] = END;
    wokenIn[propagator] = round;
  }

  /** Takes the next propagator off the agenda. Call {@link #finish} once it has run. */
  int take() {
    int cost = Integer.numberOfTrailingZeros(waiting);
    int propagator = heads[cost];
    heads[cost] = next[propagator];
    if (next[propagator] == END) {
      waiting &= waiting - 1;
    }
    // An idempotent propagator counts as waiting while it runs, so that it cannot wake itself.
    next[propagator] = idempotent[propagator] ? END : IDLE;
    if (wokenIn[propagator] == round) {
      round++;
    }
    return propagator;
  }

  void finish(int propagator, boolean fruitful) {
    if (idempotent[propagator]) {
      next[propagator] = IDLE;
    }
    if (costs[propagator] >= DEAR) {
      thrift.note(propagator, fruitful);
    }
  }

  /** Forgets the waiting propagators, now that the trail is cut to the size. */
  void clear(int trailSize) {
    unseen = Math.min(unseen, trailSize);
    for (; waiting != 0; waiting &= waiting - 1) {
      int propagator = heads[Integer.numberOfTrailingZeros(waiting)];
      while (propagator != END) {
        int following = next[propagator];
        next[propagator] = IDLE;
        propagator = following;
      }
    }
  }
}
