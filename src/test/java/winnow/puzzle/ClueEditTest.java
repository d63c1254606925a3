package winnow.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static winnow.puzzle.Solving.HITORI;
import static winnow.puzzle.Solving.SUDOKU;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import winnow.testing.Shared;

class ClueEditTest {
  private static String edit(String text, int column, int row, long value) {
    return Puzzle.of(text).editClue(column, row, value).orElseThrow().applyTo(text);
  }

  private static String editRows(String rows, int column, int row, long value) {
    String head = HITORI.rules() + "Data $InFile\nRow(numbers)\n";
    return edit(head + rows + "\nEnd\n", column, row, value)
        .replace(head, "")
        .replace("\nEnd\n", "");
  }

  @Test
  void columnsAlignedOnTheRightStayAligned() {
    String rows = "1, { 9, 12,  3} ' top 10\n2, {11,  4, 15} ' bottom";

    assertThat(editRows(rows, 2, 1, 7))
        .isEqualTo("1, { 9,  7,  3} ' top 10\n2, {11,  4, 15} ' bottom");
    assertThat(editRows(rows, 1, 1, 10))
        .isEqualTo("1, {10, 12,  3} ' top 10\n2, {11,  4, 15} ' bottom");
  }

  @Test
  void columnsAlignedOnTheLeftStayAligned() {
    String rows = "1, {9,  12, 3}\n2, {11, 4,  15}";

    assertThat(editRows(rows, 2, 1, 7)).isEqualTo("1, {9,  7,  3}\n2, {11, 4,  15}");
    assertThat(editRows(rows, 2, 2, 14)).isEqualTo("1, {9,  12, 3}\n2, {11, 14, 15}");
  }

  @Test
  void freelySpacedNumbersAreJustReplaced() {
    String rows = "1, { 9, 12, 3 }\n2, { 11, 14, 15 }";

    assertThat(editRows(rows, 2, 1, 7)).isEqualTo("1, { 9, 7, 3 }\n2, { 11, 14, 15 }");
    assertThat(editRows(rows, 3, 1, 10)).isEqualTo("1, { 9, 12, 10 }\n2, { 11, 14, 15 }");
  }

  @Test
  void thereIsNothingToEditOffTheBoard() {
    assertThat(Puzzle.of(Solving.hitori("12")).editClue(3, 1, 1)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"sudoku.np", "hitori.np"})
  void anEditToAReferenceListingChangesThatClueAlone(String file) {
    Puzzle before = Puzzle.of(Shared.text("reference/" + file));
    String text = before.source().text();
    Long old = before.board().grid().cells().get(1).clue();

    String edited = edit(text, 2, 1, 4);

    assertThat(Puzzle.of(edited).board().grid().cells().get(1).clue()).isEqualTo(4);
    assertThat(edit(edited, 2, 1, old)).isEqualTo(text);
  }

  @Test
  void aGridThatIsClickedInStillPacksIntoAShortLink() {
    assertEditsKeepItPacked(SUDOKU, List.of(4, 3));
    assertEditsKeepItPacked(HITORI, List.of(12, 1));
    assertEditsKeepItPacked(HITORI, List.of(1, 12));
    assertEditsKeepItPacked(HITORI, List.of(11, 2));
  }

  private static void assertEditsKeepItPacked(Genre genre, List<Integer> size) {
    Random random = new Random(3);
    String text = genre.emptyGrid(size);
    Grid grid = Puzzle.of(text).board().grid();
    for (int click = 0; click < 40; click++) {
      int cell = random.nextInt(Math.min(grid.cells().size(), 14));
      long value = random.nextBoolean() ? grid.largestClue() : random.nextInt(10);
      text = edit(text, cell % grid.columns() + 1, cell / grid.columns() + 1, value);

      assertThat(genre.grid(text).map(data -> data.clues().get(cell))).as(text).contains(value);
    }
  }
}
