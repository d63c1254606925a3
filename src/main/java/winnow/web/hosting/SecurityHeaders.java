package winnow.web.hosting;

import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.communication.IndexHtmlResponse;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** The headers of every response, and the one relaxation that Vaadin's page needs. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class SecurityHeaders implements Filter, VaadinServiceInitListener {
  private static final long serialVersionUID = 1L;

  private static final String POLICY_HEADER = "Content-Security-Policy";

  /** Vaadin and CodeMirror add style elements, and the icons are data addresses. */
  private static final String POLICY =
      "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:;"
          + " font-src 'self' data:; connect-src 'self'; base-uri 'self'; form-action 'none';"
          + " frame-ancestors 'none'; script-src 'self'";

  private static final Map<String, String> HEADERS =
      Map.ofEntries(
          Map.entry(POLICY_HEADER, POLICY),
          Map.entry("X-Content-Type-Options", "nosniff"),
          Map.entry("X-Frame-Options", "DENY"),
          Map.entry("Referrer-Policy", "no-referrer"),
          Map.entry("Cross-Origin-Resource-Policy", "same-origin"),
          Map.entry("Cross-Origin-Opener-Policy", "same-origin"),
          Map.entry("Permissions-Policy", "camera=(), geolocation=(), microphone=(), payment=()"));

  @Override
  public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    HttpServletResponse http = (HttpServletResponse) response;
    HEADERS.forEach(http::setHeader);
    if (request.isSecure()) {
      http.setHeader("Strict-Transport-Security", "max-age=31536000");
    }
    chain.doFilter(request, response);
  }

  @Override
  public void serviceInit(ServiceInitEvent event) {
    event.addIndexHtmlRequestListener(SecurityHeaders::allowOwnScripts);
  }

  /** Vaadin starts from inline scripts, and calls the page through {@code new Function}. */
  private static void allowOwnScripts(IndexHtmlResponse page) {
    String nonce = UUID.randomUUID().toString();
    page.getDocument().getElementsByTag("script").attr("nonce", nonce);
    page.getVaadinResponse()
        .setHeader(POLICY_HEADER, POLICY + " 'nonce-" + nonce + "' 'unsafe-eval'");
  }
}
