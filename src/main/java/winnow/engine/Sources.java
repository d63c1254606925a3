package winnow.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the changes on the trail that made a fact true. */
final class Sources {
  private Sources() {}

  /** The earliest changes that together imply the fact, which must hold. Oldest first. */
  static List<Integer> of(Literal fact, Domains domains) {
    Trail trail = domains.trail();
    int x = fact.variable();
    List<Integer> history = new ArrayList<>();
    for (int at = trail.latest(x); at != Trail.NONE; at = trail.previous(at)) {
      history.add(at);
    }
    if (fact.relation() == Relation.EQUAL && !history.isEmpty()) {
      int latest = history.get(0);
      if (trail.relation(latest) == Relation.EQUAL) {
        return List.of(latest);
      }
    }
    Collections.reverse(history);
    ValueSet wrong = domains.problem().domain(x).minus(fact.allowed());
    int enough = 0;
    for (ValueSet left = wrong; !left.isEmpty(); enough++) {
      left = left.intersect(trail.literal(history.get(enough)).allowed());
    }
    // Newest first, since a later bound makes the earlier ones needless.
    List<Integer> needed = new ArrayList<>();
    for (int i = enough - 1; !wrong.isEmpty(); i--) {
      ValueSet left = wrong.intersect(trail.literal(history.get(i)).allowed());
      if (!left.equals(wrong)) {
        needed.add(history.get(i));
      }
      wrong = left;
    }
    Collections.reverse(needed);
    return List.copyOf(needed);
  }
}
