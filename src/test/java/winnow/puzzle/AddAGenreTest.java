package winnow.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import winnow.compile.Options;
import winnow.formats.SolutionText;
import winnow.puzzle.setting.Difficulty;
import winnow.puzzle.setting.Generator;
import winnow.puzzle.setting.Order;
import winnow.puzzle.setting.Recipe;
import winnow.testing.Manual;

/** Follows the manual's page. The counts come from listing every loop of the grid. */
class AddAGenreTest {
  private static final String PAGE = "adding-a-genre";

  @Test
  void theTwoDiscsLeaveOneLoop() {
    String text = Solving.withClue(Solving.withClue(Manual.block(PAGE, "np"), 3, 1, 1), 3, 4, 2);

    assertThat(Solving.solutions(text))
        .map(solution -> SolutionText.grid(solution, "").orElseThrow())
        .containsExactly(
            Solving.lines(
                "2---.---1---.",
                "|           |",
                ".   .   .---.",
                "|       |",
                ".   .   .   .",
                "|       |",
                ".---.---2   ."));
  }

  @Test
  void itsThreeFilesMakeAGenreThatGenerates(@TempDir Path puzzles) throws IOException {
    Path folder = Files.createDirectory(puzzles.resolve("masyu"));
    Files.writeString(folder.resolve("masyu.np"), Manual.block(PAGE, "np"));
    Files.writeString(folder.resolve("genre.properties"), Manual.block(PAGE, "properties"));
    Files.writeString(folder.resolve("empty.txt"), Manual.block(PAGE, "text"));

    Genre masyu = new Catalogue(ResourceFolder.at(puzzles.toUri().toURL())).genres().get(0);
    Generator generator =
        new Generator(
            Recipe.of(masyu).orElseThrow(), new Order(6, Difficulty.EASY, false, 1), Options.DEFAULT);
    generator.runUntil(() -> false);

    assertThat(masyu.grid(masyu.examples().get(0).text())).isPresent();
    assertThat(Solving.solutions(masyu.emptyGrid(List.of(4, 4)))).hasSize(213);
    assertThat(Solving.solutions(generator.made().orElseThrow().text(), 2)).hasSize(1);
  }
}
