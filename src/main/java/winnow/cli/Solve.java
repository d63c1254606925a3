package winnow.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import winnow.engine.Level;
import winnow.formats.read.Entry;
import winnow.formats.read.PuzzleReader;
import winnow.lang.Diagnostic;
import winnow.lang.ModelException;
import winnow.lang.Source;
import winnow.puzzle.Catalogue;
import winnow.puzzle.Genre;

@Command(
    name = "solve",
    description = "Solve puzzles and print their solutions.",
    sortOptions = false,
    sortSynopsis = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:Every puzzle got an answer, which may be \"No solution\".",
      "2:Bad input or usage.",
      "3:Time or memory cut a search short."
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class Solve implements Callable<Integer> {
  private final InputStream standardInput;

  @Spec private CommandSpec spec;

  @Option(
      names = "--genre",
      paramLabel = "G",
      description = "The genre of grids that do not say theirs.")
  private @Nullable String genre;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Stop after N solutions. Default: 2; an optimisation runs to its optimum.")
  private @Nullable Long limit;

  @Option(names = "--all", description = "Find every solution.")
  private boolean all;

  @Option(
      names = "--count",
      description = "Leave out the solutions. Implies --all, unless there is a --limit.")
  private boolean count;

  @Option(
      names = "--level",
      paramLabel = "L",
      description = "basic, strong, lookahead or auto (the default).")
  private Level level = Level.AUTO;

  @Option(names = "--time-limit", paramLabel = "SECONDS", description = "For each puzzle.")
  private double seconds = Double.POSITIVE_INFINITY;

  @Option(names = "--json", description = "Print one line of JSON for each puzzle.")
  private boolean json;

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A .np file, a file of puzzles, a link or game ID, or - for standard input.")
  private List<String> inputs;

  private final Set<String> noted = new HashSet<>();
  private int status = ExitStatus.OK;

  Solve(InputStream standardInput) {
    this.standardInput = standardInput;
  }

  @Override
  public Integer call() {
    checkOptions();
    Long wanted = limit == null && (all || count) ? Long.valueOf(Long.MAX_VALUE) : limit;
    Solver solver = new Solver(level, wanted, seconds);
    for (String input : inputs) {
      try {
        read(input, solver);
      } catch (IOException | InvalidPathException e) {
        complain(input + ": " + describe(e), ExitStatus.BAD_INPUT);
      } catch (OutOfMemoryError e) {
        complain(input + ": Too large for the memory that Java was given", ExitStatus.BAD_INPUT);
      }
    }
    return status;
  }

  private void checkOptions() {
    require(limit == null || !all, "Give either --limit or --all");
    require(limit == null || limit >= 1, "--limit must be at least 1");
    require(seconds > 0, "--time-limit must be more than 0");
    if (genre != null) {
      List<String> known = Catalogue.bundled().genres().stream().map(Genre::name).toList();
      require(
          known.contains(genre),
          "There is no genre \"" + genre + "\". The genres are " + String.join(", ", known));
    }
  }

  private void require(boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(spec.commandLine(), message);
    }
  }

  private static String describe(Exception e) {
    if (e instanceof NoSuchFileException) {
      return "No such file";
    }
    return e instanceof AccessDeniedException
        ? "Permission denied"
        : String.valueOf(e.getMessage());
  }

  private void read(String input, Solver solver) throws IOException {
    if (input.equals("-")) {
      readAll("-", standardInput, solver);
    } else if (PuzzleReader.isLink(input) && !new File(input).exists()) {
      readAll("link", new ByteArrayInputStream(input.getBytes(UTF_8)), solver);
    } else if (input.endsWith(".np")) {
      solve(input, new Entry.ModelFile(Source.decode(Files.readAllBytes(Path.of(input)))), solver);
    } else {
      try (InputStream file = Files.newInputStream(Path.of(input))) {
        readAll(input, file, solver);
      }
    }
  }

  private void readAll(String name, InputStream in, Solver solver) throws IOException {
    noted.clear();
    PuzzleReader reader = new PuzzleReader(in, genre);
    for (Optional<Entry> entry = reader.next();
        entry.isPresent() && !out().checkError();
        entry = reader.next()) {
      solve(name, entry.get(), solver);
    }
  }

  private void solve(String name, Entry entry, Solver solver) {
    if (entry instanceof Entry.ModelFile model) {
      solve(name, model.source(), true, solver);
    } else if (entry instanceof Entry.Linked linked) {
      solve(place(name, linked.line()), Source.of(linked.link().text()), false, solver);
    } else if (entry instanceof Entry.Found found) {
      found.notes().forEach(note -> note(name, found.line(), note));
      solve(place(name, found.line()), Source.of(found.clues().text()), false, solver);
    } else if (entry instanceof Entry.Skipped skipped) {
      note(name, skipped.line(), skipped.message());
    } else if (entry instanceof Entry.Unclear unclear) {
      complain(render(name, unclear), ExitStatus.BAD_INPUT);
    } else if (entry instanceof Entry.Fault fault) {
      complain(render(name, fault), ExitStatus.BAD_INPUT);
    }
  }

  private void solve(String name, Source source, boolean tables, Solver solver) {
    Report report =
        json ? new JsonReport(out(), !count) : new TextReport(out(), name, !count, tables);
    try {
      Outcome outcome = solver.solve(source, report);
      report.finish(outcome);
      if (outcome.ending().isShortage()) {
        complain(name + ": " + outcome.ending().message(), ExitStatus.CUT_SHORT);
      }
    } catch (ModelException e) {
      complain(e.render(name, source), ExitStatus.BAD_INPUT);
    }
  }

  private static String place(String name, int line) {
    return name.equals("link") ? name : name + ":" + line;
  }

  /** Says a thing once for each input, however many of its puzzles it is true of. */
  private void note(String name, int line, String note) {
    if (noted.add(note)) {
      complain(name + ":" + line + ":1: Note: " + note, ExitStatus.OK);
    }
  }

  private static String render(String name, Entry.Unclear unclear) {
    List<String> options =
        unclear.choice().readings().stream()
            .map(r -> "--genre " + r.clues().genre())
            .distinct()
            .toList();
    boolean genreSettles = options.size() == unclear.choice().readings().size();
    String advice =
        genreSettles ? ". To read it as it is, give " + String.join(" or ", options) : "";
    return name + ":" + unclear.choice().line() + ":1: " + unclear.reason() + advice;
  }

  private static String render(String name, Entry.Fault fault) {
    String head = name + ":" + fault.line() + ":" + fault.column() + ": " + fault.message();
    if (fault.text().isBlank()) {
      return head;
    }
    Source line = Source.of(fault.text().replaceAll("[^ -~\t]", "?"));
    int at = Math.min(fault.column() - 1, line.text().length() - 1);
    String rendered = new Diagnostic(line.span(at, at + 1), "").render(name, line);
    return head + rendered.substring(rendered.indexOf('\n'));
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }

  private void complain(String message, int newStatus) {
    out().flush();
    spec.commandLine().getErr().println(message);
    status = ExitStatus.worse(status, newStatus);
  }
}
