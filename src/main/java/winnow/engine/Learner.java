package winnow.engine;

/** Learns a bounded number of nogoods, and says when to restart and when to stop learning. */
final class Learner {
  private static final int CONFLICTS_PER_RESTART = 64;
  private static final int FIRST_CAPACITY = 1_000;
  private static final int MAX_CAPACITY = 20_000;

  /**
   * Where nogoods are long and skip almost no guesses, as in queens or a knapsack, learning costs
   * ten times what it saves. That is judged on each batch of so many conflicts.
   */
  private static final int BATCH = 400;

  private static final double USEFUL_SKIPS = 0.1;
  private static final int SHORT_LENGTH = 12;

  final Nogoods nogoods;
  private final ConflictAnalysis analysis;
  private int capacity = FIRST_CAPACITY;
  private long conflicts;
  private long lessons;
  private boolean useful = true;
  private int batchSize;
  private long batchSkips;
  private long batchLength;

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
    lessons = other.lessons;
    useful = other.useful;
    batchSize = other.batchSize;
    batchSkips = other.batchSkips;
    batchLength = other.batchLength;
    run = other.run;
    patience = other.patience;
  }

  /** Once false it stays so, and the search goes on without learning or restarts. */
  boolean isUseful() {
    return useful;
  }

  /** Analyses a contradiction at the depth. */
  ConflictAnalysis.Lesson analyse(int depth) {
    conflicts++;
    ConflictAnalysis.Lesson lesson = analysis.analyse(lessons + 1);
    Nogoods.Nogood nogood = lesson.nogood();
    batchSkips += Math.max(0, depth - lesson.depth() - 1);
    batchLength += nogood == null ? 0 : nogood.literals().size();
    if (++batchSize == BATCH) {
      useful = batchSkips >= USEFUL_SKIPS * BATCH || batchLength <= SHORT_LENGTH * BATCH;
      batchSize = 0;
      batchSkips = 0;
      batchLength = 0;
    }
    return lesson;
  }

  void learn(Nogoods.Nogood nogood, Domains domains) {
    if (nogoods.size() >= capacity) {
      nogoods.forgetHalf(domains.trail());
      capacity = Math.min(MAX_CAPACITY, capacity + capacity / 10);
    }
    lessons++;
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
