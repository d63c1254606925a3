package winnow.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.google.gson.JsonElement;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How fast the page is, on loopback: {@code mvn test -Pbenchmark -Dtest=PageBenchmark}. */
class PageBenchmark extends BrowserTest {
  private static final int REPEATS = 15;
  private static final int MILLISECONDS = 6000;

  /** Milliseconds from a click on a button until the painter has changed a cell for an event. */
  private static final String FIRST_CHANGE =
      """
      ([button, grid, slider]) => new Promise(done => {
        const start = performance.now();
        const watcher = new MutationObserver(() => {
          if (slider.value === "0") return;
          watcher.disconnect();
          done(performance.now() - start);
        });
        watcher.observe(grid, { subtree: true, attributeFilter: ["aria-label"] });
        button.click();
      })""";

  private static final String COUNT_FRAMES =
      """
      duration => new Promise(done => {
        const start = performance.now();
        let frames = 0;
        const tick = () => {
          frames++;
          const elapsed = performance.now() - start;
          if (elapsed < duration) requestAnimationFrame(tick);
          else done({ frames, elapsed });
        };
        requestAnimationFrame(tick);
      })""";

  @Test
  void runToFirstChange() {
    Visitor visitor = visit("/hitori");
    List<Double> times = new ArrayList<>();
    for (int i = 0; i < REPEATS; i++) {
      var parts =
          List.of(visitor.button("Run"), visitor.named(AriaRole.GRID, "Board"), visitor.timeline());
      Object time =
          visitor
              .page()
              .evaluate(FIRST_CHANGE, parts.stream().map(Locator::elementHandle).toList());
      times.add(((Number) time).doubleValue());
      // A change of level starts afresh.
      visitor.choose("Level", "basic");
      visitor.choose("Level", "strong");
      assertThat(visitor.status()).hasText("Ready");
    }
    double first = times.get(0);
    times.sort(null);
    System.out.printf(
        "Run to first change: median %.0f ms, worst %.0f ms, first %.0f ms%n",
        times.get(REPEATS / 2), times.get(REPEATS - 1), first);
  }

  @Test
  void framesASecond() {
    measure("Reference Hitori, default speed", visit("/hitori"), "Run");
    measure("Empty 25x25 Sudoku, default speed", emptySudoku(5), "Run");
    Visitor fast = emptySudoku(5);
    Locator speed = fast.named(AriaRole.SLIDER, "Speed");
    while (!"1000/s".equals(speed.getAttribute("aria-valuetext"))) {
      String before = speed.getAttribute("aria-valuetext");
      speed.press("ArrowRight");
      assertThat(speed).not().hasAttribute("aria-valuetext", before);
    }
    measure("Empty 25x25 Sudoku, 1,000 events/s", fast, "Run");
    measure("Empty 25x25 Sudoku, flat out", emptySudoku(5), "Finish");
    measure("Empty 9x9 Sudoku, flat out", emptySudoku(3), "Finish");
  }

  private Visitor emptySudoku(int box) {
    Visitor visitor = visit("/sudoku");
    visitor.newGrid(box, box);
    return visitor;
  }

  private static void measure(String name, Visitor visitor, String button) {
    CDPSession browser = visitor.page().context().newCDPSession(visitor.page());
    browser.send("Performance.enable");
    visitor.press(button);
    assertThat(visitor.timeline()).not().hasValue("0");
    double before = scriptSeconds(browser);
    Map<?, ?> counted = (Map<?, ?>) visitor.page().evaluate(COUNT_FRAMES, MILLISECONDS);
    double script = scriptSeconds(browser) - before;
    double frames = ((Number) counted.get("frames")).doubleValue();
    double elapsed = ((Number) counted.get("elapsed")).doubleValue();
    assertThat(visitor.status()).containsText("Searching");
    System.out.printf(
        "%s: %.0f frames/s, %.1f ms of script a frame%n",
        name, 1000 * frames / elapsed, 1000 * script / frames);
    visitor.press("Stop");
    visitor.page().close();
  }

  private static double scriptSeconds(CDPSession browser) {
    return browser.send("Performance.getMetrics").getAsJsonArray("metrics").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(metric -> metric.get("name").getAsString().equals("ScriptDuration"))
        .findAny()
        .orElseThrow()
        .get("value")
        .getAsDouble();
  }
}
