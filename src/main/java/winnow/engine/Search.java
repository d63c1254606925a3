package winnow.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * ALICE's loop: remove impossible values; on a contradiction go back; if every decision is fixed
 * report a solution; otherwise guess.
 *
 * <p>The caller drives it with {@link #advance}, so a paused search holds no thread. Its course is
 * the same whether or not anybody listens, and a {@link #copy} goes on exactly as the original
 * does. One step either adds to the trail or takes from it, never both, so the changes of a step
 * can all be explained until the next one. Not thread-safe.
 */
public final class Search {
  private enum Phase {
    ASSUMING,
    PROPAGATING,
    CHECKING,
    TRYING,
    REFUTING,
    BACKTRACKING,
    ENTERING_ALTERNATIVE,
    FINISHED
  }

  /**
   * A choice, and what is needed to return to the node above it.
   *
   * @param settled whether propagation had ended there; a visitor may guess earlier
   */
  private record Frame(Choice choice, BitSet checked, boolean settled) {}

  private record Trial(Literal assumption, int position) {}

  private final Problem problem;
  private final Settings settings;
  private final Dependents dependents;

  /** Whether the objective's bound can hide a second value of a determined variable. */
  private final boolean boundHidesRivals;

  private final Domains domains;
  private final Brancher brancher;
  private final Lookahead lookahead;
  private final List<Frame> frames = new ArrayList<>();
  private final Reporter reporter = new Reporter();

  private Phase phase;
  private BitSet checked = new BitSet();
  private @Nullable DependentCheck check;
  private boolean checkingLeaf;
  private @Nullable Trial trial;
  private @Nullable Frame abandoned;
  private @Nullable Literal visitorGuess;
  private @Nullable Literal bound;
  private long solutions;
  private long nodes = 1;
  private long failures;
  private long trials;
  private long refutedTrials;

  public Search(Problem problem, Settings settings) {
    this.problem = problem;
    this.settings = settings;
    dependents = new Dependents(problem);
    boundHidesRivals =
        problem.objective().isPresent() && problem.variablesWith(Role.DETERMINED).length > 0;
    domains = freshDomains();
    brancher = new Brancher(problem, settings.branching());
    lookahead = new Lookahead(problem);
    phase = problem.assumptions().isEmpty() ? Phase.PROPAGATING : Phase.ASSUMING;
  }

  private Search(Search other) {
    problem = other.problem;
    settings = other.settings;
    dependents = other.dependents;
    boundHidesRivals = other.boundHidesRivals;
    domains = new Domains(other.domains);
    brancher = new Brancher(other.brancher);
    lookahead = new Lookahead(other.lookahead);
    frames.addAll(other.frames);
    phase = other.phase;
    checked = other.checked;
    check = other.check == null ? null : new DependentCheck(other.check);
    checkingLeaf = other.checkingLeaf;
    trial = other.trial;
    abandoned = other.abandoned;
    visitorGuess = other.visitorGuess;
    bound = other.bound;
    solutions = other.solutions;
    nodes = other.nodes;
    failures = other.failures;
    trials = other.trials;
    refutedTrials = other.refutedTrials;
  }

  private Domains freshDomains() {
    Agenda agenda = new Agenda(problem, settings.level());
    agenda.wakeAll();
    return new Domains(problem, agenda);
  }

  /** A checkpoint: an independent search in the same state, with no listener. */
  public Search copy() {
    return new Search(this);
  }

  /** Sets who is told of the events from now on; null for nobody. */
  public void listen(@Nullable Consumer<Event> listener) {
    reporter.listen(listener, domains.trail().size());
  }

  /**
   * Makes the literal the next guess, even if propagation has more to do. It waits for a backtrack
   * or a trial that is under way, and is dropped if by then it is already true or false.
   */
  public void guess(Literal literal) {
    if (problem.role(literal.variable()) != Role.DECISION) {
      throw new IllegalArgumentException("Only a decision can be guessed: " + literal);
    }
    visitorGuess = literal;
  }

  public Problem problem() {
    return problem;
  }

  public Settings settings() {
    return settings;
  }

  public boolean isFinished() {
    return phase == Phase.FINISHED;
  }

  public Statistics statistics() {
    return new Statistics(solutions, nodes, failures, trials, refutedTrials);
  }

  public long solutionCount() {
    return solutions;
  }

  /** The solution that the last step found. */
  public Assignment solution() {
    return new Assignment(domains);
  }

  /** The values that the variable can still take. */
  public ValueSet values(int variable) {
    return domains.values(variable);
  }

  public int trailSize() {
    return domains.trail().size();
  }

  public Change change(int position) {
    return Change.at(position, domains);
  }

  /** Changes when a propagator runs that was woken by the present round of propagation. */
  public int round() {
    return domains.agenda().round();
  }

  /** The branches from the root to the present node. */
  public List<Choice> path() {
    return frames.stream().map(Frame::choice).toList();
  }

  /** A snapshot that can explain every change now on the trail, and the last step's failure. */
  public Explainer explainer() {
    return new Explainer(new Domains(domains), dependents);
  }

  /** Takes one small step: runs a propagator, makes a trial, guesses, or goes back. */
  public void advance() {
    if (visitorGuess != null && takeVisitorGuess(visitorGuess)) {
      return;
    }
    switch (phase) {
      case ASSUMING -> assume(problem.assumptions(), Causes.GUESS);
      case PROPAGATING -> propagate();
      case CHECKING -> check(Objects.requireNonNull(check));
      case TRYING -> tryNextValue();
      case REFUTING -> removeRefuted(Objects.requireNonNull(trial));
      case BACKTRACKING -> backtrack();
      case ENTERING_ALTERNATIVE -> enterAlternative(Objects.requireNonNull(abandoned));
      case FINISHED -> {}
    }
  }

  /** Advances until it finds a solution or is finished, for at most so many steps. */
  public boolean findSolution(long steps) {
    long before = solutions;
    for (long step = 0; step < steps && solutions == before && !isFinished(); step++) {
      advance();
    }
    return solutions > before;
  }

  private boolean takeVisitorGuess(Literal literal) {
    if (trial != null || (phase != Phase.PROPAGATING && phase != Phase.TRYING)) {
      return false;
    }
    visitorGuess = null;
    int x = literal.variable();
    boolean insideWide =
        domains.isWide(x) && literal.value() > domains.min(x) && literal.value() < domains.max(x);
    boolean splits =
        !insideWide
            || literal.relation() == Relation.AT_LEAST
            || literal.relation() == Relation.AT_MOST;
    if (!splits || domains.isTrue(literal) || domains.isFalse(literal)) {
      return false;
    }
    enter(literal, Choice.Kind.VISITOR_GUESS, domains.agenda().isEmpty());
    return true;
  }

  private void propagate() {
    if (!domains.agenda().isEmpty()) {
      boolean consistent = domains.propagateOnce();
      reporter.deductions(domains);
      if (!consistent) {
        fail();
      }
    } else if (!dependents.closedParts(domains, checked).isEmpty()) {
      startCheck(new Domains(domains), checked, false);
    } else if (settings.level() == Level.LOOKAHEAD) {
      lookahead.startLap();
      phase = Phase.TRYING;
    } else {
      branch();
    }
  }

  private void startCheck(Domains probe, BitSet alreadyChecked, boolean leaf) {
    check = new DependentCheck(dependents, probe, alreadyChecked);
    checkingLeaf = leaf;
    phase = Phase.CHECKING;
  }

  private void check(DependentCheck running) {
    DependentCheck.Outcome outcome = running.advance();
    if (outcome == DependentCheck.Outcome.RUNNING) {
      return;
    }
    check = null;
    if (outcome != DependentCheck.Outcome.PASSED) {
      boolean undetermined = outcome == DependentCheck.Outcome.UNDETERMINED;
      domains.failBy(undetermined ? Causes.UNDETERMINED : Causes.NO_COMPLETION, running.culprit());
      fail();
    } else if (checkingLeaf) {
      reportSolution();
    } else {
      checked = running.checked();
      assume(running.values(), Causes.DETERMINED);
    }
  }

  private void tryNextValue() {
    Literal assumption = lookahead.next(domains);
    if (assumption == null) {
      branch();
      return;
    }
    trials++;
    int position = trailSize();
    boolean refuted = Lookahead.refutes(domains, assumption);
    domains.undoTo(position);
    if (refuted) {
      // Most trials teach nothing, so each is made silently first, and a refuted one again aloud.
      refutedTrials++;
      trial = new Trial(assumption, position);
      domains.assume(assumption, Causes.TRIAL, 0);
      reporter.trial(domains);
      phase = Phase.PROPAGATING;
    }
  }

  private void removeRefuted(Trial refuted) {
    trial = null;
    assume(List.of(refuted.assumption().negate()), Causes.REFUTED_TRIAL);
  }

  /** Makes changes that no propagator asked for, and goes on to propagate them. */
  private void assume(List<Literal> literals, int cause) {
    boolean consistent = true;
    for (int i = 0; consistent && i < literals.size(); i++) {
      consistent = domains.assume(literals.get(i), cause, literals.get(i).variable());
    }
    reporter.deductions(domains);
    phase = Phase.PROPAGATING;
    if (!consistent) {
      fail();
    }
  }

  private void branch() {
    Literal guess = brancher.nextGuess(domains);
    if (guess != null) {
      enter(guess, Choice.Kind.GUESS, true);
    } else if (boundHidesRivals && bound != null) {
      Domains unbounded = freshDomains();
      for (int x : problem.variablesWith(Role.DECISION)) {
        unbounded.assume(Literal.equal(x, domains.min(x)), Causes.GUESS, 0);
      }
      startCheck(unbounded, new BitSet(), true);
    } else {
      reportSolution();
    }
  }

  private void enter(Literal literal, Choice.Kind kind, boolean settled) {
    nodes++;
    frames.add(new Frame(new Choice(literal, kind, trailSize()), checked, settled));
    domains.assume(literal, kind == Choice.Kind.ALTERNATIVE ? Causes.ALTERNATIVE : Causes.GUESS, 0);
    reporter.branched(domains, frames.size(), kind);
    phase = Phase.PROPAGATING;
  }

  private void enterAlternative(Frame explored) {
    abandoned = null;
    if (!explored.settled()) {
      domains.agenda().wakeAll();
    }
    enter(explored.choice().literal().negate(), Choice.Kind.ALTERNATIVE, true);
    if (bound != null) {
      assume(List.of(bound), Causes.OBJECTIVE);
    }
  }

  private void reportSolution() {
    solutions++;
    problem
        .objective()
        .ifPresent(objective -> bound = objective.betterThan(domains.min(objective.variable())));
    reporter.solution(domains, solutions);
    phase = Phase.BACKTRACKING;
  }

  private void fail() {
    if (trial == null) {
      failures++;
      brancher.noteFailure(domains);
    }
    reporter.failed(domains, dependents, trial != null);
    phase = Phase.BACKTRACKING;
  }

  private void backtrack() {
    if (trial != null) {
      domains.undoTo(trial.position());
      reporter.backtracked(trailSize(), frames.size(), true);
      phase = Phase.REFUTING;
      return;
    }
    int depth = frames.size() - 1;
    while (depth >= 0 && frames.get(depth).choice().kind() == Choice.Kind.ALTERNATIVE) {
      depth--;
    }
    if (depth < 0) {
      phase = Phase.FINISHED;
      reporter.finished();
      return;
    }
    Frame explored = frames.get(depth);
    frames.subList(depth, frames.size()).clear();
    domains.undoTo(explored.choice().position());
    checked = explored.checked();
    abandoned = explored;
    reporter.backtracked(trailSize(), depth, false);
    phase = Phase.ENTERING_ALTERNATIVE;
  }
}
