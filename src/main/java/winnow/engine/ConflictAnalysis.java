package winnow.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Traces a contradiction back through the reasons of the changes behind it, until only one of those
 * is at the deepest depth: the first unique implication point. It winds the domains back as it
 * goes.
 */
final class ConflictAnalysis extends Reason.Builder {
  /**
   * What a contradiction teaches.
   *
   * @param depth with a nogood, the shallowest at which all its literals but the first hold;
   *     without, the depth of a node that has no solution left
   */
  record Lesson(Nogoods.@Nullable Nogood nogood, int depth) {}

  private final Path path;
  private final Nogoods nogoods;
  private final Brancher brancher;
  private final BitSet blamed = new BitSet();
  private final IntConsumer blame = this::blame;

  ConflictAnalysis(Domains domains, Path path, Nogoods nogoods, Brancher brancher) {
    super(domains);
    this.path = path;
    this.nogoods = nogoods;
    this.brancher = brancher;
  }

  @Override
  public Reason.Builder because(Literal fact) {
    Sources.find(fact, domains, blame);
    return this;
  }

  /** What holds at the root holds always, so it need not be named. */
  private void blame(int position) {
    if (position >= path.start(1) && !blamed.get(position)) {
      blamed.set(position);
      brancher.blame(domains.trail().variable(position));
    }
  }

  /** Analyses the failure that has just happened below the root. A nogood gets the number. */
  Lesson analyse(long number) {
    Trail trail = domains.trail();
    blamed.clear();
    Domains.Failure failure = domains.failure();
    Literal refused = failure.refused();
    if (refused == null) {
      domains.problem().propagator(failure.cause()).explainFailure(domains, failure.hint(), this);
    } else {
      because(refused.negate());
      explain(refused, failure.cause(), failure.hint());
    }
    while (true) {
      int newest = blamed.length() - 1;
      int depth = path.depthOf(newest);
      if (depth <= path.floor()) {
        return new Lesson(null, depth);
      }
      Literal change = trail.literal(newest);
      // A wide domain cannot lose a value from its middle, so "not this value" would teach nothing.
      boolean deniable = change.relation() != Relation.EQUAL || !domains.isWide(change.variable());
      if (deniable && blamed.previousSetBit(newest - 1) < path.start(depth)) {
        return lesson(number, newest);
      }
      int cause = trail.cause(newest);
      int hint = trail.hint(newest);
      blamed.clear(newest);
      domains.undoTo(newest);
      explain(change, cause, hint);
    }
  }

  private void explain(Literal change, int cause, int hint) {
    if (cause == Causes.LEARNED) {
      Nogoods.explain(nogoods.table(), hint, this);
    } else if (cause == Causes.LAST_VALUE) {
      because(Literal.atLeast(change.variable(), change.value()));
      because(Literal.atMost(change.variable(), change.value()));
    } else {
      domains.problem().propagator(cause).explain(domains, change, hint, this);
    }
  }

  private Lesson lesson(long number, int newest) {
    List<Literal> literals = new ArrayList<>();
    BitSet fixed = new BitSet();
    BitSet depths = new BitSet();
    for (int at = newest; at >= 0; at = blamed.previousSetBit(at - 1)) {
      Literal literal = domains.trail().literal(at);
      // That a variable is fixed says all that its earlier changes do.
      if (!fixed.get(literal.variable())) {
        fixed.set(literal.variable(), literal.relation() == Relation.EQUAL);
        literals.add(literal);
        depths.set(path.depthOf(at));
      }
    }
    int deepest = depths.length() - 1;
    if (literals.size() >= Nogoods.MAX_LENGTH) {
      return new Lesson(null, deepest);
    }
    return new Lesson(
        new Nogoods.Nogood(number, List.copyOf(literals), depths.cardinality()),
        Math.max(0, depths.previousSetBit(deepest - 1)));
  }
}
