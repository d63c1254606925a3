package winnow.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import winnow.engine.Change;
import winnow.engine.Choice;
import winnow.engine.Event;
import winnow.engine.Literal;
import winnow.run.SolverEvent.Detail;
import winnow.run.SolverEvent.Kind;

/** Reads the engine's events. */
final class Events {
  private Events() {}

  static Kind kind(Event event) {
    if (event instanceof Event.Removed) {
      return Kind.REMOVED;
    } else if (event instanceof Event.Fixed) {
      return Kind.FIXED;
    } else if (event instanceof Event.Branched) {
      return Kind.BRANCHED;
    } else if (event instanceof Event.Trial) {
      return Kind.TRIAL;
    } else if (event instanceof Event.Failed) {
      return Kind.FAILED;
    } else if (event instanceof Event.Backtracked) {
      return Kind.BACKTRACKED;
    } else if (event instanceof Event.Learned) {
      return Kind.LEARNED;
    }
    return event instanceof Event.Solution ? Kind.SOLUTION : Kind.FINISHED;
  }

  /** The change, if the event deduced one. */
  static @Nullable Change deduction(@Nullable Event event) {
    if (event instanceof Event.Removed removed) {
      return removed.change();
    }
    return event instanceof Event.Fixed fixed ? fixed.change() : null;
  }

  /** The change, if the event deduced or assumed one. */
  static @Nullable Change change(@Nullable Event event) {
    if (event instanceof Event.Branched branched) {
      return branched.change();
    }
    return event instanceof Event.Trial trial ? trial.change() : deduction(event);
  }

  static @Nullable Detail detail(Choice.Kind kind) {
    return switch (kind) {
      case GUESS -> null;
      case VISITOR_GUESS -> Detail.VISITOR;
      case ALTERNATIVE -> Detail.ALTERNATIVE;
    };
  }

  static SolverEvent describe(
      Subject subject, Event event, long number, int depth, @Nullable Detail detail) {
    Change change = change(event);
    if (change != null) {
      return describe(subject, kind(event), change, detail).at(number, depth);
    }
    Integer rule = null;
    List<Integer> involved = null;
    if (event instanceof Event.Failed failed) {
      rule = subject.rule(failed.rule());
      involved = failed.variables().stream().filter(subject::shows).toList();
    }
    Long value = event instanceof Event.Solution solution ? solution.number() : null;
    return new SolverEvent(number, kind(event), depth, detail, null, null, value, rule, involved);
  }

  private static SolverEvent describe(
      Subject subject, Kind kind, Change change, @Nullable Detail detail) {
    Literal literal = change.literal();
    Integer variable = subject.shows(literal.variable()) ? literal.variable() : null;
    Sign sign = Sign.of(literal.relation());
    return new SolverEvent(
        0, kind, 0, detail, variable, sign, literal.value(), subject.rule(change.rule()), null);
  }
}
