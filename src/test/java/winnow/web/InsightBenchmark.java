package winnow.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

/** Prints how smoothly the log and the tree move in a run of a million events. */
class InsightBenchmark extends BrowserTest {
  private static final int FRAMES = 240;

  private static final String SCROLL = "element.scrollTop -= 200";
  private static final String ZOOM =
      """
      const { x, y, width, height } = element.getBoundingClientRect();
      element.dispatchEvent(new WheelEvent("wheel", {
        deltaY: frame < 120 ? -25 : 25, clientX: x + width / 2, clientY: y + height * 0.9 }))""";

  @Test
  void measure() {
    Visitor visitor = visit("/sudoku");
    visitor.paste(InsightIT.COINS);
    assertThat(visitor.page().getByText("Coin(18).heads")).isVisible();
    visitor.press("Finish");
    assertThat(visitor.status()).hasText("262,144 solutions");
    System.out.println("| Panel | Frames a second | Script a frame |\n|---|---|---|");

    visitor.openTab("Log");
    Locator log = visitor.page().locator("winnow-log .lines");
    assertThat(log).containsText("Finished");
    animate("Scrolling a log of a million events", log, SCROLL);

    visitor.openTab("Tree");
    assertThat(visitor.page().locator("winnow-tree .caption")).containsText("The first 250,000");
    animate("Zooming a tree of 250,000 nodes", visitor.page().locator("winnow-tree canvas"), ZOOM);
  }

  private static void animate(String name, Locator element, String move) {
    CDPSession browser = element.page().context().newCDPSession(element.page());
    browser.send("Performance.enable");
    double scriptBefore = scriptSeconds(browser);
    long start = System.nanoTime();
    element.evaluate(
        """
        async element => {
          for (let frame = 0; frame < %d; frame++) {
            %s;
            await new Promise(requestAnimationFrame);
          }
        }"""
            .formatted(FRAMES, move));
    double seconds = (System.nanoTime() - start) / 1e9;
    double script = scriptSeconds(browser) - scriptBefore;
    System.out.printf("| %s | %.0f | %.1f ms |%n", name, FRAMES / seconds, 1000 * script / FRAMES);
    browser.detach();
  }

  private static double scriptSeconds(CDPSession browser) {
    return browser.send("Performance.getMetrics").getAsJsonArray("metrics").asList().stream()
        .map(metric -> metric.getAsJsonObject())
        .filter(metric -> metric.get("name").getAsString().equals("ScriptDuration"))
        .mapToDouble(metric -> metric.get("value").getAsDouble())
        .sum();
  }
}
