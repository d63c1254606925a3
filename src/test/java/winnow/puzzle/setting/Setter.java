package winnow.puzzle.setting;

import java.time.Duration;
import winnow.compile.Options;
import winnow.puzzle.Genre;
import winnow.puzzle.Puzzle;

/** Runs the package's tasks to their end, with no time limit. */
final class Setter {
  private Setter() {}

  static Assessment assessment(Puzzle puzzle) {
    return new Assessment(puzzle, Options.DEFAULT, stage -> Duration.ofHours(1));
  }

  static Verdict verdict(Puzzle puzzle) {
    Assessment assessment = assessment(puzzle);
    assessment.runUntil(() -> false);
    return assessment.verdict();
  }

  static Rating rating(String text) {
    Rater rater = new Rater(Puzzle.of(text));
    rater.runUntil(() -> false);
    return rater.rating().orElseThrow();
  }

  static Generator.Made generate(Genre genre, Order order) {
    Generator generator = new Generator(Recipe.of(genre).orElseThrow(), order, Options.DEFAULT);
    generator.runUntil(() -> false);
    return generator.made().orElseThrow(() -> new AssertionError(generator.apology()));
  }
}
