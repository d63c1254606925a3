package winnow.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import winnow.lang.Expr;
import winnow.lang.MemberId;
import winnow.lang.ModelException;
import winnow.lang.Type;

/**
 * The values of one constant aggregate, by what it reads from around it. So the cells of a row
 * share one {@code Union(c In Cell, c.row = row, c)}.
 */
final class Memo {
  private static final int STEPS_BEFORE_ANALYSIS = 2000;
  private static final int FEWEST_STEPS_KEPT = 100;
  private static final int MOST_INPUTS = 6;
  private static final int MOST_KEPT = 20_000;

  /** Enough for the columns of the widest board, none of which repeats in the first row. */
  private static final int MISSES_FORGIVEN = 1100;

  private final Evaluator evaluator;
  private final Expr.Aggregate aggregate;
  private final Map<List<Long>, Value> values = new HashMap<>();
  private final Map<MemberId, Expr> members = new LinkedHashMap<>();
  private int @Nullable [] slots;
  private boolean useless;
  private long steps;
  private long hits;

  Memo(Evaluator evaluator, Expr.Aggregate aggregate) {
    this.evaluator = evaluator;
    this.aggregate = aggregate;
  }

  Value value(Frame frame) {
    if (!useless && slots == null && steps > STEPS_BEFORE_ANALYSIS) {
      analyse(frame);
    }
    List<Long> inputs = useless || slots == null ? null : inputs(slots, frame);
    Value known = inputs == null ? null : values.get(inputs);
    if (known != null) {
      hits++;
      return known;
    }
    long before = evaluator.budget.stepsTaken();
    Value value = evaluator.compute(aggregate, frame);
    long cost = evaluator.budget.stepsTaken() - before;
    steps += cost;
    if (inputs != null && cost >= FEWEST_STEPS_KEPT && values.size() < MOST_KEPT) {
      evaluator.budget.steps(FEWEST_STEPS_KEPT);
      if (value instanceof SetValue.Known set) {
        evaluator.budget.keep(set.hull());
      }
      values.put(inputs, value);
      if (values.size() > MISSES_FORGIVEN + hits) {
        giveUp();
      }
    }
    return value;
  }

  private void giveUp() {
    useless = true;
    values.clear();
  }

  private void analyse(Frame frame) {
    BitSet locals = Reading.locals(aggregate);
    slots = locals.stream().toArray();
    useless =
        !evaluator.reading(aggregate).isConstant()
            || !(frame.me.type().isModule() || readsMeByScalars(aggregate))
            || slots.length + members.size() > MOST_INPUTS
            || !members.values().stream()
                .allMatch(member -> evaluator.canEvaluateEarly(member, frame.member));
  }

  /** Collects the members of {@code Me} that it reads, if that is all it does with {@code Me}. */
  private boolean readsMeByScalars(Expr expr) {
    if (expr instanceof Expr.Access access && access.object() instanceof Expr.Me) {
      members.putIfAbsent(access.member(), access);
      return !(access.type() instanceof Type.SetOf || access.type() instanceof Type.ArrayOf);
    }
    return !(expr instanceof Expr.Me) && expr.children().stream().allMatch(this::readsMeByScalars);
  }

  private @Nullable List<Long> inputs(int[] read, Frame frame) {
    List<Long> inputs = new ArrayList<>(MOST_INPUTS);
    for (int slot : read) {
      inputs.add(frame.locals[slot]);
    }
    try {
      for (Expr member : members.values()) {
        inputs.add(((Constant) evaluator.number(member, frame)).value());
      }
      return inputs;
    } catch (ModelException behindAGuard) {
      giveUp();
      return null;
    }
  }
}
