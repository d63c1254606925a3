package winnow.cli;

/** What the program tells its caller. */
final class ExitStatus {
  static final int OK = 0;
  static final int BAD_INPUT = 2;

  /** Time or memory ended a search. */
  static final int CUT_SHORT = 3;

  private ExitStatus() {}

  /**
   * The status for two outcomes together. Bad input comes first, as more time would not mend it.
   */
  static int worse(int one, int other) {
    return one == BAD_INPUT || other == BAD_INPUT ? BAD_INPUT : Math.max(one, other);
  }
}
