package winnow.formats.puzzlink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import winnow.formats.Clues;
import winnow.formats.FormatException;

/** Walks through a body that spells one cell after another, and collects their values. */
final class Cells {
  private final Envelope link;
  private final List<Long> values = new ArrayList<>();
  private int offset;

  Cells(Envelope link) throws FormatException {
    if (!link.flags().isEmpty()) {
      throw new FormatException(
          "This link has the option \"" + link.flags() + "\", which Winnow cannot read");
    }
    this.link = link;
  }

  boolean hasMore() {
    return offset < link.body().length()
        && link.body().charAt(offset) != '/'
        && values.size() < total();
  }

  char next() {
    return link.body().charAt(offset++);
  }

  void blanks(int count) {
    values.addAll(Collections.nCopies(count, 0L));
  }

  void number(int value) throws FormatException {
    if (value == 0) {
      throw new FormatException("The link has a 0 in " + place() + "; numbers start at 1");
    }
    values.add((long) value);
  }

  /** A number of two digits, as follows a {@code -}. */
  void wideNumber(int radix) throws FormatException {
    int high = offset < link.body().length() ? Character.digit(next(), radix) : -1;
    int low = offset < link.body().length() ? Character.digit(next(), radix) : -1;
    if (high < 0 || low < 0) {
      throw new FormatException("The link is cut short or damaged in " + place());
    }
    number(high * radix + low);
  }

  FormatException questionMark() {
    return new FormatException(
        "The link has a question mark in " + place() + ", a clue that Winnow cannot read");
  }

  FormatException stray(char symbol) {
    return new FormatException("The link is damaged: it has '" + symbol + "' for " + place());
  }

  /** How many cells the body left out. No body at all is how an empty grid is linked. */
  int missing() {
    return offset == 0 ? 0 : total() - values.size();
  }

  /** A value for every cell. */
  List<Long> values() throws FormatException {
    // A link may end a sentence, or be a field of a table.
    boolean more = !link.body().substring(offset).matches("/?([.!)]*|[,;].*)");
    if (more || values.size() > total()) {
      throw new FormatException(
          "The link is damaged: it has more than the %d cells of its %d×%d grid"
              .formatted(total(), link.columns(), link.rows()));
    }
    List<Long> all = new ArrayList<>(values);
    all.addAll(Collections.nCopies(total() - values.size(), 0L));
    return all;
  }

  private int total() {
    return link.columns() * link.rows();
  }

  private String place() {
    return Clues.place(values.size(), link.columns());
  }
}
