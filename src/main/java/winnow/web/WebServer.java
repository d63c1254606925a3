package winnow.web;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.boot.web.servlet.context.ServletWebServerApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import winnow.web.hosting.ServerLimits;

/** A running server. Its threads keep the program alive until it is closed. */
public final class WebServer implements AutoCloseable {
  /** A start that failed for a reason which one line explains. */
  public static final class CannotStart extends RuntimeException {
    private static final long serialVersionUID = 1L;

    CannotStart(String message, Throwable cause) {
      super(message, cause);
    }
  }

  private final ServletWebServerApplicationContext context;

  private WebServer(ServletWebServerApplicationContext context) {
    this.context = context;
  }

  /** Returns once the page is being served. Port 0 means any free port. */
  public static WebServer start(String host, int port) {
    return start(host, port, Map.of());
  }

  /** The same, with settings that overrule all others. */
  public static WebServer start(String host, int port, Map<String, String> settings) {
    Map<String, String> all = new HashMap<>(settings);
    all.put("server.address", host);
    all.put("server.port", String.valueOf(port));
    String[] arguments =
        all.entrySet().stream()
            .map(one -> "--" + one.getKey() + "=" + one.getValue())
            .toArray(String[]::new);
    try {
      ServerLimits.check(settings);
      return new WebServer(
          (ServletWebServerApplicationContext) SpringApplication.run(Application.class, arguments));
    } catch (RuntimeException failure) {
      throw explain(failure, host, port)
          .<RuntimeException>map(line -> new CannotStart(line, failure))
          .orElse(failure);
    }
  }

  /** The settings that put the metrics on a port of their own, on loopback. */
  public static Map<String, String> metricsOn(int port) {
    return Map.of(
        "management.server.port", String.valueOf(port),
        "management.server.address", "127.0.0.1",
        "management.endpoints.web.exposure.include", "health,metrics");
  }

  private static Optional<String> explain(Throwable failure, String host, int port) {
    String root = NestedExceptionUtils.getMostSpecificCause(failure).getMessage();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof PortInUseException busy) {
        return Optional.of("Port " + busy.getPort() + " is already in use. Choose another.");
      }
      if (cause instanceof java.net.BindException) {
        return Optional.of("Cannot listen on " + host + ":" + port + ": " + root);
      }
      if (cause instanceof BindException setting) {
        return Optional.of("Cannot use the setting " + setting.getName() + ": " + root);
      }
    }
    return Optional.empty();
  }

  public int port() {
    return context.getWebServer().getPort();
  }

  /** The path under which it serves, without the last slash. */
  public String prefix() {
    return context.getServletContext().getContextPath();
  }

  /** Empty unless the metrics have a port. */
  public Optional<Integer> metricsPort() {
    return Optional.ofNullable(
            context.getEnvironment().getProperty("local.management.port", Integer.class))
        .filter(other -> other != port());
  }

  @Override
  public void close() {
    context.close();
  }
}
