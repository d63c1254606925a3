package winnow.engine.constraints;

import static winnow.engine.constraints.Flags.OPEN;

import winnow.engine.Algorithm;
import winnow.engine.Domains;
import winnow.engine.Literal;
import winnow.engine.Pattern;
import winnow.engine.Reason;

/** No piece holds two seeds or outgrows its own, so a node that would cause either is off. */
final class PieceLimits implements Guardable {
  private final Territory territory;

  PieceLimits(Territory territory) {
    this.territory = territory;
  }

  @Override
  public Algorithm algorithm() {
    return Algorithm.PIECE_LIMITS;
  }

  @Override
  public int[] variables() {
    return territory.nodes.variables;
  }

  @Override
  public boolean idempotent() {
    return territory.nodes.independent;
  }

  @Override
  public boolean propagate(Domains domains) {
    Survey survey = Survey.of(territory, domains);
    int violation = violation(survey);
    if (violation != NONE) {
      return domains.fail(violation);
    }
    for (int node = 0; node < territory.size(); node++) {
      int seed = survey.touched[node];
      if (seed == Survey.SEVERAL || (seed >= 0 && weight(survey, node) > survey.room(seed))) {
        domains.makeFalse(territory.nodes.on(node), node);
        if (!territory.nodes.independent) {
          return true;
        }
      }
    }
    return true;
  }

  /**
   * How many nodes an open one would bring: itself and the strays beside it, left in the region.
   */
  private int weight(Survey survey, int node) {
    Flood strays = survey.region.reset(territory.size());
    int weight = 1;
    for (int next : territory.neighbours[node]) {
      if (survey.isStray(next) && strays.add(survey.heads[next])) {
        weight += survey.counts[survey.heads[next]];
      }
    }
    return weight;
  }

  @Override
  public int violation(Domains domains) {
    return violation(Survey.of(territory, domains));
  }

  /** A seed whose piece is at fault. */
  private int violation(Survey survey) {
    if (survey.intruder != NONE) {
      return survey.intruder;
    }
    for (int seed : territory.seeds) {
      if (survey.room(seed) < 0) {
        return seed;
      }
    }
    return NONE;
  }

  @Override
  public void explain(Domains before, Literal change, int node, Reason.Builder reason) {
    Survey survey = Survey.of(territory, before);
    int near = survey.neighbourInPiece(node, NONE);
    int seed = survey.heads[near];
    if (survey.states[node] == OPEN && survey.touched[node] == Survey.SEVERAL) {
      int far = survey.neighbourInPiece(node, seed);
      survey.citePath(near, reason);
      survey.citePath(far, reason);
      showBoth(seed, survey.heads[far], reason);
      return;
    }
    int brought = survey.room(seed) == 0 ? 1 : weight(survey, node);
    for (int i = 0; brought > 1 && i < survey.region.size(); i++) {
      int stray = survey.region.get(i);
      survey.citePart(stray, survey.counts[stray], reason);
    }
    survey.citePart(near, territory.most(seed) + 1 - brought, reason);
    survey.show(seed, reason.value(territory.most(seed)));
    reason.pattern(survey.room(seed) == 0 ? Pattern.PIECE_COMPLETE : Pattern.PIECE_TOO_LARGE);
  }

  @Override
  public void explainFailure(Domains domains, int seed, Reason.Builder reason) {
    Survey survey = Survey.of(territory, domains);
    if (survey.heads[seed] != seed) {
      survey.citePath(seed, reason);
      showBoth(survey.heads[seed], seed, reason);
    } else {
      survey.citePart(seed, territory.most(seed) + 1, reason);
      survey.show(seed, reason.pattern(Pattern.PIECE_TOO_LARGE).value(territory.most(seed)));
    }
  }

  private void showBoth(int seed, int other, Reason.Builder reason) {
    int[] variables = variables();
    reason.pattern(Pattern.PIECES_MEET).subjects(variables[seed], variables[other]);
  }
}
