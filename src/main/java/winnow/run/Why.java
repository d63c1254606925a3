package winnow.run;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import winnow.engine.Change;
import winnow.engine.Event;
import winnow.engine.Literal;
import winnow.puzzle.why.Explanation;
import winnow.puzzle.why.Narrator;

/**
 * The answer to "why?".
 *
 * @param event what is explained; absent if nothing has happened to what was asked about
 * @param explanation absent too for a backtrack, a solution and the end, which have no argument
 */
public record Why(@Nullable SolverEvent event, @Nullable Explanation explanation) {
  /**
   * What is asked about the board at a position. With no variable and no cause, it is the event
   * that led there.
   *
   * @param value asks why this value is gone, and not why the variable is as it is
   * @param cause the {@code position} of a cause in an earlier answer about the same board
   * @param inverted whether shaded and unshaded are swapped on the page
   */
  public record Question(
      long position,
      @Nullable Integer variable,
      @Nullable Long value,
      @Nullable Integer cause,
      boolean inverted) {}

  private static final Why NOTHING = new Why(null, null);

  static Job<Why> of(Player player, Question question) {
    History history = player.history();
    if (question.position() < 0 || question.position() > history.reached()) {
      throw new Refusal("The run has not been there.");
    }
    Job<Cursor> there =
        question.position() == player.cursor().position()
            ? Job.done(player.cursor())
            : history.seek(question.position());
    return there.then(at -> answer(history, at, question));
  }

  private static Job<Why> answer(History history, Cursor at, Question question) {
    Narrator narrator = history.subject().narrator(question.inverted());
    if (question.variable() == null && question.cause() == null) {
      return Job.done(ofLastEvent(at, narrator));
    }
    int place = placeOf(at, question);
    if (place < 0) {
      return Job.done(NOTHING);
    }
    Explanation explanation = narrator.explain(at.explainer(), place);
    return withEvent(history, at, place, explanation);
  }

  private static Why ofLastEvent(Cursor at, Narrator narrator) {
    if (at.last() == null) {
      return NOTHING;
    }
    if (at.last() instanceof Event.Failed) {
      return new Why(at.event(), narrator.explainFailure(at.explainer()));
    }
    Change change = Events.change(at.last());
    return new Why(
        at.event(), change == null ? null : narrator.explain(at.explainer(), change.position()));
  }

  /** Where the change in question is on the trail, or -1. */
  private static int placeOf(Cursor at, Question question) {
    Integer cause = question.cause();
    if (cause != null) {
      return cause < at.trailSize() ? cause : -1;
    }
    Integer variable = question.variable();
    Long value = question.value();
    int latest = -1;
    for (int place = 0, end = at.trailSize(); place < end; place++) {
      Literal literal = at.change(place).literal();
      if (variable != null && literal.variable() == variable) {
        if (value != null && !literal.allows(value)) {
          return place;
        }
        latest = place;
      }
    }
    return value == null ? latest : -1;
  }

  /** Finds the event that made a change, by replaying the node in which it was made. */
  private static Job<Why> withEvent(
      History history, Cursor at, int place, Explanation explanation) {
    List<Branch> path = at.path();
    int depth = (int) path.stream().filter(branch -> branch.choice().position() <= place).count();
    long from = depth == 0 ? 0 : path.get(depth - 1).event().number() - 1;
    long entry = depth == 0 ? 0 : from + 1;
    long now = at.position();
    Predicate<Cursor> leftNode =
        passed ->
            passed.position() >= now
                || (passed.position() > entry && passed.last() instanceof Event.Branched);
    AtomicReference<SolverEvent> latest = new AtomicReference<>();
    return history
        .seek(from)
        .then(
            start ->
                start.until(
                    leftNode,
                    passed -> {
                      Change change = Events.change(passed.last());
                      if (change != null && change.position() == place) {
                        latest.set(passed.event());
                      }
                    }))
        .map(end -> new Why(latest.get(), explanation));
  }
}
