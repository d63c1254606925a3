package winnow.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.WebSocketRoute;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import winnow.formats.Link;
import winnow.puzzle.Solving;

/** Nothing is lost: not by a reload, a fault, another tab or another puzzle. */
class KeepingIT extends BrowserTest {
  private static final String SMALL_HITORI =
      "/hitori#" + new Link(Solving.hitori("112", "231")).fragment();

  private static void enter(Visitor visitor, int row, int column, int clue) {
    visitor.cell(row, column).click();
    visitor.page().keyboard().press(String.valueOf(clue));
  }

  /** Enters a clue, and waits until the server has written it into the text. */
  private static void write(Visitor visitor, int row, int column, int clue) {
    String before = visitor.page().url();
    enter(visitor, row, column, clue);
    assertThat(visitor.page()).not().hasURL(before);
  }

  private static void assertClue(Visitor visitor, int row, int column, int clue) {
    assertThat(visitor.cell(row, column))
        .hasAttribute("aria-label", Pattern.compile("clue " + clue));
  }

  private static void assertNoClue(Visitor visitor, int row, int column) {
    assertThat(visitor.cell(row, column)).not().hasAttribute("aria-label", Pattern.compile("clue"));
  }

  private static Locator recent(Visitor visitor) {
    visitor.press("Recent puzzles");
    return visitor.named(AriaRole.DIALOG, "Recent puzzles").locator("button.work");
  }

  private static Locator saying(Locator works, String words) {
    return works.filter(new Locator.FilterOptions().setHasText(words));
  }

  private static Visitor secondTab(Visitor first, String address) {
    Visitor second = new Visitor(first.page().context().newPage());
    second.page().navigate(address);
    second.awaitBoard();
    return second;
  }

  @Test
  void aReloadKeepsEvenABrokenTextThatTheServerNeverSaw() {
    Visitor visitor = visit("/sudoku");
    write(visitor, 1, 3, 4);
    visitor.page().locator(".cm-content").click();
    visitor.page().keyboard().press("ControlOrMeta+End");
    visitor.page().keyboard().type("oops (");
    String typed = visitor.text();

    visitor.page().reload();

    assertThat(visitor.warning()).containsText("This is the last good board.");
    assertEquals(typed, visitor.text());
    assertClue(visitor, 1, 3, 4);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFreshAddressShowsTheReferenceGridAndRecentBringsTheWorkBack(boolean onPhone) {
    Visitor visitor = visit("/sudoku", onPhone ? phone() : desktop());
    write(visitor, 1, 3, 4);
    visitor.page().navigate(SMALL_HITORI);
    assertThat(visitor.cells()).hasCount(6);
    visitor.page().navigate("/sudoku");
    visitor.awaitBoard();
    assertNoClue(visitor, 1, 3);

    Locator works = recent(visitor);
    assertThat(works)
        .containsText(
            new String[] {"Sudoku 9×9, 27 clues", "Hitori 3×2, 6 clues", "Sudoku 9×9, 28 clues"});
    saying(works, "edited").click();

    assertClue(visitor, 1, 3, 4);
  }

  @Test
  void backAndForwardMoveBetweenPuzzlesAndKeepTheirEdits() {
    Visitor visitor = visit("/sudoku");
    write(visitor, 1, 3, 4);
    write(visitor, 1, 5, 5);
    visitor.choose("Genre", "Hitori");
    assertThat(visitor.page()).hasURL(site() + "/hitori");
    visitor.page().navigate(SMALL_HITORI);
    assertThat(visitor.cells()).hasCount(6);

    visitor.page().goBack();
    assertThat(visitor.cells()).hasCount(225);
    visitor.page().goBack();
    assertThat(visitor.cells()).hasCount(81);
    assertClue(visitor, 1, 5, 5);
    visitor.page().goForward();
    visitor.page().goForward();

    assertThat(visitor.cells()).hasCount(6);
    assertThat(visitor.page()).hasURL(site() + SMALL_HITORI);
  }

  @Test
  void twoTabsOnOnePuzzleBothKeepTheirWork() {
    Visitor first = visit("/sudoku");
    Visitor second = secondTab(first, "/sudoku");
    write(second, 1, 5, 5);
    first.page().bringToFront();
    write(first, 1, 3, 4);

    first.page().reload();

    assertClue(first, 1, 3, 4);
    assertNoClue(first, 1, 5);
    Locator works = recent(first);
    assertThat(saying(works, "edited")).hasCount(2);
    works.last().click();
    assertClue(first, 1, 5, 5);
  }

  @Test
  void removingEditedWorkTakesASecondPress() {
    Visitor visitor = visit("/sudoku");
    write(visitor, 1, 3, 4);
    visitor.choose("Genre", "Hitori");
    assertThat(visitor.cells()).hasCount(225);
    Locator works = recent(visitor);

    visitor.press("Remove Sudoku 9×9, 28 clues");
    assertThat(works).hasCount(2);
    visitor.press("Remove for good");

    assertThat(works).hasCount(1);
  }

  @Test
  void workEnteredWhileTheConnectionIsDownOutlivesTheSession() {
    Page page = newPage(desktop());
    List<WebSocketRoute> sockets = new ArrayList<>();
    boolean[] online = {true};
    page.routeWebSocket(
        Pattern.compile("v-r=push"),
        socket -> {
          if (online[0]) {
            sockets.add(socket);
            socket.connectToServer();
          } else {
            socket.close();
          }
        });
    page.navigate("/sudoku");
    Visitor visitor = new Visitor(page);
    visitor.awaitBoard();
    write(visitor, 1, 3, 4);

    online[0] = false;
    assertEquals(1, sockets.size());
    sockets.get(0).close(new WebSocketRoute.CloseOptions().setCode(4000));
    enter(visitor, 1, 5, 5);
    page.context().clearCookies();

    page.evaluate("() => window.beforeTheFault = true");
    online[0] = true;

    page.waitForFunction("() => !window.beforeTheFault && document.querySelector('winnow-app')");
    assertThat(page.locator(".cm-content")).isVisible();
    page.waitForCondition(() -> visitor.text().contains("{8,3,4, 6,5,0,"));
  }

  @Test
  void theWorkSurvivesARestartOfTheServer() {
    Visitor visitor;
    int port;
    try (WebServer first = WebServer.start("127.0.0.1", 0)) {
      port = first.port();
      visitor = visit("http://127.0.0.1:" + port + "/sudoku");
      write(visitor, 1, 3, 4);
    }
    enter(visitor, 1, 5, 5);
    Page page = visitor.page();
    page.evaluate("() => window.beforeTheFault = true");

    try (WebServer second = WebServer.start("127.0.0.1", port)) {
      assertEquals(port, second.port());
      page.waitForFunction("() => !window.beforeTheFault && document.querySelector('winnow-app')");
      page.waitForCondition(() -> visitor.text().contains("{8,3,4, 6,5,0,"));
      visitor.press("Finish");
      assertThat(visitor.status()).containsText("1 solution");
      page.close();
    }
  }

  @Test
  void workStoredInVersionOneOpensAndDamagedEntriesDoNoHarm() throws IOException {
    Visitor visitor = visit("/hitori");
    try (InputStream in = KeepingIT.class.getResourceAsStream("storage-version-1.json")) {
      visitor
          .page()
          .evaluate(
              "json => Object.assign(localStorage, JSON.parse(json))",
              new String(in.readAllBytes(), UTF_8));
    }

    Locator works = recent(visitor);
    assertThat(works).hasCount(3);
    saying(works, "Pair 2×1").click();
    assertClue(visitor, 1, 2, 2);
    saying(recent(visitor), "has mistakes").click();

    assertThat(visitor.warning()).containsText("1 mistake");
    assertEquals("Project Coin\nModule M\nVar up As", visitor.text());
  }

  @Test
  void aBrowserThatStoresNothingSaysSoAndStillWorks() {
    Page page = newPage(desktop());
    page.addInitScript("Storage.prototype.setItem = () => { throw new Error('Quota exceeded'); }");
    page.navigate("/sudoku");
    Visitor visitor = new Visitor(page);
    visitor.awaitBoard();

    write(visitor, 1, 3, 4);

    assertThat(visitor.warning()).containsText("cannot store your work");
    page.reload();
    assertClue(visitor, 1, 3, 4);
  }
}
