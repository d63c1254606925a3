package winnow.lang;

/** Which statements an expression holds. */
public enum Statements {
  NONE,
  /** At least one statement, but no {@code Append}. */
  WITHOUT_APPEND,
  /** At least one {@code Append}. */
  WITH_APPEND;

  /** What two expressions hold together. */
  Statements and(Statements other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
