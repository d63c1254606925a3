package winnow.compile;

import java.util.ArrayList;
import java.util.List;
import winnow.lang.Expr;
import winnow.lang.Operator;

/**
 * An expression as written, seen as a constant plus multiples of its parts. Its arithmetic throws
 * {@link ArithmeticException} on overflow.
 */
record Form(List<Term> terms, long offset) {
  static final int MOST_TERMS = 12;
  static final Form ZERO = new Form(List.of(), 0);

  /** A weight times an expression. */
  record Term(long weight, Expr expr) {}

  /** With the expression as its one term. */
  static Form whole(Expr expr) {
    return new Form(List.of(new Term(1, expr)), 0);
  }

  static Form of(Expr expr) {
    if (expr instanceof Expr.Literal literal) {
      return ZERO.plus(literal.value());
    }
    if (expr instanceof Expr.Negate negate) {
      return of(negate.operand()).times(-1);
    }
    if (!(expr instanceof Expr.Chain chain) || chain.links().size() > MOST_TERMS) {
      return whole(expr);
    }
    Form form = of(chain.first());
    for (Expr.Link link : chain.links()) {
      Operator operator = link.operator();
      if (operator == Operator.ADD || operator == Operator.SUBTRACT) {
        form = form.plus(operator == Operator.ADD ? 1 : -1, of(link.operand()));
      } else if (operator == Operator.MULTIPLY && form.terms.isEmpty()) {
        form = of(link.operand()).times(form.offset);
      } else if (operator == Operator.MULTIPLY && link.operand() instanceof Expr.Literal factor) {
        form = form.times(factor.value());
      } else {
        return whole(expr);
      }
    }
    return form.terms.size() > MOST_TERMS ? whole(expr) : form;
  }

  Form plus(long factor, Form other) {
    List<Term> all = new ArrayList<>(terms);
    other.terms.forEach(t -> all.add(new Term(Math.multiplyExact(factor, t.weight), t.expr)));
    return new Form(all, Math.addExact(offset, Math.multiplyExact(factor, other.offset)));
  }

  Form plus(long constant) {
    return new Form(terms, Math.addExact(offset, constant));
  }

  Form minus(Expr other) {
    return plus(-1, of(other));
  }

  Form times(long factor) {
    return ZERO.plus(factor, this);
  }
}
