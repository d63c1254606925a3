package winnow.compile;

import java.util.List;

/** What is left of an expression once everything constant in it has been worked out. */
sealed interface Value permits Scalar, Formula, SetValue, Value.Array, Value.Pending {
  /** An input array. */
  record Array(List<Constant> items) implements Value {}

  /** Marks a member that is being evaluated, so that a cycle is noticed. */
  enum Pending implements Value {
    MARK
  }
}
