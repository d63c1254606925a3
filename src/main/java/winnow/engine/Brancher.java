package winnow.engine;

import org.jspecify.annotations.Nullable;

/** Picks the next guess. */
final class Brancher {
  private final Branching branching;
  private final int[] decisions;

  /** The number of contradictions that each variable has been part of. */
  private final int[] weights;

  private final Problem.@Nullable Objective guessableObjective;

  Brancher(Problem problem, Branching branching) {
    this.branching = branching;
    decisions = problem.variablesWith(Role.DECISION);
    weights = new int[branching == Branching.MOST_FAILURES ? problem.variableCount() : 0];
    boolean ofDecisionsOnly = problem.variablesWith(Role.DETERMINED).length == 0;
    guessableObjective = ofDecisionsOnly ? problem.objective().orElse(null) : null;
  }

  Brancher(Brancher other) {
    branching = other.branching;
    decisions = other.decisions;
    weights = other.weights.clone();
    guessableObjective = other.guessableObjective;
  }

  void noteFailure(Domains domains) {
    if (weights.length > 0 && domains.failedCause() >= 0) {
      for (int x : domains.problem().propagator(domains.failedCause()).variables()) {
        weights[x] += weights[x] < Integer.MAX_VALUE - 1 ? 1 : 0;
      }
    }
  }

  /** Null when every decision is fixed. */
  @Nullable Literal nextGuess(Domains domains) {
    int x = pick(domains);
    if (x < 0) {
      return null;
    }
    Problem.Objective objective = guessableObjective;
    if (objective != null && domains.isWide(x) && !domains.isFixed(objective.variable())) {
      // Over wide domains, solutions that improve by one at a time would never end.
      Literal lowerHalf = lowerHalf(domains, objective.variable());
      return objective.maximize() ? lowerHalf.negate() : lowerHalf;
    }
    return split(domains, x);
  }

  private int pick(Domains domains) {
    int best = -1;
    double bestScore = Double.POSITIVE_INFINITY;
    for (int x : decisions) {
      long size = domains.size(x);
      if (size == 1) {
        continue;
      }
      if (branching == Branching.IN_ORDER
          || (branching == Branching.SMALLEST_DOMAIN && size == 2)) {
        return x;
      }
      double score = weights.length == 0 ? (double) size : size / (weights[x] + 1.0);
      if (score < bestScore) {
        best = x;
        bestScore = score;
      }
    }
    return best;
  }

  /** The least value of an open variable, or the lower half of a wide one. */
  static Literal split(Domains domains, int x) {
    return domains.isWide(x) && domains.size(x) > 2
        ? lowerHalf(domains, x)
        : Literal.equal(x, domains.min(x));
  }

  private static Literal lowerHalf(Domains domains, int x) {
    return Literal.atMost(x, (domains.min(x) + domains.max(x)) >> 1);
  }
}
