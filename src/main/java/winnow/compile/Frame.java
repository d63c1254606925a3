package winnow.compile;

import winnow.lang.Expr;
import winnow.lang.Member;
import winnow.lang.ModelException;
import winnow.lang.Span;

/** One member being evaluated for one object, with the values of its generators. */
final class Frame {
  final Instance me;
  final Member member;
  final long[] locals;

  Frame(Instance me, Member member, int slots) {
    this.me = me;
    this.member = member;
    locals = new long[slots];
  }

  Rule rule(Expr part) {
    return new Rule(member, me, part.span());
  }

  ModelException error(Span span, String message) {
    return new ModelException(span, message + "; in " + me.name(member));
  }

  ModelException error(Expr where, String message) {
    return error(where.span(), message);
  }

  ModelException notConstant(Expr where, String subject) {
    return error(where, subject + " must be constant, but this depends on an unknown");
  }

  /** Where arithmetic on constants left 64 bits, or arithmetic on unknowns might. */
  ModelException overflow(Expr where, ArithmeticException cause) {
    return error(
        where,
        cause instanceof Variables.OutOfRange
            ? "Overflow: this can reach beyond ±4×10^18, the limit for anything that holds"
                + " unknowns. Give them smaller domains"
            : "Overflow: the result does not fit in a 64-bit integer");
  }
}
