package winnow.formats;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import winnow.lang.Source;

/**
 * The one way in for puzzles from outside. It tells the format by itself: a model, or a list with a
 * Sudoku or a link on each line. A list is read as it is needed, so it may have any length.
 */
public final class PuzzleReader {
  /** How far into an input a model may begin, after comments and empty lines. */
  private static final int LOOK_AHEAD = 1 << 20;

  private static final Pattern MODEL =
      Pattern.compile("(?i)[\\s\\p{Z}_]*(Project|Module|Class)\\b(?![,;:]).*");
  private static final Pattern REMARK =
      Pattern.compile("[\\s\\p{Z},;\"]*((#(?!\\d+\\.)|//|['‘’]).*)?");
  private static final Pattern LINK =
      Pattern.compile("\\s*(?i:https?://\\S*|\\S*#\\d+\\.\\S*|\\d+\\.[a-z][a-z0-9-]*\\.\\S*)\\s*");

  private final BufferedInputStream bytes;
  private final BufferedReader lines;
  private final @Nullable String genre;
  private int number;
  private boolean foundAny;
  private boolean ended;

  /**
   * Reads from the stream, which the caller closes.
   *
   * @param genre the genre of grids that do not say theirs; null to go by their looks
   */
  public PuzzleReader(InputStream in, @Nullable String genre) throws IOException {
    this.genre = genre;
    bytes = new BufferedInputStream(in);
    bytes.mark(LOOK_AHEAD);
    Charset charset = charsetOf(bytes.read(), bytes.read());
    bytes.reset();
    lines = new BufferedReader(new InputStreamReader(bytes, charset));
  }

  /** Lists are ASCII, so only UTF-16 needs telling apart: by its mark, or by a zero byte. */
  private static Charset charsetOf(int first, int second) {
    if (first == 0xFE || first == 0) {
      return UTF_16BE;
    }
    return first == 0xFF || second == 0 ? UTF_16LE : UTF_8;
  }

  /** Whether the text is an address or a link's fragment, rather than a file's name or a grid. */
  public static boolean isLink(String text) {
    return LINK.matcher(text).matches();
  }

  /** The next puzzle or bad line; empty at the end. An input without any gives one fault. */
  public Optional<Entry> next() throws IOException {
    while (!ended) {
      String line = lines.readLine();
      ended = line == null;
      if (line == null) {
        return foundAny ? Optional.empty() : Optional.of(nothingFound());
      }
      number++;
      Optional<Entry> entry = read(line.replace("\uFEFF", ""));
      if (entry.isPresent()) {
        foundAny = true;
        return entry;
      }
    }
    return Optional.empty();
  }

  private Optional<Entry> read(String line) throws IOException {
    if (!foundAny && MODEL.matcher(line).matches()) {
      ended = true;
      bytes.reset();
      return Optional.of(new Entry.ModelFile(Source.decode(bytes.readAllBytes())));
    }
    if (REMARK.matcher(line).matches()) {
      return Optional.empty();
    }
    if (isLink(line)) {
      return Optional.of(readLink(line));
    }
    Optional<Entry> grid = SudokuLine.find(number, line).map(found -> readGrid(found, line));
    // Words above the first puzzle are a title. Further down, they are a puzzle gone wrong.
    return grid.isPresent() || !foundAny
        ? grid
        : Optional.of(new Entry.Fault(number, 1, "This line holds no Sudoku and no link", line));
  }

  private Entry readLink(String line) {
    try {
      return new Entry.Converted(number, Source.of(Link.parse(line).text()));
    } catch (FormatException e) {
      return new Entry.Fault(number, 1, String.valueOf(e.getMessage()), line);
    }
  }

  private Entry readGrid(SudokuLine grid, String line) {
    if (genre == null || genre.equals(SudokuLine.GENRE)) {
      return grid.read();
    }
    String message =
        "Only a Sudoku can be given on one line; give a " + genre + " as a model or a link";
    return new Entry.Fault(number, 1, message, line);
  }

  private Entry nothingFound() {
    String expected = "a model that starts with Project, or a whole Sudoku or a link on each line";
    return new Entry.Fault(1, 1, "No puzzle found. Expected " + expected, "");
  }
}
