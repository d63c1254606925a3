package winnow.web;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.ClientCallable;
import com.vaadin.flow.component.DetachEvent;
import com.vaadin.flow.component.HtmlContainer;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.UIDetachedException;
import com.vaadin.flow.component.dependency.JsModule;
import com.vaadin.flow.component.html.Aside;
import com.vaadin.flow.component.html.Footer;
import com.vaadin.flow.router.Route;
import com.vaadin.flow.server.Command;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import winnow.puzzle.Catalogue;
import winnow.run.Run;
import winnow.web.hosting.Visit;

/** The page. It lays out the parts and joins them to one channel. */
@Route(":name?([a-z][a-z0-9-]*)")
@Tag("winnow-app")
@JsModule("context://assets/winnow.nocache.js")
public final class PageView extends HtmlContainer {
  private static final long serialVersionUID = 1L;

  private final transient Channel channel;
  private final transient Playback playback;
  private final UI ui = UI.getCurrent();
  private final transient Visit visit = Visit.of(ui);

  PageView(@Value("${winnow.home}") String home) {
    channel =
        new Channel(
            visit.allowance(),
            visit.limits(),
            (type, json) -> update(() -> getElement().callJsFunction("receive", type, json)));
    Backstage backstage = Backstage.behind(channel, home);
    Workbench workbench = backstage.workbench();
    playback = backstage.playback();
    visit.onIdle(() -> channel.later(() -> playback.command(Run::trim)));
    visit.onShutdown(() -> channel.send("shutdown", Map.of()));

    TopBar top = new TopBar(text -> channel.later(() -> workbench.load(text)));
    workbench.afterChange(
        edition -> {
          var genre = Catalogue.bundled().genreOf(edition.text());
          boolean isExample = Catalogue.bundled().isExample(edition.text());
          update(() -> top.show(genre, isExample));
        });
    TransportBar transport =
        new TransportBar(command -> channel.later(() -> command.accept(playback)));
    playback.onStatus(status -> update(() -> transport.show(status)));

    Aside side = new Aside(Parts.of("hint"), Parts.of("panels"), Parts.of("inspector"));
    side.addComponentAsFirst(Parts.of("play-handover"));
    side.add(Parts.of("play-panel"), Parts.of("assessment"));
    side.addClassName("side");
    Footer results = new Footer(Parts.of("verdict"), Parts.of("strip"));
    results.addClassName("results");
    add(
        top,
        Parts.of("welcome"),
        Parts.of("model-pane"),
        Parts.of("stage"),
        Parts.of("keypad"),
        Parts.of("play-pad"),
        transport,
        side,
        results,
        Parts.of("gallery"));
    add(Parts.of("import"), Parts.of("export"), Parts.of("generate"));
    add(Parts.of("share"), Parts.of("recent"), Parts.of("help"));
  }

  @ClientCallable
  void request(int id, @Nullable String kind, @Nullable String json) {
    visit.heard();
    channel.receive(id, kind, json);
  }

  @Override
  protected void onAttach(AttachEvent event) {
    if (channel.isClosed()) {
      // Vaadin has rebuilt the page after it lost a message, which may have been a frame.
      ui.getPage().reload();
      return;
    }
    getElement()
        .executeJs(
            "customElements.whenDefined('winnow-app').then(() => this.start($0))",
            (double) visit.limits().message().toBytes());
  }

  @Override
  protected void onDetach(DetachEvent event) {
    channel.close(playback::close);
  }

  /** Changes components from any thread. */
  private void update(Command change) {
    try {
      var unused = ui.access(change);
    } catch (UIDetachedException gone) {
      // The page has left, and its channel is closing.
    }
  }
}
