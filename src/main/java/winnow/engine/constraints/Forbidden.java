package winnow.engine.constraints;

import winnow.engine.Algorithm;
import winnow.engine.Domains;
import winnow.engine.Literal;
import winnow.engine.Pattern;
import winnow.engine.Reason;

/** The literals do not form the figure. Almost any do not, so it waits until all are settled. */
final class Forbidden implements Guardable {
  private final Figure figure;

  Forbidden(Figure figure) {
    this.figure = figure;
  }

  @Override
  public Algorithm algorithm() {
    return Algorithm.FORBIDDEN;
  }

  @Override
  public int[] variables() {
    return figure.flags.variables;
  }

  @Override
  public boolean propagate(Domains domains) {
    return violation(domains) == NONE || domains.fail(0);
  }

  @Override
  public int violation(Domains domains) {
    for (int flag = 0; flag < figure.flags.size(); flag++) {
      if (figure.flags.state(domains, flag) == Flags.OPEN) {
        return NONE;
      }
    }
    return figure.parts.stream().allMatch(part -> part.violation(domains) == NONE) ? 0 : NONE;
  }

  @Override
  public void explain(Domains before, Literal change, int hint, Reason.Builder reason) {
    throw new IllegalStateException("It makes no changes");
  }

  @Override
  public void explainFailure(Domains domains, int hint, Reason.Builder reason) {
    Flags flags = figure.flags;
    reason.pattern(Pattern.FORBIDDEN_FIGURE).subjects(flags.variables);
    for (int flag = 0; flag < flags.size(); flag++) {
      reason.because(domains.isTrue(flags.on(flag)) ? flags.on(flag) : flags.off(flag));
    }
  }
}
