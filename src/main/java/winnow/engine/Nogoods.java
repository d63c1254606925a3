package winnow.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * What a search has learned: sets of literals that cannot all hold. Each watches two literals that
 * do not hold yet, and is looked at only when one of those comes to.
 */
final class Nogoods {
  /**
   * Immutable, so that copies and explainers share it.
   *
   * @param lesson counts the nogoods of a search from 1; unlike a place in the table, it is never
   *     reused
   * @param depths how many depths its literals came from; the fewer, the more use it tends to be
   */
  record Nogood(long lesson, List<Literal> literals, int depths) {
    /** Names its literals but the spared one, which may be -1. */
    void explain(int spared, Reason.Builder reason) {
      reason.pattern(Pattern.LEARNED);
      for (int i = 0; i < literals.size(); i++) {
        if (i != spared) {
          reason.because(literals.get(i));
        }
      }
    }
  }

  /** A hint is a nogood's number times this, plus one more than the place of a literal in it. */
  static final int MAX_LENGTH = 1 << 15;

  private static final Nogood FORGOTTEN = new Nogood(0, List.of(), 0);
  private static final int[] NO_WATCHES = {};

  private final List<Nogood> table;

  /** Two for each nogood: the places of its watched literals, and those literals. */
  private int[] places;

  private Literal[] watched;

  /** For each variable, the watches on it, as indexes into {@link #places}. */
  private final int[][] watches;

  private final int[] watchCounts;
  private final BitSet used;

  /** The first position on the trail whose change has not been looked at. */
  private int unseen;

  Nogoods(Problem problem) {
    table = new ArrayList<>();
    places = new int[64];
    watched = new Literal[64];
    watches = new int[problem.variableCount()][];
    Arrays.fill(watches, NO_WATCHES);
    watchCounts = new int[problem.variableCount()];
    used = new BitSet();
  }

  Nogoods(Nogoods other) {
    table = new ArrayList<>(other.table);
    places = other.places.clone();
    watched = other.watched.clone();
    watchCounts = other.watchCounts.clone();
    watches = new int[watchCounts.length][];
    Arrays.setAll(watches, x -> Arrays.copyOf(other.watches[x], watchCounts[x]));
    used = (BitSet) other.used.clone();
    unseen = other.unseen;
  }

  int size() {
    return used.cardinality();
  }

  List<Nogood> table() {
    return table;
  }

  /** The nogood that a hint names, as its event told it. */
  static Event.Learned lesson(List<Nogood> table, int hint) {
    Nogood nogood = table.get(hint / MAX_LENGTH);
    return new Event.Learned(nogood.lesson(), nogood.literals());
  }

  static void explain(List<Nogood> table, int hint, Reason.Builder reason) {
    table.get(hint / MAX_LENGTH).explain(hint % MAX_LENGTH - 1, reason);
  }

  /** Keeps a nogood whose literals all hold but the first, and makes that one false. */
  void add(Nogood nogood, Domains domains) {
    int number = used.nextClearBit(0);
    used.set(number);
    if (number == table.size()) {
      table.add(nogood);
    } else {
      table.set(number, nogood);
    }
    if (2 * number == places.length) {
      places = Arrays.copyOf(places, 4 * number);
      watched = Arrays.copyOf(watched, 4 * number);
    }
    for (int place = 0; place < 2 && nogood.literals().size() > 1; place++) {
      watch(2 * number + place, place, nogood.literals().get(place));
    }
    domains.deny(nogood.literals().get(0), Causes.LEARNED, number * MAX_LENGTH + 1);
  }

  private void watch(int watch, int place, Literal literal) {
    int x = literal.variable();
    places[watch] = place;
    watched[watch] = literal;
    if (watchCounts[x] == watches[x].length) {
      watches[x] = Arrays.copyOf(watches[x], 2 * watchCounts[x] + 4);
    }
    watches[x][watchCounts[x]++] = watch;
  }

  void rewindTo(int position) {
    unseen = Math.min(unseen, position);
  }

  /** Acts on the changes not yet looked at. False on a contradiction. */
  boolean propagate(Domains domains) {
    Trail trail = domains.trail();
    for (; unseen < trail.size(); unseen++) {
      int x = trail.variable(unseen);
      if (watchCounts[x] > 0 && trail.latest(x) == unseen && !visit(x, domains)) {
        return false;
      }
    }
    return true;
  }

  private boolean visit(int x, Domains domains) {
    for (int i = watchCounts[x] - 1; i >= 0; i--) {
      int watch = watches[x][i];
      if (!domains.isTrue(watched[watch]) || domains.isFalse(watched[watch ^ 1])) {
        continue;
      }
      List<Literal> literals = table.get(watch / 2).literals();
      int place = openPlace(literals, watch, domains);
      if (place >= 0) {
        watches[x][i] = watches[x][--watchCounts[x]];
        watch(watch, place, literals.get(place));
      } else {
        int hint = watch / 2 * MAX_LENGTH + places[watch ^ 1] + 1;
        if (!domains.deny(watched[watch ^ 1], Causes.LEARNED, hint)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Another literal that does not hold, looking on from the watched one, or -1. */
  private int openPlace(List<Literal> literals, int watch, Domains domains) {
    int place = places[watch];
    for (int left = literals.size() - 1; left > 0; left--) {
      place = place + 1 == literals.size() ? 0 : place + 1;
      if (place != places[watch ^ 1] && !domains.isTrue(literals.get(place))) {
        return place;
      }
    }
    return -1;
  }

  /** Forgets the less useful half, but none that is the cause of a change on the trail. */
  void forgetHalf(Trail trail) {
    BitSet spare = (BitSet) used.clone();
    for (int at = 0; at < trail.size(); at++) {
      if (trail.cause(at) == Causes.LEARNED) {
        spare.clear(trail.hint(at) / MAX_LENGTH);
      }
    }
    Comparator<Nogood> bestFirst =
        Comparator.comparingInt(Nogood::depths).thenComparingInt(each -> each.literals().size());
    for (int number :
        spare.stream()
            .boxed()
            .sorted(Comparator.comparing(table::get, bestFirst))
            .skip(spare.cardinality() / 2)
            .toList()) {
      table.set(number, FORGOTTEN);
      used.clear(number);
    }
    for (int x = 0; x < watches.length; x++) {
      watches[x] =
          Arrays.stream(watches[x], 0, watchCounts[x]).filter(w -> used.get(w / 2)).toArray();
      watchCounts[x] = watches[x].length;
    }
  }
}
