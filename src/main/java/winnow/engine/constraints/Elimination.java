package winnow.engine.constraints;

import org.jspecify.annotations.Nullable;
import winnow.engine.Algorithm;
import winnow.engine.Domains;
import winnow.engine.Literal;
import winnow.engine.Pattern;
import winnow.engine.Propagator;
import winnow.engine.Reason;

/** Once one member of an all-different group is fixed, the others lose its value. */
final class Elimination implements Propagator {
  private final DistinctGroup group;
  private final int member;
  private final int variable;

  Elimination(DistinctGroup group, int member) {
    this.group = group;
    this.member = member;
    variable = group.variables[member];
  }

  @Override
  public Algorithm algorithm() {
    return Algorithm.ELIMINATION;
  }

  @Override
  public int[] variables() {
    return group.variables;
  }

  @Override
  public int[] watched() {
    return new int[] {variable};
  }

  @Override
  public boolean waitsForFixing() {
    return true;
  }

  @Override
  public boolean explainsLater() {
    return true;
  }

  @Override
  public int @Nullable [] rivals() {
    return group.plainValues == 0 ? null : group.variables;
  }

  @Override
  public boolean propagate(Domains domains) {
    if (domains.isFixed(variable)) {
      long value = domains.min(variable) + group.offsets[member];
      for (int other = 0; other < group.size(); other++) {
        if (other != member && !group.remove(domains, other, value, 0)) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public void explain(Domains before, Literal change, int hint, Reason.Builder reason) {
    if (reason.isForPeople()) {
      reason.pattern(Pattern.TAKEN).group(group::describe).subjects(variable);
      reason.value(before.min(variable) + group.offsets[member]);
    }
    reason.becauseOfDomain(variable);
  }
}
