package winnow.engine.constraints;

import java.util.List;
import winnow.engine.Domains;
import winnow.engine.Literal;
import winnow.engine.Problem;

/** Numbered literals, each of which is on, off or still open. */
public final class Flags {
  static final byte OPEN = 0;
  static final byte ON = 1;
  static final byte OFF = 2;

  final int[] variables;

  /** Whether settling one can never settle another. */
  final boolean independent;

  private final Literal[] on;
  private final Literal[] off;
  private final int[] bits;

  public Flags(List<Literal> literals, Problem.Builder problem) {
    on = literals.toArray(Literal[]::new);
    off = new Literal[on.length];
    variables = new int[on.length];
    for (int i = 0; i < on.length; i++) {
      off[i] = on[i].negate();
      variables[i] = on[i].variable();
    }
    bits = Clause.bitsOf(on, problem);
    independent = !SmallRelation.hasRepeat(variables);
  }

  /** The chosen flags of some others. */
  Flags(Flags all, int[] chosen) {
    on = new Literal[chosen.length];
    off = new Literal[chosen.length];
    variables = new int[chosen.length];
    bits = new int[all.bits.length == 0 ? 0 : chosen.length];
    for (int i = 0; i < chosen.length; i++) {
      on[i] = all.on[chosen[i]];
      off[i] = all.off[chosen[i]];
      variables[i] = all.variables[chosen[i]];
    }
    for (int i = 0; i < bits.length; i++) {
      bits[i] = all.bits[chosen[i]];
    }
    independent = all.independent || !SmallRelation.hasRepeat(variables);
  }

  int size() {
    return on.length;
  }

  Literal on(int flag) {
    return on[flag];
  }

  Literal off(int flag) {
    return off[flag];
  }

  byte state(Domains domains, int flag) {
    if (flag < bits.length) {
      int word = domains.word(variables[flag]);
      return (byte) (((word & ~bits[flag]) == 0 ? ON : 0) | ((word & bits[flag]) == 0 ? OFF : 0));
    }
    return domains.isTrue(on[flag]) ? ON : domains.isFalse(on[flag]) ? OFF : OPEN;
  }

  /** Every state: in the buffer, or in a new array if that is too short. */
  byte[] read(Domains domains, byte[] buffer) {
    byte[] states = buffer.length < on.length ? new byte[on.length] : buffer;
    for (int flag = 0; flag < on.length; flag++) {
      states[flag] = state(domains, flag);
    }
    return states;
  }
}
