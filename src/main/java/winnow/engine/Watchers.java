package winnow.engine;

import java.util.function.Function;

/** For each variable, a list of propagators, packed in one array. Immutable. */
final class Watchers {
  static final int[] NO_VARIABLES = {};

  private final int[] start;
  private final int[] propagators;

  Watchers(Problem problem, Function<Propagator, int[]> variablesOf) {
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
    propagators = new int[start[start.length - 1]];
    int[] next = start.clone();
    for (int p = 0; p < variables.length; p++) {
      for (int x : variables[p]) {
        propagators[next[x]++] = p;
      }
    }
  }

  int from(int variable) {
    return start[variable];
  }

  int to(int variable) {
    return start[variable + 1];
  }

  int propagator(int index) {
    return propagators[index];
  }
}
