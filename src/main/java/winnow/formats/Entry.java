package winnow.formats;

import winnow.lang.Source;

/** One thing found in an input: a puzzle as the text of its model, or a line that is none. */
public sealed interface Entry {
  /** The whole input is a model, so positions in the source are positions in the input. */
  record ModelFile(Source source) implements Entry {}

  /** A puzzle that a line gave in some other notation. */
  record Converted(int line, Source source) implements Entry {}

  /**
   * A line that cannot be read. The entries after it are still good.
   *
   * @param column where in {@code text} the fault is, from 1
   */
  record Fault(int line, int column, String message, String text) implements Entry {}
}
