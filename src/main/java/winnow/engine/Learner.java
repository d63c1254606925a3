package winnow.engine;

/** Learns nogoods from contradictions, says when to restart, and keeps their number bounded. */
final class Learner {
  private static final int CONFLICTS_PER_RESTART = 64;
  private static final int FIRST_CAPACITY = 1_000;
  private static final int MAX_CAPACITY = 20_000;

  final Nogoods nogoods;
  private final ConflictAnalysis analysis;
  private int capacity = FIRST_CAPACITY;
  private long conflicts;

  /** Knuth's "reluctant doubling", whose second number runs through Luby's 1, 1, 2, 1, 1, 2, 4. */
  private long run = 1;

  private long patience = 1;

  Learner(Domains domains, Path path, Brancher brancher) {
    nogoods = new Nogoods(domains.problem());
    analysis = new ConflictAnalysis(domains, path, nogoods, brancher);
  }

  Learner(Learner other, Domains domains, Path path, Brancher brancher) {
    nogoods = new Nogoods(other.nogoods);
    analysis = new ConflictAnalysis(domains, path, nogoods, brancher);
    capacity = other.capacity;
    conflicts = other.conflicts;
    run = other.run;
    patience = other.patience;
  }

  ConflictAnalysis.Lesson analyse() {
    conflicts++;
    return analysis.analyse();
  }

  void learn(Nogoods.Nogood nogood, Domains domains) {
    if (nogoods.size() >= capacity) {
      nogoods.forgetHalf(domains.trail());
      capacity = Math.min(MAX_CAPACITY, capacity + capacity / 10);
    }
    nogoods.add(nogood, domains);
  }

  /**
   * Whether it is time to drop the open guesses and make new ones in the light of what is known.
   */
  boolean takeRestart() {
    if (conflicts < patience * CONFLICTS_PER_RESTART) {
      return false;
    }
    conflicts = 0;
    if ((run & -run) == patience) {
      run++;
      patience = 1;
    } else {
      patience *= 2;
    }
    return true;
  }
}
