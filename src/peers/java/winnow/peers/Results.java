package winnow.peers;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One solver's checked answers to a list of puzzles. */
final class Results {
  private static final Duration WARM_UP_LIMIT = Duration.ofSeconds(1);

  private final String solver;
  private final Map<Task, Answer> answers = new IdentityHashMap<>();

  Results(Contender contender) {
    solver = contender.name();
  }

  /** Repeats the timed run, untimed, for a while. No contender keeps an answer. */
  static void warm(Contender contender, List<Task> tasks, Duration time) {
    long end = System.nanoTime() + time.toNanos();
    for (int i = 0; System.nanoTime() < end; i++) {
      if (i % tasks.size() == 0) {
        contender.forget();
      }
      contender.solve(tasks.get(i % tasks.size()), WARM_UP_LIMIT);
    }
  }

  static Results of(Contender contender, List<Task> tasks, Function<Task, Duration> limit) {
    Results results = new Results(contender);
    contender.forget();
    tasks.forEach(task -> results.add(task, contender.solve(task, limit.apply(task))));
    return results;
  }

  void add(Task task, Answer answer) {
    answer.check(task, solver);
    answers.put(task, answer);
  }

  Answer get(Task task) {
    return answers.get(task);
  }

  /** Fails if the two gave different verdicts on a puzzle that both settled. */
  void checkAgainst(Results other) {
    answers.forEach(
        (task, answer) -> {
          Answer theirs = other.get(task);
          if (theirs != null && theirs.settled() && answer.settled()) {
            assertThat(answer.solutions())
                .as("%s against %s on %s", solver, other.solver, task.id())
                .isEqualTo(theirs.solutions());
          }
        });
  }

  /** A puzzle that ran out of time counts as its limit. */
  double seconds(List<Task> tasks) {
    return tasks.stream().mapToDouble(task -> get(task).seconds()).sum();
  }

  long unsettled(List<Task> tasks) {
    return tasks.stream().filter(task -> !get(task).settled()).count();
  }

  Task slowest(List<Task> tasks) {
    return tasks.stream().max(Comparator.comparing(task -> get(task).seconds())).orElseThrow();
  }
}
