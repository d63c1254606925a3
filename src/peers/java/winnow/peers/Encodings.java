package winnow.peers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import winnow.corpus.Corpus;
import winnow.testing.Shared;

/**
 * Each public puzzle as a program for clingo, written by the script that lies beside the corpus.
 */
final class Encodings {
  private static final String PRINT_PROGRAMS =
      """
      import json, runpy, sys
      peer = runpy.run_path(sys.argv[1])
      for line in open(sys.argv[3], encoding="utf-8"):
          p = json.loads(line)
          size = "#const r=%d. #const c=%d." % (p["rows"], p["cols"])
          print(p["id"], size + peer["GRID"] + peer["GENRES"][sys.argv[2]](p), sep="\\t")
      """;

  private final Map<String, Map<String, String>> programsByFile = new HashMap<>();

  /** On one line. */
  String program(Task task) {
    return programsByFile.computeIfAbsent(task.file(), Encodings::programs).get(task.id());
  }

  private static Map<String, String> programs(String file) {
    String script = Shared.path("peers/clingo_peer.py").toString();
    List<String> command =
        List.of("python3", "-c", PRINT_PROGRAMS, script, file, Corpus.path(file).toString());
    try {
      Process python =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      Map<String, String> programs = new HashMap<>();
      python
          .inputReader(UTF_8)
          .lines()
          .map(line -> line.split("\t", 2))
          .forEach(parts -> assertThat(programs.put(parts[0], parts[1])).as(parts[0]).isNull());
      assertThat(python.onExit().join().exitValue()).as("the exit status of " + script).isZero();
      return programs;
    } catch (IOException e) {
      throw new UncheckedIOException("The benchmark needs python3.", e);
    }
  }
}
