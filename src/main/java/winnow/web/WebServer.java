package winnow.web;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.web.servlet.context.ServletWebServerApplicationContext;

/** A running server. Its threads keep the program alive until it is closed. */
public final class WebServer implements AutoCloseable {
  private final ServletWebServerApplicationContext context;

  private WebServer(ServletWebServerApplicationContext context) {
    this.context = context;
  }

  /** Returns once the page is being served. Port 0 means any free port. */
  public static WebServer start(String host, int port) {
    return new WebServer(
        (ServletWebServerApplicationContext)
            SpringApplication.run(
                Application.class, "--server.address=" + host, "--server.port=" + port));
  }

  public int port() {
    return context.getWebServer().getPort();
  }

  @Override
  public void close() {
    context.close();
  }
}
