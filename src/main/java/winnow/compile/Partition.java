package winnow.compile;

import java.util.Arrays;

/** Numbers from zero, in groups that can be joined. */
final class Partition {
  private final int[] parents;
  private int count;

  Partition(int size) {
    parents = new int[size];
    Arrays.setAll(parents, member -> member);
    count = size;
  }

  /** One member that stands for the whole group. */
  int leader(int member) {
    int at = member;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  void join(int one, int other) {
    if (leader(one) != leader(other)) {
      parents[leader(one)] = leader(other);
      count--;
    }
  }

  int count() {
    return count;
  }
}
