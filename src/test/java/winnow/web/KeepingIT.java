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

  /** Waits until the page has loaded itself again and holds these clues in its first row. */
  private static void awaitRecovery(Visitor visitor, String firstRow) {
    Page page = visitor.page();
    page.waitForFunction("() => !window.beforeTheFault && document.querySelector('winnow-app')");
    page.waitForCondition(() -> visitor.text().contains(firstRow));
  }

  @Test
  void historyAndReloadKeepEveryEdit() {
    Visitor visitor = visit("/sudoku");
    Page page = visitor.page();
    write(visitor, 1, 3, 4);
    write(visitor, 1, 5, 5);
    visitor.choose("Genre", "Hitori");
    assertThat(page).hasURL(site() + "/hitori");
    page.navigate(SMALL_HITORI);
    assertThat(visitor.cells()).hasCount(6);

    page.goBack();
    assertThat(visitor.cells()).hasCount(225);
    page.goBack();
    assertThat(visitor.cells()).hasCount(81);
    assertClue(visitor, 1, 5, 5);
    page.goForward();
    page.goForward();
    assertThat(visitor.cells()).hasCount(6);
    assertThat(page).hasURL(site() + SMALL_HITORI);

    page.locator(".cm-content").click();
    page.keyboard().press("ControlOrMeta+End");
    page.keyboard().insertText("oops");
    String broken = visitor.text();
    page.reload();
    assertThat(visitor.warning()).containsText("This is the last good board.");
    assertEquals(broken, visitor.text());
    assertThat(visitor.cells()).hasCount(6);
  }

  @Test
  void pastingOverTheWholeModelLeavesTheEarlierWorkAsItWas() {
    Visitor visitor = visit("/sudoku");
    write(visitor, 1, 3, 4);
    String earlier = visitor.text();
    visitor.paste("Project Coin Module M Var up As Boolean");
    assertThat(visitor.caption()).hasText("1 unknown");

    Locator works = recent(visitor);
    assertThat(works).containsText(new String[] {"Coin", "28 clues"});
    works.last().click();
    assertClue(visitor, 1, 3, 4);
    assertEquals(earlier, visitor.text());
  }

  @Test
  void onAPhoneTwoTabsKeepTheirOwnWorkAndRecentBringsItBack() {
    Visitor first = visit("/sudoku", phone());
    write(first, 1, 3, 4);
    Visitor second = secondTab(first, "/sudoku");
    assertNoClue(second, 1, 3);
    saying(recent(second), "edited").click();
    assertClue(second, 1, 3, 4);

    write(second, 1, 5, 5);
    first.page().bringToFront();
    write(first, 1, 6, 2);

    assertNoClue(first, 1, 5);
    Locator works = recent(first);
    assertThat(works).containsText(new String[] {"29 clues", "29 clues", "27 clues"});
    works.nth(1).click();
    assertClue(first, 1, 5, 5);
    assertNoClue(first, 1, 6);

    recent(first);
    first.press("Remove Sudoku 9×9, 29 clues");
    assertThat(works).hasCount(3);
    first.press("Remove for good");
    assertThat(works).hasCount(2);
  }

  @Test
  void cluesEnteredOfflineOutliveTheConnectionTheSessionAndTheServer() {
    Page page = newPage(desktop());
    Visitor visitor = new Visitor(page);
    Line line = new Line(page);
    int port;
    try (WebServer server = WebServer.start("127.0.0.1", 0)) {
      port = server.port();
      page.navigate("http://127.0.0.1:" + port + "/sudoku");
      visitor.awaitBoard();

      line.cut();
      enter(visitor, 1, 3, 4);
      line.mend();
      page.waitForCondition(() -> visitor.text().contains("{8,3,4, 6,0,0,"));

      line.cut();
      enter(visitor, 1, 5, 5);
      page.context().clearCookies();
      page.evaluate("() => window.beforeTheFault = true");
      line.mend();
      awaitRecovery(visitor, "{8,3,4, 6,5,0,");
    }
    enter(visitor, 1, 6, 2);
    page.evaluate("() => window.beforeTheFault = true");

    try (WebServer restarted = WebServer.start("127.0.0.1", port)) {
      assertEquals(port, restarted.port());
      awaitRecovery(visitor, "{8,3,4, 6,5,2,");
      visitor.press("Finish");
      assertThat(visitor.status()).containsText("1 solution");
      page.close();
    }
  }

  @Test
  void aClueOutlivesAConnectionLostWhileTheFirstPuzzleOpens() {
    Page page = newPage(desktop());
    Visitor visitor = new Visitor(page);
    Line line = new Line(page);
    line.diesAfterBoard = true;
    page.navigate("/sudoku");
    assertThat(visitor.cells().first()).isVisible();
    line.cut();
    enter(visitor, 1, 3, 4);
    line.mend();
    page.waitForCondition(() -> visitor.text().contains("{8,3,4, 6,0,0,"));
    assertThat(visitor.cell(1, 3)).hasAttribute("aria-label", "r1c3, clue 4");
  }

  /** A page's connection. Going offline alone would leave its WebSocket open. */
  private static final class Line {
    private final Page page;
    private final List<WebSocketRoute> sockets = new ArrayList<>();
    private boolean isCut;

    /** Until it is cut, the line then loses all that follows the first board. */
    boolean diesAfterBoard;

    private boolean boardPassed;

    Line(Page page) {
      this.page = page;
      page.routeWebSocket(Pattern.compile("v-r=push"), this::connect);
    }

    private void connect(WebSocketRoute socket) {
      if (isCut) {
        socket.close();
      } else {
        sockets.add(socket);
        socket.connectToServer().onMessage(frame -> pass(frame.text(), socket));
      }
    }

    private void pass(String message, WebSocketRoute socket) {
      if (!diesAfterBoard || !boardPassed) {
        socket.send(message);
      }
      boardPassed |= message.contains("\"sheet\"");
    }

    void cut() {
      diesAfterBoard = false;
      isCut = true;
      page.context().setOffline(true);
      sockets.forEach(WebSocketRoute::close);
      sockets.clear();
    }

    void mend() {
      isCut = false;
      page.context().setOffline(false);
    }
  }

  @Test
  void storageOfVersionOneOpensAndStorageThatFailsIsReported() throws IOException {
    Visitor visitor = visit("/hitori");
    Page page = visitor.page();
    try (InputStream in = KeepingIT.class.getResourceAsStream("storage-version-1.json")) {
      String stored = new String(in.readAllBytes(), UTF_8);
      page.evaluate("json => Object.assign(localStorage, JSON.parse(json))", stored);
    }

    Locator works = recent(visitor);
    assertThat(works).hasCount(3);
    saying(works, "has mistakes").click();
    page.waitForCondition(() -> visitor.text().equals("Project Coin\nModule M\nVar up As"));
    assertThat(visitor.button("Edit")).hasAttribute("aria-pressed", "true");
    saying(recent(visitor), "Pair 2×1").click();
    page.waitForCondition(() -> visitor.text().contains("1, {0, 2}"));

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full'); }; }");
    write(visitor, 1, 1, 1);
    assertThat(visitor.warning()).containsText("cannot store your work");
  }
}
