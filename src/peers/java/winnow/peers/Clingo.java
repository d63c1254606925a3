package winnow.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One long-lived clingo process, which times itself; see {@code driver.lp}. */
final class Clingo implements Contender, AutoCloseable {
  private static final String MISSING =
      "The benchmark needs clingo with Lua. On Debian or Ubuntu: apt-get install gringo."
          + " Name another program with -Dpeers.clingo=PATH.";
  private static final Pattern ATOM = Pattern.compile("\\w\\((\\d+),(\\d+)(?:,(\\d+))?\\)");

  /** The genres on which this configuration beats the default. */
  private static final Set<String> FRUMPY =
      Set.of("sudoku", "jigsaw_sudoku", "futoshiki", "kenken", "star_battle");

  private final Encodings encodings = new Encodings();
  private final Path driver = Files.createTempFile("winnow-driver", ".lp");
  private @Nullable Process process;

  /** Fails at once if clingo is missing, and not after minutes of other work. */
  Clingo() throws IOException {
    try (InputStream script = Clingo.class.getResourceAsStream("driver.lp")) {
      Files.write(driver, script.readAllBytes());
    }
    if (ask("\ta.", Duration.ofMinutes(1)) == null) {
      throw new IllegalStateException(MISSING);
    }
  }

  @Override
  public String name() {
    return "clingo";
  }

  @Override
  public Answer solve(Task task, Duration limit) {
    String tuned =
        System.getProperty(
            "peers.clingoOptions", FRUMPY.contains(task.file()) ? "--configuration=frumpy" : "");
    String options = "-Wnone -n" + Answer.WANTED + " " + tuned;
    String reply = ask(options + "\t" + encodings.program(task), limit);
    if (reply == null) {
      return Answer.outOfTime(limit);
    }
    String[] parts = reply.split(" ", 3);
    int[] grid = new int[task.rows() * task.columns()];
    for (Matcher atom = ATOM.matcher(parts[2]); atom.find(); ) {
      int cell = Integer.parseInt(atom.group(1)) * task.columns() + Integer.parseInt(atom.group(2));
      grid[cell] = atom.group(3) == null ? 1 : Integer.parseInt(atom.group(3));
    }
    return new Answer(Integer.parseInt(parts[0]), task.accepts(grid), Double.parseDouble(parts[1]));
  }

  /** Null if the time ran out; the next question then starts a new process. */
  private @Nullable String ask(String line, Duration limit) {
    Process running = running();
    FutureTask<String> reply =
        new FutureTask<>(
            () -> {
              running.getOutputStream().write((line + "\n").getBytes(UTF_8));
              running.getOutputStream().flush();
              BufferedReader output = running.inputReader(UTF_8);
              return Objects.requireNonNull(output.readLine(), "clingo ended");
            });
    new Thread(reply).start();
    try {
      return reply.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      stop();
      return null;
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException("clingo gave no answer. " + MISSING, e);
    }
  }

  private Process running() {
    if (process == null) {
      try {
        process =
            new ProcessBuilder(
                    System.getProperty("peers.clingo", "clingo"), "--outf=3", driver.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
      } catch (IOException e) {
        throw new UncheckedIOException(MISSING, e);
      }
    }
    return process;
  }

  private void stop() {
    if (process != null) {
      process.destroyForcibly();
      process = null;
    }
  }

  @Override
  public void close() throws IOException {
    stop();
    Files.deleteIfExists(driver);
  }
}
