package winnow.web;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;
import com.vaadin.flow.shared.ui.Transport;
import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The root of the server, and the head of every page. */
@SpringBootApplication(proxyBeanMethods = false)
@Push(transport = Transport.WEBSOCKET)
public class Application implements AppShellConfigurator {
  private static final long serialVersionUID = 1L;

  /**
   * The page makes its own history entries, on which Vaadin's router would reload it. Only a
   * listener that is added before the router's can keep them from it.
   */
  private static final String OWN_HISTORY =
      """
      addEventListener("popstate", (event) => {
        event.stopImmediatePropagation();
        dispatchEvent(new Event("winnow-history"));
      });
      """;

  @Override
  public void configurePage(AppShellSettings settings) {
    settings.addInlineWithContents(OWN_HISTORY, Inline.Wrapping.JAVASCRIPT);
    settings.setPageTitle("Winnow");
    settings.setViewport("width=device-width, initial-scale=1, viewport-fit=cover");
    settings.addMetaTag("description", "Watch a constraint solver think.");
    settings.addLink("icon", "assets/logo.svg");
    settings.addLink("stylesheet", "assets/winnow.nocache.css");
  }
}
