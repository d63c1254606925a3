package winnow.engine;

import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Picks the next guess. */
final class Brancher {
  /** Each contradiction counts this much more than the one before. */
  private static final double GROWTH = 1.05;

  private static final double MAX_WEIGHT = 1e100;

  private final Branching branching;
  private final int[] decisions;
  private final Problem.@Nullable Objective guessableObjective;

  /** How much each variable has been blamed for contradictions; empty if that does not matter. */
  private final double[] activity;

  private double weight = 1;

  /** The value that each variable had when a jump last took it back, to be guessed again first. */
  private final long[] lastValues;

  Brancher(Problem problem, Branching branching) {
    this.branching = branching;
    decisions = problem.variablesWith(Role.DECISION);
    activity = new double[branching == Branching.MOST_FAILURES ? problem.variableCount() : 0];
    Arrays.fill(activity, 1);
    lastValues = new long[activity.length];
    Arrays.fill(lastValues, Long.MIN_VALUE);
    guessableObjective = problem.objectiveHidesValues() ? null : problem.objective().orElse(null);
  }

  Brancher(Brancher other) {
    branching = other.branching;
    decisions = other.decisions;
    guessableObjective = other.guessableObjective;
    activity = other.activity.clone();
    weight = other.weight;
    lastValues = other.lastValues.clone();
  }

  void blame(int variable) {
    if (activity.length > 0) {
      activity[variable] += weight;
    }
  }

  /** Call it for each contradiction, before the variables behind it are blamed. */
  void age() {
    weight *= GROWTH;
    if (weight > MAX_WEIGHT) {
      weight /= MAX_WEIGHT;
      Arrays.setAll(activity, x -> Math.max(activity[x] / MAX_WEIGHT, 1 / MAX_WEIGHT));
    }
  }

  /** Blames all the variables of the propagator that failed, for want of an analysis. */
  void blameFailure(Domains domains) {
    if (activity.length > 0 && domains.failedCause() >= 0) {
      for (int x : domains.problem().propagator(domains.failedCause()).variables()) {
        blame(x);
      }
    }
  }

  void rememberValues(Domains domains) {
    for (int i = 0; lastValues.length > 0 && i < decisions.length; i++) {
      if (domains.isFixed(decisions[i])) {
        lastValues[decisions[i]] = domains.min(decisions[i]);
      }
    }
  }

  /** Null when every decision is fixed. An objective that has a target is not halved again. */
  @Nullable Literal nextGuess(Domains domains, Predicate<Problem.Objective> hasTarget) {
    int x = pick(domains, decisions);
    if (x < 0) {
      return null;
    }
    Problem.Objective objective = guessableObjective;
    if (objective != null
        && domains.isWide(x)
        && !domains.isFixed(objective.variable())
        && !hasTarget.test(objective)) {
      // Over wide domains, solutions that improve by one at a time would never end.
      Literal lowerHalf = lowerHalf(domains, objective.variable());
      return objective.maximize() ? lowerHalf.negate() : lowerHalf;
    }
    boolean again =
        lastValues.length > 0 && !domains.isWide(x) && domains.contains(x, lastValues[x]);
    return again ? Literal.equal(x, lastValues[x]) : split(domains, x);
  }

  /** The open variable among these that the rule prefers, or -1. */
  int pick(Domains domains, int[] variables) {
    int best = -1;
    double bestScore = Double.POSITIVE_INFINITY;
    for (int x : variables) {
      long size = domains.size(x);
      if (size == 1) {
        continue;
      }
      if (branching == Branching.IN_ORDER
          || (branching == Branching.SMALLEST_DOMAIN && size == 2)) {
        return x;
      }
      double score = activity.length == 0 ? (double) size : size / activity[x];
      if (score < bestScore) {
        best = x;
        bestScore = score;
      }
    }
    return best;
  }

  /** The literal as a guess whose opposite can be acted on too, or null if it is not one. */
  static @Nullable Literal asGuess(Literal literal, Domains domains) {
    int x = literal.variable();
    long value = literal.value();
    boolean equal = literal.relation() == Relation.EQUAL;
    if (domains.isTrue(literal) || domains.isFalse(literal)) {
      return null;
    }
    if (!domains.isWide(x) || (!equal && literal.relation() != Relation.NOT_EQUAL)) {
      return literal;
    }
    if (value != domains.min(x) && value != domains.max(x)) {
      return null;
    }
    Literal end = value == domains.min(x) ? Literal.atMost(x, value) : Literal.atLeast(x, value);
    return equal ? end : end.negate();
  }

  /** One end of an open variable, or the lower half of a wide one. */
  static Literal split(Domains domains, int x) {
    long end = domains.problem().isGuessedGreatestFirst(x) ? domains.max(x) : domains.min(x);
    return domains.isWide(x) ? lowerHalf(domains, x) : Literal.equal(x, end);
  }

  private static Literal lowerHalf(Domains domains, int x) {
    return Literal.atMost(x, (domains.min(x) + domains.max(x)) >> 1);
  }
}
