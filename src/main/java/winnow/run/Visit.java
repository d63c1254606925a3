package winnow.run;

import org.jspecify.annotations.Nullable;

/**
 * An unbroken stay at one node. A node has one visit, unless a search that learns comes back to
 * reason on there. Each is linked to the one whose changes come before its own on the trail.
 *
 * @param number from 0, for the first visit to the root
 * @param event the number of the event that began it
 * @param place where its changes start on the trail
 */
record Visit(@Nullable Visit earlier, long number, long event, int place) {
  static final Visit FIRST = new Visit(null, 0, 0, 0);

  /** The visit that follows this one, after whatever lay beyond the place has been taken back. */
  Visit next(long nextEvent, int nextPlace) {
    return new Visit(holding(nextPlace - 1), number + 1, nextEvent, nextPlace);
  }

  /** The visit that made the change at a place on the trail. */
  Visit holding(int wanted) {
    Visit visit = this;
    while (visit.place > wanted && visit.earlier != null) {
      visit = visit.earlier;
    }
    return visit;
  }
}
