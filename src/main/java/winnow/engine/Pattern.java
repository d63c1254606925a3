package winnow.engine;

/**
 * The kind of argument behind a change or a failure. Each says what the {@code subjects}, {@code
 * values} and {@code groups} of its {@link Reason} are. In all-different arguments the values are
 * those of the group's terms, which are the variables plus their offsets.
 */
public enum Pattern {
  /** The search or the visitor guessed it. No facts. */
  GUESS,
  /** The opposite guess has been explored to its end. No facts. */
  ALTERNATIVE,
  /** It is assumed for a trial. No facts. */
  TRIAL,
  /** Assuming the opposite leads to a contradiction; see {@link Explainer#trial}. */
  REFUTED_TRIAL,
  /** An earlier contradiction showed that the facts and the opposite cannot all hold. */
  LEARNED,
  /** Every other value is gone: a naked single. */
  LAST_VALUE,
  /** Only a better solution than the best so far is wanted. No facts. */
  BETTER_SOLUTION,
  /** The subject, in the same group, has the value. */
  TAKEN,
  /** The group needs the value, and it fits nowhere else. */
  HIDDEN_SINGLE,
  /** A failure: the group needs the value, and it fits nowhere. */
  NO_PLACE,
  /** The subjects use up the values between them: a naked pair, triple and so on. */
  NAKED_SUBSET,
  /** The group needs the values, and they fit only in the subjects: a hidden pair and so on. */
  HIDDEN_SUBSET,
  /** A failure: the subjects have only the values between them, which are too few. */
  TOO_FEW_VALUES,
  /**
   * The first group needs the value, and it fits only in the subjects, which the second group holds
   * too: pointing or claiming.
   */
  OVERLAP,
  /** One of several statements must hold, and the others do not. */
  CLAUSE,
  /** At most so many (the one value) of the statements about the subjects may hold. */
  COUNT_AT_MOST,
  /** At least so many (the one value) of the statements about the subjects must hold. */
  COUNT_AT_LEAST,
  /** The sum over the subjects would be out of range, given the bounds of its other terms. */
  SUM_BOUNDS,
  /**
   * A failure: inequalities would make the subjects exceed themselves. Each group is one of them,
   * with its rule, its lower variable and its upper one.
   */
  CYCLE,
  /** No choice among the values left to the subjects gives the sum. */
  SUM_EXACT,
  /** The sum over the subjects would be the one value that it must not be. */
  SUM_NOT_EQUAL,
  /** No values left to the subjects fit their product, quotient, remainder or absolute value. */
  ARITHMETIC,
  /**
   * The subjects, which differ as members of the group, cannot otherwise add up to the first value.
   * If few sets of values have that sum, they follow it, one after another.
   */
  DISTINCT_SUM,
  /**
   * It follows from whether the subjects multiply to a number, which is the one value if they must.
   * Any groups keep some of them different.
   */
  PRODUCT,
  /**
   * It follows from the rows that the subjects may form. Any groups keep some of them different.
   */
  TABLE,
  /**
   * It follows from how many of the subjects are greater than all before them: the one value, if
   * that is known. Any group keeps them different.
   */
  VISIBLE,
  /** It follows from what an index can pick. The subjects are the index and the result. */
  ELEMENT,
  /** It follows from a minimum or maximum of the subjects. */
  EXTREME,
  /** The region of the subjects is walled off from the rest. */
  CUT_OFF,
  /** Without the changed cell, the region of the subjects would be walled off from the rest. */
  CUT_CELL,
  /** The subjects would be one piece, and they must not be. */
  ONE_PIECE,
  /** Every way to complete the subjects, which are dependents, gives this value. */
  DETERMINED,
  /** A failure: the first subject could take several values. The rest are linked dependents. */
  UNDETERMINED,
  /** A failure: no values fit the subjects, which are dependents. */
  NO_COMPLETION,
  /** The facts break the constraint, by no argument that has a name. */
  CONSTRAINT
}
