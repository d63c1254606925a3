package winnow.engine;

import java.util.Arrays;

/** The propagators that wait to run: cheapest first, and in order of arrival within one cost. */
final class Agenda {
  private static final int END = -1;
  private static final int IDLE = -2;
  private static final byte NEVER = -1;

  private final Watchers onChange;
  private final Watchers onFixing;
  private final byte[] costs;
  private final boolean[] idempotent;

  /** The queues are linked lists through this array. */
  private final int[] next;

  private final int[] heads;
  private final int[] tails;
  private int waiting;

  /** A new round starts when a propagator runs that a change of the present round woke. */
  private int round;

  private final int[] wokenIn;

  Agenda(Problem problem, Level level) {
    onChange = watchers(problem, level, false);
    onFixing = watchers(problem, level, true);
    int count = problem.propagatorCount();
    costs = new byte[count];
    idempotent = new boolean[count];
    for (int p = 0; p < count; p++) {
      Algorithm algorithm = problem.propagator(p).algorithm();
      costs[p] = algorithm.runsAt(level) ? (byte) algorithm.cost() : NEVER;
      idempotent[p] = problem.propagator(p).idempotent();
    }
    next = new int[count];
    Arrays.fill(next, IDLE);
    heads = new int[Algorithm.COSTS];
    Arrays.fill(heads, END);
    tails = heads.clone();
    wokenIn = new int[count];
  }

  Agenda(Agenda other) {
    onChange = other.onChange;
    onFixing = other.onFixing;
    costs = other.costs;
    idempotent = other.idempotent;
    next = other.next.clone();
    heads = other.heads.clone();
    tails = other.tails.clone();
    waiting = other.waiting;
    round = other.round;
    wokenIn = other.wokenIn.clone();
  }

  private static Watchers watchers(Problem problem, Level level, boolean fixing) {
    return new Watchers(
        problem,
        propagator ->
            propagator.algorithm().runsAt(level) && propagator.waitsForFixing() == fixing
                ? propagator.watched()
                : Watchers.NO_VARIABLES);
  }

  boolean isEmpty() {
    return waiting == 0;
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

  void wake(int variable, boolean fixed) {
    if (fixed) {
      wake(onFixing, variable);
    }
    wake(onChange, variable);
  }

  private void wake(Watchers watchers, int variable) {
    for (int i = watchers.from(variable), to = watchers.to(variable); i < to; i++) {
      add(watchers.propagator(i));
    }
  }

  private void add(int propagator) {
    if (next[propagator] != IDLE) {
      return;
    }
    int cost = costs[propagator];
    if (heads[cost] == END) {
      heads[cost] = propagator;
    } else {
      next[tails[cost]] = propagator;
    }
    tails[cost] = propagator;
    next[propagator] = END;
    wokenIn[propagator] = round;
    waiting++;
  }

  /** Takes the next propagator off the agenda. Call {@link #finish} once it has run. */
  int take() {
    int cost = 0;
    while (heads[cost] == END) {
      cost++;
    }
    int propagator = heads[cost];
    heads[cost] = next[propagator];
    // An idempotent propagator counts as waiting while it runs, so that it cannot wake itself.
    next[propagator] = idempotent[propagator] ? END : IDLE;
    waiting--;
    if (wokenIn[propagator] == round) {
      round++;
    }
    return propagator;
  }

  void finish(int propagator) {
    if (idempotent[propagator]) {
      next[propagator] = IDLE;
    }
  }

  void clear() {
    for (int cost = 0; waiting > 0; cost++) {
      while (heads[cost] != END) {
        int propagator = heads[cost];
        heads[cost] = next[propagator];
        next[propagator] = IDLE;
        waiting--;
      }
    }
  }
}
