package winnow.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Each genre is clicked in from an empty grid, proved unique by the solver, and solved by hand. */
class GenresIT extends BrowserTest {
  private record Case(String genre, List<Integer> size, Consumer<Hand> set, Consumer<Hand> play) {}

  private static final List<Case> CASES =
      List.of(
          new Case(
              "Sudoku",
              List.of(2, 2),
              hand -> hand.typeRows("1.3./.4.2/2..3/..2."),
              hand -> hand.typeRows(".2.4/3.1./.14./43.1")),
          new Case(
              "Hitori",
              List.of(3, 3),
              hand -> hand.typeRows("111/231/222"),
              hand -> hand.click(11, 13, 31, 33)),
          new Case(
              "Jigsaw Sudoku",
              List.of(3),
              hand -> {
                hand.drag(12, 11, 21);
                hand.drag(13, 23);
                hand.drag(23, 22);
                hand.drag(31, 33);
                hand.press("Numbers");
                hand.enter(11, "1");
                hand.enter(12, "2");
              },
              hand -> hand.typeRows("..3/312/231")),
          new Case(
              "Killer Sudoku",
              List.of(2, 2),
              hand -> {
                cage(hand, "3", 11, 12);
                cage(hand, "4", 13, 23);
                cage(hand, "6", 24, 14);
                cage(hand, "5", 21, 31);
                cage(hand, "5", 32, 33);
                cage(hand, "7", 41, 42);
                hand.press("Numbers");
                hand.enter(11, "1");
              },
              hand -> hand.typeRows(".234/3412/2143/4321")),
          new Case(
              "Futoshiki",
              List.of(3),
              hand -> {
                hand.clickAt(11, 0.98, 0.5);
                hand.clickAt(13, 0.02, 0.5);
                hand.clickAt(21, 0.5, 0.98);
                hand.clickAt(21, 0.5, 0.98);
                hand.enter(33, "1");
              },
              hand -> hand.typeRows("123/312/23.")),
          new Case(
              "KenKen",
              List.of(3),
              hand -> {
                cage(hand, "3+", 11, 12);
                cage(hand, "6*", 13, 23);
                cage(hand, "1-", 21, 31);
                cage(hand, "1", 22);
                hand.drag(32, 33);
                hand.press("3", "Divided by");
              },
              hand -> hand.typeRows("123/312/231")),
          new Case(
              "Kakuro",
              List.of(3, 2),
              hand -> {
                hand.drag(22, 32);
                assertThat(hand.visitor().cellsThatSay("wall")).hasCount(8);
                hand.press("Numbers");
                sum(hand, 13, false, "4");
                sum(hand, 14, false, "11");
                sum(hand, 22, true, "3");
                sum(hand, 32, true, "12");
              },
              hand -> hand.typeRows("/..12/..39")),
          new Case(
              "Skyscrapers",
              List.of(3),
              hand -> {
                outside(hand, "left of row 1", "3");
                outside(hand, "above column 3", "1");
                outside(hand, "below column 1", "2");
                outside(hand, "right of row 3", "2");
              },
              hand -> hand.typeRows("123/312/231")),
          new Case(
              "Binairo",
              List.of(4, 4),
              hand -> hand.click(11, 11, 12, 12, 23, 23, 24, 24, 32, 34),
              hand -> {
                hand.click(31, 33, 42, 44, 41, 41);
                hand.press("White");
                hand.drag(13, 14);
                hand.drag(21, 22);
                hand.click(43);
              }),
          new Case(
              "Akari",
              List.of(3, 3),
              hand -> {
                hand.click(11);
                hand.enter(22, "4");
              },
              hand -> hand.click(12, 21, 23, 32)),
          new Case(
              "Star Battle",
              List.of(4, 1),
              hand -> {
                hand.drag(11, 12);
                hand.drag(13, 14, 24);
                hand.drag(23, 21, 41);
                hand.drag(42, 32, 34, 44, 43);
              },
              hand -> hand.click(12, 24, 31, 43)),
          new Case("Kurodoko", List.of(3, 3), hand -> hand.typeRows("54"), hand -> hand.click(32)),
          new Case(
              "Nurikabe",
              List.of(3, 3),
              hand -> hand.enter(22, "1"),
              hand -> hand.drag(11, 13, 33, 31, 21)),
          new Case(
              "Nonogram",
              List.of(3, 3),
              hand -> {
                outside(hand, "left of row 1", "1 1");
                outside(hand, "left of row 2", "3");
                outside(hand, "left of row 3", "1");
                for (int column = 1; column <= 3; column++) {
                  hand.outside("above column " + column).click();
                  hand.press("2");
                }
              },
              hand -> {
                hand.drag(11, 21, 23, 13);
                hand.click(32);
              }),
          new Case(
              "Slitherlink",
              List.of(2, 3),
              hand -> hand.typeRows("33/11/0."),
              hand -> {
                hand.dragAt(0, 0, 12, 11, 21, 22);
                hand.clickAt(12, 0.5, 0);
                hand.clickAt(12, 1, 0.5);
                hand.clickAt(12, 0.5, 1);
              }));

  private static void cage(Hand hand, String label, int... cells) {
    hand.drag(cells);
    hand.type(label);
  }

  private static void sum(Hand hand, int cell, boolean across, String sum) {
    hand.clickAt(cell, across ? 0.75 : 0.25, across ? 0.25 : 0.75);
    hand.type(sum);
  }

  private static void outside(Hand hand, String place, String numbers) {
    hand.outside(place).click();
    hand.type(numbers);
  }

  @TestFactory
  Stream<DynamicTest> everyGenreIsClickedInAndSolved() {
    Visitor visitor = visit("/slitherlink", desktop().setReducedMotion(ReducedMotion.REDUCE));
    return CASES.stream().map(each -> dynamicTest(each.genre(), () -> solve(visitor, each)));
  }

  private static void solve(Visitor visitor, Case puzzle) {
    Hand hand = new Hand(visitor);
    Locator rules = visitor.named(AriaRole.NOTE, "Rules");
    String before = rules.textContent();
    visitor.choose("Genre", puzzle.genre());
    assertThat(rules).not().hasText(before);
    visitor.press("Edit");
    visitor.newGrid(puzzle.size().stream().mapToInt(Integer::intValue).toArray());
    assertThat(visitor.cellsThatSay("region")).hasCount(0);

    puzzle.set().accept(hand);
    assertThat(visitor.status()).hasText("1 solution");
    visitor.press("Play");
    puzzle.play().accept(hand);
    assertThat(visitor.status()).containsText("Solved in");
  }
}
