package winnow.engine;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The propagators that wait to run: cheapest first, and in order of arrival within one cost. A
 * change wakes the cheap ones at once. The dear ones are woken from the trail when those have run
 * dry, which a dead end seldom lets them do.
 */
final class Agenda {
  private static final byte NEVER = -1;

  /** Who wakes whom, and at what cost. Copies share it. */
  private static final class Wiring {
    final byte[] costs;
    final boolean[] idempotent;
    final Watchers onFixing;
    final Watchers cheapest;
    final Watchers cheap;
    final Watchers dear;

    Wiring(Problem problem, Level level) {
      costs = new byte[problem.propagatorCount()];
      idempotent = new boolean[costs.length];
      boolean[] fixing = new boolean[costs.length];
      for (int p = 0; p < costs.length; p++) {
        Propagator propagator = problem.propagator(p);
        Algorithm algorithm = propagator.algorithm();
        costs[p] = algorithm.runsAt(level) ? (byte) algorithm.cost() : NEVER;
        idempotent[p] = propagator.idempotent();
        fixing[p] = costs[p] == 0 && propagator.waitsForFixing();
      }
      onFixing = Watchers.watching(problem, p -> fixing[p]);
      cheapest = Watchers.watching(problem, p -> costs[p] == 0 && !fixing[p]);
      cheap = Watchers.watching(problem, p -> costs[p] == 1);
      dear = Watchers.watching(problem, p -> costs[p] >= Algorithm.DEAR);
    }
  }

  private final Wiring wiring;
  private final Thrift thrift;
  private final byte[] idle;
  private final Queue[] queues = new Queue[Algorithm.COSTS];
  private final Queue cheapest;
  private final Queue cheap;

  /** The first position on the trail whose change has not woken the dear propagators. */
  private int unseen;

  /** A new round starts when a propagator runs that a change of the present round woke. */
  private int round;

  Agenda(Problem problem, Level level) {
    wiring = new Wiring(problem, level);
    thrift = new Thrift(problem);
    idle = new byte[problem.propagatorCount()];
    Arrays.fill(idle, (byte) 1);
    Arrays.setAll(queues, cost -> new Queue(count(wiring.costs, cost), idle));
    cheapest = queues[0];
    cheap = queues[1];
  }

  Agenda(Agenda other) {
    wiring = other.wiring;
    thrift = new Thrift(other.thrift);
    idle = other.idle.clone();
    Arrays.setAll(queues, cost -> new Queue(other.queues[cost], idle));
    cheapest = queues[0];
    cheap = queues[1];
    unseen = other.unseen;
    round = other.round;
  }

  private static int count(byte[] costs, int cost) {
    return (int) IntStream.range(0, costs.length).filter(p -> costs[p] == cost).count();
  }

  Thrift thrift() {
    return thrift;
  }

  int round() {
    return round;
  }

  void wakeAll() {
    for (int p = 0; p < idle.length; p++) {
      if (wiring.costs[p] != NEVER) {
        queues[wiring.costs[p]].add(p);
      }
    }
  }

  void wakeOnFixing(int variable) {
    cheapest.wake(wiring.onFixing, variable, 0);
  }

  void wakeOnChange(int variable, int word) {
    cheapest.wake(wiring.cheapest, variable, word);
    cheap.wake(wiring.cheap, variable, word);
  }

  boolean hasWork(Trail trail) {
    return !cheapest.isEmpty() || !cheap.isEmpty() || hasDearWork(trail);
  }

  private boolean hasDearWork(Trail trail) {
    for (int at = thrift.restsAll() ? trail.size() : unseen; at < trail.size(); at++) {
      if (trail.latest(trail.variable(at)) == at) {
        wakeDear(trail, at);
      }
    }
    unseen = trail.size();
    for (int cost = Algorithm.DEAR; cost < queues.length; cost++) {
      if (!queues[cost].isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private void wakeDear(Trail trail, int position) {
    Watchers dear = wiring.dear;
    int x = trail.variable(position);
    int author = trail.cause(trail.cause(position) == Causes.LAST_VALUE ? position - 1 : position);
    int word = trail.oldWord(position) & trail.allowed(position);
    for (int i = dear.from(x), to = dear.to(x); i < to; i++) {
      int p = dear.propagator(i);
      if (dear.cares(i, word) == 1 && (p != author || !wiring.idempotent[p]) && !thrift.rests(p)) {
        queues[wiring.costs[p]].add(p);
      }
    }
  }

  /** Takes the next propagator off the agenda. Call {@link #finish} once it has run. */
  int take() {
    Queue queue = cheapest;
    for (int cost = 1; queue.isEmpty(); cost++) {
      queue = queues[cost];
    }
    if (queue.isFirstNew()) {
      round++;
      for (Queue each : queues) {
        each.startRound();
      }
    }
    int propagator = queue.take();
    // An idempotent propagator counts as waiting while it runs, so that it cannot wake itself.
    idle[propagator] = (byte) (wiring.idempotent[propagator] ? 0 : 1);
    return propagator;
  }

  void finish(int propagator, boolean fruitful) {
    if (wiring.idempotent[propagator]) {
      idle[propagator] = 1;
    }
    if (wiring.costs[propagator] >= Algorithm.DEAR) {
      thrift.note(propagator, fruitful);
    }
  }

  /** Forgets the waiting propagators, now that the trail is cut to the size. */
  void clear(int trailSize) {
    unseen = Math.min(unseen, trailSize);
    for (Queue queue : queues) {
      queue.clear();
    }
  }
}
