package winnow.engine;

import java.util.function.Function;
import java.util.function.Predicate;

/** For each variable, a list of propagators, packed in one array. Immutable. */
final class Watchers {
  static final int[] NO_VARIABLES = {};

  private final int[] start;

  /** By turns a propagator, and the bits of the variable that must all be gone before it wakes. */
  private final int[] entries;

  /** Lists each propagator for some of its variables. */
  Watchers(Problem problem, Function<Propagator, int[]> variablesOf) {
    this(problem, variablesOf, false);
  }

  private Watchers(Problem problem, Function<Propagator, int[]> variablesOf, boolean choosy) {
    start = new int[problem.variableCount() + 1];
    int[][] variables = new int[problem.propagatorCount()][];
    for (int p = 0; p < variables.length; p++) {
      variables[p] = variablesOf.apply(problem.propagator(p));
      for (int x : variables[p]) {
        start[x + 1]++;
      }
    }
    for (int x = 1; x < start.length; x++) {
      start[x] += start[x - 1];
    }
    entries = new int[2 * start[start.length - 1]];
    int[] next = start.clone();
    for (int p = 0; p < variables.length; p++) {
      for (int i = 0; i < variables[p].length; i++) {
        ValueSet domain = problem.domain(variables[p][i]);
        Literal trigger = choosy && Words.isSmall(domain) ? problem.propagator(p).wakesOn(i) : null;
        int at = 2 * next[variables[p][i]]++;
        entries[at] = p;
        entries[at + 1] = trigger == null ? 0 : ~Words.allowed(trigger, domain);
      }
    }
  }

  /** Lists the chosen propagators for the variables that they watch. */
  static Watchers watching(Problem problem, Predicate<Propagator> chosen) {
    return new Watchers(problem, each -> chosen.test(each) ? each.watched() : NO_VARIABLES, true);
  }

  boolean isEmpty() {
    return entries.length == 0;
  }

  int from(int variable) {
    return start[variable];
  }

  int to(int variable) {
    return start[variable + 1];
  }

  int propagator(int index) {
    return entries[2 * index];
  }

  /** Whether the propagator cares that its variable is left with this word. */
  boolean cares(int index, int word) {
    return (entries[2 * index + 1] & word) == 0;
  }
}
