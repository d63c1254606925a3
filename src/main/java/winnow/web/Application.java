package winnow.web;

import com.vaadin.flow.component.page.AppShellConfigurator;
import com.vaadin.flow.component.page.Inline;
import com.vaadin.flow.component.page.Push;
import com.vaadin.flow.server.AppShellSettings;
import com.vaadin.flow.shared.ui.Transport;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import winnow.run.Pool;

/** What all visitors share, and the head of every page. */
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

  @Bean
  Pool pool() {
    return new Pool();
  }

  /** Threads for checking and compiling. They are not the runs', so a slow model stalls no run. */
  @Bean(destroyMethod = "shutdownNow")
  ExecutorService workers() {
    var threads = new CustomizableThreadFactory("winnow-page-");
    threads.setDaemon(true);
    return Executors.newCachedThreadPool(threads);
  }
}
