package winnow.engine;

import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The values that each variable can still take. A change is recorded on the trail with its cause,
 * and wakes the propagators that watch the variable.
 *
 * <p>The methods that narrow a domain return false, and change nothing, when it would become empty.
 * Their {@code hint} comes back to the propagator when it is asked to explain the change.
 */
public final class Domains {
  /** What {@link #next} returns after the last value. */
  public static final long END = Long.MAX_VALUE;

  private final Problem problem;
  private final long[] min;
  private final long[] max;
  private final long[] size;
  private final BitSets bits;
  private final Trail trail;
  private final Agenda agenda;
  private final IdentityHashMap<Class<?>, Object> workspaces = new IdentityHashMap<>();

  private int cause;
  private int failureHint;
  private int refusedVariable = -1;
  private Relation refusedRelation = Relation.EQUAL;
  private long refusedValue;

  Domains(Problem problem, Agenda agenda) {
    this.problem = problem;
    this.agenda = agenda;
    int count = problem.variableCount();
    min = new long[count];
    max = new long[count];
    size = new long[count];
    for (int x = 0; x < count; x++) {
      min[x] = problem.domain(x).min();
      max[x] = problem.domain(x).max();
      size[x] = problem.domain(x).size();
    }
    bits = new BitSets(problem);
    trail = new Trail(count);
  }

  Domains(Domains other) {
    problem = other.problem;
    min = other.min.clone();
    max = other.max.clone();
    size = other.size.clone();
    bits = new BitSets(other.bits);
    trail = new Trail(other.trail);
    agenda = new Agenda(other.agenda);
    cause = other.cause;
    failureHint = other.failureHint;
    refusedVariable = other.refusedVariable;
    refusedRelation = other.refusedRelation;
    refusedValue = other.refusedValue;
  }

  public Problem problem() {
    return problem;
  }

  public long min(int x) {
    return min[x];
  }

  public long max(int x) {
    return max[x];
  }

  public long size(int x) {
    return size[x];
  }

  public boolean isFixed(int x) {
    return min[x] == max[x];
  }

  /** Whether only the ends of the domain can move. */
  public boolean isWide(int x) {
    return !bits.covers(x);
  }

  public boolean contains(int x, long value) {
    return value >= min[x]
        && value <= max[x]
        && (bits.covers(x) ? bits.get(x, value) : problem.domain(x).contains(value));
  }

  /** The least value above the given one, or {@link #END}. */
  public long next(int x, long value) {
    return value >= max[x] ? END : ceiling(x, Math.max(value + 1, min[x]));
  }

  /** The 64 values from {@code base} up, as bits. The domain must not be wide. */
  public long window(int x, long base) {
    long low = Math.max(min[x], base);
    long high = Math.min(max[x], base + 63);
    return low > high ? 0 : bits.slice(x, low, high) << (low - base);
  }

  public ValueSet values(int x) {
    if (isWide(x)) {
      return problem.domain(x).intersect(ValueSet.range(min[x], max[x]));
    }
    ValueSet.Builder values = new ValueSet.Builder();
    for (long value = min[x]; value != END; value = next(x, value)) {
      values.add(value, value);
    }
    return values.build();
  }

  public boolean isTrue(Literal literal) {
    int x = literal.variable();
    long value = literal.value();
    return switch (literal.relation()) {
      case EQUAL -> min[x] == value && max[x] == value;
      case NOT_EQUAL -> !contains(x, value);
      case AT_LEAST -> min[x] >= value;
      case AT_MOST -> max[x] <= value;
    };
  }

  public boolean isFalse(Literal literal) {
    int x = literal.variable();
    long value = literal.value();
    return switch (literal.relation()) {
      case EQUAL -> !contains(x, value);
      case NOT_EQUAL -> min[x] == value && max[x] == value;
      case AT_LEAST -> max[x] < value;
      case AT_MOST -> min[x] > value;
    };
  }

  public boolean makeTrue(Literal literal, int hint) {
    int x = literal.variable();
    return switch (literal.relation()) {
      case EQUAL -> fix(x, literal.value(), hint);
      case NOT_EQUAL -> remove(x, literal.value(), hint);
      case AT_LEAST -> raiseMin(x, literal.value(), hint);
      case AT_MOST -> lowerMax(x, literal.value(), hint);
    };
  }

  public boolean makeFalse(Literal literal, int hint) {
    int x = literal.variable();
    return switch (literal.relation()) {
      case EQUAL -> remove(x, literal.value(), hint);
      case NOT_EQUAL -> fix(x, literal.value(), hint);
      case AT_LEAST -> lowerMax(x, literal.value() - 1, hint);
      case AT_MOST -> raiseMin(x, literal.value() + 1, hint);
    };
  }

  public boolean fix(int x, long value, int hint) {
    if (!contains(x, value)) {
      return refuse(x, Relation.EQUAL, value, hint);
    }
    if (!isFixed(x)) {
      record(x, Relation.EQUAL, value, cause, hint);
      min[x] = value;
      max[x] = value;
      size[x] = 1;
      agenda.wake(x, true);
    }
    return true;
  }

  /** A value inside a wide domain stays; the propagator meets it again when a bound reaches it. */
  public boolean remove(int x, long value, int hint) {
    if (!contains(x, value) || (isWide(x) && value != min[x] && value != max[x])) {
      return true;
    }
    if (isFixed(x)) {
      return refuse(x, Relation.NOT_EQUAL, value, hint);
    }
    record(x, Relation.NOT_EQUAL, value, cause, hint);
    if (bits.covers(x)) {
      bits.clear(x, value);
    }
    size[x]--;
    if (value == min[x]) {
      min[x] = ceiling(x, value + 1);
    } else if (value == max[x]) {
      max[x] = floor(x, value - 1);
    }
    return narrowed(x);
  }

  public boolean raiseMin(int x, long value, int hint) {
    if (value <= min[x]) {
      return true;
    }
    if (value > max[x]) {
      return refuse(x, Relation.AT_LEAST, value, hint);
    }
    record(x, Relation.AT_LEAST, value, cause, hint);
    min[x] = ceiling(x, value);
    recount(x);
    return narrowed(x);
  }

  public boolean lowerMax(int x, long value, int hint) {
    if (value >= max[x]) {
      return true;
    }
    if (value < min[x]) {
      return refuse(x, Relation.AT_MOST, value, hint);
    }
    record(x, Relation.AT_MOST, value, cause, hint);
    max[x] = floor(x, value);
    recount(x);
    return narrowed(x);
  }

  /** Reports a contradiction that is not the emptying of one domain. Always returns false. */
  public boolean fail(int hint) {
    return refuse(-1, Relation.EQUAL, 0, hint);
  }

  /** Scratch memory that propagators share, so that they need not allocate. It carries no state. */
  public <T> T workspace(Class<T> type, Supplier<T> factory) {
    Object workspace = workspaces.get(type);
    if (workspace == null) {
      workspace = factory.get();
      workspaces.put(type, workspace);
    }
    return type.cast(workspace);
  }

  private long ceiling(int x, long value) {
    return bits.covers(x) ? bits.ceiling(x, value) : problem.domain(x).ceiling(value);
  }

  private long floor(int x, long value) {
    return bits.covers(x) ? bits.floor(x, value) : problem.domain(x).floor(value);
  }

  private void recount(int x) {
    size[x] =
        bits.covers(x)
            ? bits.count(x, min[x], max[x])
            : problem.domain(x).countBetween(min[x], max[x]);
  }

  private void record(int x, Relation relation, long value, int by, int hint) {
    trail.push(x, relation, value, by, hint);
    trail.save(min[x], max[x], size[x]);
  }

  private boolean narrowed(int x) {
    // "Only 7 is left" is a step of its own, which later reasons can name.
    if (isFixed(x) && !isBoolean(x)) {
      record(x, Relation.EQUAL, min[x], Causes.LAST_VALUE, 0);
    }
    agenda.wake(x, isFixed(x));
    return true;
  }

  private boolean refuse(int x, Relation relation, long value, int hint) {
    refusedVariable = x;
    refusedRelation = relation;
    refusedValue = value;
    failureHint = hint;
    return false;
  }

  boolean isBoolean(int x) {
    ValueSet initial = problem.domain(x);
    return initial.min() == 0 && initial.max() == 1;
  }

  Trail trail() {
    return trail;
  }

  Agenda agenda() {
    return agenda;
  }

  /** Makes a change that no propagator asked for. */
  boolean assume(Literal literal, int by, int hint) {
    cause = by;
    return makeTrue(literal, hint);
  }

  boolean deny(Literal literal, int by, int hint) {
    cause = by;
    return makeFalse(literal, hint);
  }

  /** Reports a failure that no propagator found. */
  void failBy(int by, int hint) {
    cause = by;
    fail(hint);
  }

  /** Runs the cheapest waiting propagator; one must be waiting. */
  boolean propagateOnce() {
    cause = agenda.take();
    boolean consistent = problem.propagator(cause).propagate(this);
    agenda.finish(cause);
    return consistent;
  }

  /** Runs one propagator, whether or not it is waiting. */
  boolean run(int propagator) {
    cause = propagator;
    return problem.propagator(propagator).propagate(this);
  }

  /** Takes back every change from the position on, and forgets the waiting propagators. */
  void undoTo(int position) {
    for (int at = trail.size() - 1; at >= position; at--) {
      int x = trail.variable(at);
      min[x] = trail.oldMin(at);
      max[x] = trail.oldMax(at);
      size[x] = trail.oldSize(at);
      if (trail.relation(at) == Relation.NOT_EQUAL && bits.covers(x)) {
        bits.set(x, trail.value(at));
      }
      trail.pop();
    }
    agenda.clear();
  }

  /** The latest failure: who found it, and the change that would have emptied a domain, if any. */
  record Failure(int cause, int hint, @Nullable Literal refused) {}

  Failure failure() {
    return new Failure(
        cause,
        failureHint,
        refusedVariable < 0 ? null : new Literal(refusedVariable, refusedRelation, refusedValue));
  }

  int failedCause() {
    return cause;
  }
}
