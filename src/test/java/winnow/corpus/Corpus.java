package winnow.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import winnow.testing.Shared;

/**
 * The public puzzles of each genre: one file {@code NAME.jsonl} for each, with a puzzle on a line.
 * Their folder is {@code winnow.corpus}, or else {@code corpus} in the {@link Shared} folder.
 */
public final class Corpus {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<Translation> TRANSLATIONS =
      Stream.of(DigitGenres.ALL, ShadeGenres.ALL).flatMap(List::stream).toList();

  private Corpus() {}

  /** The files' names, without {@code .jsonl}. */
  public static List<String> files() {
    return TRANSLATIONS.stream().map(Translation::file).toList();
  }

  /** Skips the calling test if no folder is named and the shared one is absent. */
  public static Path path(String file) {
    String folder = System.getProperty("winnow.corpus", "");
    String name = file + ".jsonl";
    return folder.isEmpty() ? Shared.path("corpus/" + name) : Path.of(folder, name);
  }

  /** The puzzles of one of the {@link #files}, in its order. */
  public static List<Published> read(String file) {
    Translation translation =
        TRANSLATIONS.stream()
            .filter(each -> each.file().equals(file))
            .findAny()
            .orElseThrow(() -> new IllegalArgumentException(file + " is none of " + files()));
    try {
      List<Published> puzzles = new ArrayList<>();
      for (String line : Files.readAllLines(path(file))) {
        JsonNode record = JSON.readTree(line);
        puzzles.add(new Published(translation, record));
      }
      return puzzles;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
