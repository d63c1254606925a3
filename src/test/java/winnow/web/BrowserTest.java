package winnow.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/**
 * The base of the tests in a real browser. They share one server and one Chromium; each visit has a
 * browser context of its own. An uncaught error in the page, or a breach of its policy, fails the
 * test.
 */
public abstract class BrowserTest {
  /** In milliseconds. Generous, since it only bounds the wait for something that is wrong. */
  private static final double PATIENCE = Integer.getInteger("winnow.patience", 30) * 1000.0;

  private static final class Running {
    static final WebServer SERVER = WebServer.start("127.0.0.1", 0);
    static final Playwright PLAYWRIGHT = Chromium.playwright();
    static final Browser BROWSER = Chromium.launch(PLAYWRIGHT);

    static {
      PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE);
      Runtime.getRuntime().addShutdownHook(new Thread(PLAYWRIGHT::close));
    }
  }

  private final List<BrowserContext> contexts = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();

  /** What the content security policy kept a page from doing. */
  protected final List<String> blockedByPolicy = new ArrayList<>();

  protected static Browser.NewContextOptions desktop() {
    return new Browser.NewContextOptions().setViewportSize(1280, 800);
  }

  protected static Browser.NewContextOptions phone() {
    return new Browser.NewContextOptions()
        .setViewportSize(390, 844)
        .setDeviceScaleFactor(2)
        .setIsMobile(true)
        .setHasTouch(true);
  }

  protected static String site() {
    return "http://127.0.0.1:" + Running.SERVER.port();
  }

  /** Opens a path or a whole link on a desktop, and waits for its board. */
  protected Visitor visit(String address) {
    return visit(address, desktop());
  }

  protected Visitor visit(String address, Browser.NewContextOptions device) {
    Page page = newPage(device);
    page.navigate(address);
    Visitor visitor = new Visitor(page);
    visitor.awaitBoard();
    return visitor;
  }

  /** A blank tab in a fresh context, whose paths lead to the server. */
  protected Page newPage(Browser.NewContextOptions device) {
    BrowserContext context = Running.BROWSER.newContext(device.setBaseURL(site()));
    contexts.add(context);
    context.setDefaultTimeout(PATIENCE);
    context.grantPermissions(List.of("clipboard-read", "clipboard-write"));
    Page page = context.newPage();
    page.onPageError(errors::add);
    page.onConsoleMessage(
        message -> {
          if (message.text().contains("Content Security Policy")) {
            blockedByPolicy.add(message.text());
          }
        });
    return page;
  }

  @AfterEach
  void leave() {
    contexts.forEach(BrowserContext::close);
    assertThat(errors).as("uncaught errors in the page").isEmpty();
    assertThat(blockedByPolicy).isEmpty();
  }
}
