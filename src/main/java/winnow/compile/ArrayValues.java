package winnow.compile;

import java.util.ArrayList;
import java.util.List;
import winnow.engine.ValueSet;
import winnow.lang.Expr;

/** Evaluates arrays, which are always constant. */
final class ArrayValues {
  private static final String NOT_CONSTANT =
      "An array must be constant, but this depends on an unknown";

  private final Evaluator evaluator;

  ArrayValues(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  Value.Array evaluate(Expr array, Frame frame) {
    if (array instanceof Expr.Access access) {
      constant(access.object(), frame);
      return (Value.Array) evaluator.members.read(access, frame);
    }
    if (array instanceof Expr.If choice) {
      boolean holds = constant(choice.condition(), frame).value() != 0;
      return evaluate(holds ? choice.then() : choice.otherwise(), frame);
    }
    List<Constant> items = new ArrayList<>();
    for (Expr.Item item : ((Expr.SetLiteral) array).items()) {
      Expr high = item.high();
      if (high == null) {
        items.add(constant(item.low(), frame));
      } else {
        addRange(items, constant(item.low(), frame).value(), constant(high, frame).value());
      }
    }
    return new Value.Array(items, null);
  }

  void addRange(List<Constant> array, long low, long high) {
    ValueSet range = ValueSet.range(low, high);
    evaluator.budget.grow(Math.min(range.size(), Integer.MAX_VALUE));
    range.values().forEach(value -> array.add(Constant.of(value)));
  }

  private Constant constant(Expr expr, Frame frame) {
    if (evaluator.number(expr, frame) instanceof Constant known) {
      return known;
    }
    throw frame.error(expr, NOT_CONSTANT);
  }
}
