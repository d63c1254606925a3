package winnow.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Feeds mutated inputs to one part, and keeps an input for each way in which it broke. */
final class Campaign {
  private static final int ROUNDS = Integer.getInteger("winnow.fuzz.rounds", 500);
  private static final long SEED = Long.getLong("winnow.fuzz.seed", 1);
  private static final Path KEPT = Path.of("target", "fuzz");

  /** Only so that an endless loop fails the run and leaves its input. */
  private static final int MINUTES_UNTIL_HUNG = 2;

  /** True for a result and false for a diagnostic. Anything else is thrown. */
  interface Subject {
    boolean accepts(byte[] input) throws Exception;
  }

  private final String name;
  private final Subject subject;
  private final Map<String, String> faults = new LinkedHashMap<>();
  private long slowest;

  private Campaign(String name, Subject subject) {
    this.name = name;
    this.subject = subject;
  }

  static void run(String name, Function<Mutator, byte[]> inputs, Subject subject)
      throws IOException, InterruptedException {
    new Campaign(name, subject).run(inputs);
  }

  private void run(Function<Mutator, byte[]> inputs) throws IOException, InterruptedException {
    SplittableRandom seeds = new SplittableRandom(SEED);
    int results = 0;
    for (int round = 0; round < ROUNDS; round++) {
      byte[] input = inputs.apply(new Mutator(new Random(seeds.nextLong())));
      FutureTask<Boolean> attempt = new FutureTask<>(() -> attempt(input));
      Thread thread = new Thread(attempt);
      thread.setDaemon(true);
      thread.start();
      try {
        results += attempt.get(MINUTES_UNTIL_HUNG, TimeUnit.MINUTES) ? 1 : 0;
      } catch (ExecutionException e) {
        note(e.getCause(), input, round);
      } catch (TimeoutException e) {
        e.setStackTrace(thread.getStackTrace());
        note(e, input, round);
        break;
      }
    }
    System.out.printf(
        "Fuzzed the %s with seed %d: %d inputs, %d results, the slowest in %d ms%n",
        name, SEED, ROUNDS, results, TimeUnit.NANOSECONDS.toMillis(slowest));
    assertThat(faults.values()).withFailMessage(() -> String.join("\n", faults.values())).isEmpty();
    assertThat(results)
        .as("the inputs must meet both outcomes often")
        .isBetween(ROUNDS / 20, ROUNDS - ROUNDS / 20);
  }

  private boolean attempt(byte[] input) throws Exception {
    boolean accepted = subject.accepts(input);
    long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    if (nanos > slowest) {
      slowest = nanos;
      keep("slowest", input);
    }
    return accepted;
  }

  private void note(Throwable fault, byte[] input, int round) throws IOException {
    String place =
        Arrays.stream(fault.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("winnow."))
            .limit(2)
            .toList()
            .toString();
    if (!faults.containsKey(place)) {
      faults.put(place, "%s: %.300s at %s".formatted(keep("" + round, input), fault, place));
    }
  }

  private Path keep(String label, byte[] input) throws IOException {
    String file = name.replace(' ', '-') + "-" + label + ".txt";
    return Files.write(Files.createDirectories(KEPT).resolve(file), input);
  }
}
