package winnow.engine;

import java.util.Arrays;

/**
 * Every domain change still in force, oldest first, each with its cause and what it overwrote. An
 * entry's index is its <em>position</em>. Entries are packed in two arrays, so that recording one
 * allocates nothing.
 */
final class Trail {
  /** The position of no entry. */
  static final int NONE = -1;

  private static final Relation[] RELATIONS = Relation.values();
  private static final int INTS = 5;
  private static final int LONGS = 4;

  private int[] ints;
  private long[] longs;
  private int size;

  /** For each variable, the position of its latest change. */
  private final int[] latest;

  Trail(int variables) {
    ints = new int[INTS * 256];
    longs = new long[LONGS * 256];
    latest = new int[variables];
    Arrays.fill(latest, NONE);
  }

  Trail(Trail other) {
    size = other.size;
    ints = Arrays.copyOf(other.ints, INTS * (size + 16));
    longs = Arrays.copyOf(other.longs, LONGS * (size + 16));
    latest = other.latest.clone();
  }

  int size() {
    return size;
  }

  @SuppressWarnings("EnumOrdinal") // Packed here and unpacked below; it is never stored.
  void push(int variable, Relation relation, long value, int cause, int hint) {
    if (INTS * size == ints.length) {
      ints = Arrays.copyOf(ints, 2 * ints.length);
      longs = Arrays.copyOf(longs, 2 * longs.length);
    }
    int at = INTS * size;
    ints[at] = variable;
    ints[at + 1] = relation.ordinal();
    ints[at + 2] = cause;
    ints[at + 3] = hint;
    ints[at + 4] = latest[variable];
    longs[LONGS * size] = value;
    latest[variable] = size++;
  }

  /** Completes the newest entry with what its change is about to overwrite. */
  void save(long min, long max, long count) {
    int at = LONGS * (size - 1);
    longs[at + 1] = min;
    longs[at + 2] = max;
    longs[at + 3] = count;
  }

  void pop() {
    size--;
    latest[variable(size)] = previous(size);
  }

  int latest(int variable) {
    return latest[variable];
  }

  int variable(int position) {
    return ints[INTS * position];
  }

  Relation relation(int position) {
    return RELATIONS[ints[INTS * position + 1]];
  }

  /** The index of a propagator, or one of the codes in {@link Causes}. */
  int cause(int position) {
    return ints[INTS * position + 2];
  }

  int hint(int position) {
    return ints[INTS * position + 3];
  }

  /** The position of the same variable's change before this one. */
  int previous(int position) {
    return ints[INTS * position + 4];
  }

  long value(int position) {
    return longs[LONGS * position];
  }

  long oldMin(int position) {
    return longs[LONGS * position + 1];
  }

  long oldMax(int position) {
    return longs[LONGS * position + 2];
  }

  long oldSize(int position) {
    return longs[LONGS * position + 3];
  }

  Literal literal(int position) {
    return new Literal(variable(position), relation(position), value(position));
  }
}
