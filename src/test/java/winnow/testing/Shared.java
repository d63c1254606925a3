package winnow.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Other people's puzzles and listings, which tests read from a folder outside the project. */
public final class Shared {
  private static final Path FOLDER = Path.of(System.getProperty("winnow.shared", "../shared"));

  private Shared() {}

  /** The file's path. Skips the calling test, and says so, when the file is absent. */
  public static Path path(String name) {
    Path file = FOLDER.resolve(name);
    boolean present = Files.exists(file);
    String message = "SKIPPED: " + file + " is absent; set -Dwinnow.shared to its folder";
    if (!present) {
      System.err.println(message);
    }
    assumeTrue(present, message);
    return file;
  }

  public static String text(String name) {
    try {
      return Files.readString(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<String> lines(String name) {
    return text(name).lines().toList();
  }
}
