package winnow.formats.read;

import winnow.formats.FormatException;

/** Ends the reading of one puzzle, at the place that is at fault. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Entry.Fault fault;

  Refusal(Line line, String message) {
    this(line, 0, message);
  }

  Refusal(Token token, String message) {
    this(token.line(), token.offset(), message);
  }

  Refusal(Line line, FormatException cause) {
    this(line, 0, String.valueOf(cause.getMessage()));
  }

  private Refusal(Line line, int offset, String message) {
    super(message, null, false, false);
    fault = new Entry.Fault(line.number(), offset + 1, message, line.text());
  }

  /** For a rule that the puzzle has and Winnow's reading of it would lack. */
  static Refusal ofRule(Line line, String rule) {
    return new Refusal(line, "This puzzle has " + rule + ", which Winnow cannot read");
  }

  Entry.Fault fault() {
    return fault;
  }
}
