package winnow.web.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import winnow.cli.Main;

/**
 * The program in a process and a folder of its own: a copy of the jar that {@code -Dwinnow.jar}
 * names, or else the classes under test.
 */
final class ServerProcess implements AutoCloseable {
  private final Process process;
  private final Path output;

  ServerProcess(Path folder, List<String> javaOptions, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(tool("java")));
    command.addAll(javaOptions);
    String jar = System.getProperty("winnow.jar");
    if (jar == null) {
      command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    } else {
      Files.copy(Path.of(jar), folder.resolve("a copy.jar"));
      command.addAll(List.of("-jar", "a copy.jar"));
    }
    command.addAll(List.of(arguments));
    output = folder.resolve("output.txt");
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
  }

  private static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  String output() throws IOException {
    return Files.readString(output, UTF_8);
  }

  /** Waits until it is ready, and returns the address that it prints. */
  String site() throws IOException {
    return printed("Winnow is at (\\S+)\\R");
  }

  int metricsPort() throws IOException {
    return Integer.parseInt(printed("Metrics are at http://127.0.0.1:(\\d+)/"));
  }

  private String printed(String regex) throws IOException {
    Pattern pattern = Pattern.compile(regex);
    await()
        .atMost(Duration.ofMinutes(5))
        .until(() -> !process.isAlive() || pattern.matcher(output()).find());
    Matcher matcher = pattern.matcher(output());
    if (!matcher.find()) {
      throw new AssertionError("The server did not start:\n" + output());
    }
    return matcher.group(1);
  }

  Duration processorTime() {
    return process.info().totalCpuDuration().orElseThrow();
  }

  void collectGarbage() throws IOException, InterruptedException {
    new ProcessBuilder(tool("jcmd"), String.valueOf(process.pid()), "GC.run")
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start()
        .waitFor();
  }

  /** Asks it to end, as a service manager does, and returns whether it did. */
  boolean terminate() throws InterruptedException {
    process.destroy();
    return process.waitFor(1, MINUTES);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
