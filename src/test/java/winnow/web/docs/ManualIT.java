package winnow.web.docs;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import org.junit.jupiter.api.Test;
import winnow.web.BrowserTest;
import winnow.web.Visitor;

class ManualIT extends BrowserTest {
  @Test
  void aModelOfTheTutorialOpensInTheEditorAndRuns() {
    Page manual = newPage(desktop());
    manual.navigate("/docs/tutorial");
    Visitor visitor =
        new Visitor(
            manual.waitForPopup(() -> manual.getByText("Open in the editor").first().click()));
    assertThat(visitor.page().locator(".cm-content")).containsText("Con Ordered As a < b");
    visitor.press("Finish");
    assertThat(visitor.status()).containsText("6 solutions");
  }

  @Test
  void thePagesLinkToEachOtherAndFitAPhone() {
    Page manual = newPage(phone());
    manual.navigate("/docs/tutorial");
    new Visitor(manual).named(AriaRole.LINK, "language reference").click();
    assertThat(manual).hasTitle("The NP language · Winnow");
    assertThat(manual.locator("pre span").first()).hasText("Project");
    assertThat(manual.locator("html")).hasJSProperty("scrollWidth", 390);
  }
}
