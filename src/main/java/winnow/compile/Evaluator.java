package winnow.compile;

import winnow.lang.Expr;
import winnow.lang.Type;

/**
 * Evaluates expressions as far as constants go. It is the hub through which the evaluators of each
 * type call one another, so it is also where work is counted and overflow gets its position.
 */
final class Evaluator {
  final World world;
  final Budget budget;
  final Helpers helpers;
  final Members members;
  final Generators generators;
  final Aggregates aggregates;
  private final Conditions conditions;
  private final Numbers numbers;
  private final Sets sets;

  /** How many evaluations are under way on the Java stack. */
  int depth;

  Evaluator(World world, Budget budget, Helpers helpers) {
    this.world = world;
    this.budget = budget;
    this.helpers = helpers;
    members = new Members(this);
    generators = new Generators(this);
    aggregates = new Aggregates(this);
    conditions = new Conditions(this);
    numbers = new Numbers(this);
    sets = new Sets(this);
  }

  Formula condition(Expr expr, Frame frame) {
    return (Formula) value(expr, frame);
  }

  /** Any scalar as a number: a condition is 1 or 0, and an object its {@code Me}. */
  Scalar number(Expr expr, Frame frame) {
    Value value = value(expr, frame);
    return value instanceof Formula condition ? Scalar.of(condition) : (Scalar) value;
  }

  SetValue set(Expr expr, Frame frame) {
    return (SetValue) value(expr, frame);
  }

  /** A {@link Formula}, a {@link SetValue} or a {@link Scalar}, as the expression's type says. */
  Value value(Expr expr, Frame frame) {
    budget.step();
    depth++;
    try {
      if (expr.type() == Type.BOOLEAN) {
        return conditions.evaluate(expr, frame);
      }
      if (expr.type() instanceof Type.SetOf) {
        return sets.evaluate(expr, frame);
      }
      Scalar number = numbers.evaluate(expr, frame);
      if (number instanceof Scalar.Open open && !(expr instanceof Expr.Access)) {
        helpers.requireNoOverflow(open);
      }
      return number;
    } catch (ArithmeticException e) {
      throw frame.overflow(expr, e);
    } finally {
      depth--;
    }
  }
}
