package winnow.lang;

import java.util.List;

/**
 * A table of {@code Data}. Each value has the shape that its field asks for, each {@code Me} is
 * positive, and a module's is 1. A repeated {@code Me} is left to the compiler.
 *
 * @param fields the {@link Member.Input} of each column after {@code Me}
 * @param span from the class name through {@code End}
 */
public record Table(int classIndex, List<MemberId> fields, List<Row> rows, Span span) {
  /** One object: its {@code Me} and a value for each field. */
  public record Row(Literal me, List<Value> values, Span span) {}

  /** Something written in a row. */
  public sealed interface Value {
    Span span();
  }

  /** An integer with its sign, or {@code True} or {@code False} as 1 or 0. */
  public record Literal(long value, Span span) implements Value {}

  /** {@code low..high}. It stands only inside a {@link Group}. */
  public record Range(long low, long high, Span span) implements Value {}

  /** {@code {…}}: literals and ranges, which make an array or a set as the field says. */
  public record Group(List<Value> items, Span span) implements Value {}
}
