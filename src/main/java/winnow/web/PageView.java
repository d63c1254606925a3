package winnow.web;

import com.fasterxml.jackson.databind.JsonNode;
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
import java.util.concurrent.ExecutorService;
import org.springframework.beans.factory.annotation.Value;
import winnow.formats.ReadLimits;
import winnow.puzzle.Catalogue;
import winnow.run.Pool;
import winnow.web.exchange.Exchange;
import winnow.web.insight.Questions;
import winnow.web.play.PlayDesk;
import winnow.web.setting.Generating;
import winnow.web.setting.Verdicts;

/** The page. It lays out the parts and joins them to one channel. */
@Route(":name?([a-z][a-z0-9-]*)")
@Tag("winnow-app")
@JsModule("context://assets/winnow.nocache.js")
public final class PageView extends HtmlContainer {
  private static final long serialVersionUID = 1L;

  private final transient Channel channel;
  private final transient Playback playback;
  private final UI ui = UI.getCurrent();

  PageView(Pool pool, ExecutorService workers, @Value("${winnow.home}") String home) {
    channel =
        new Channel(
            workers,
            (type, json) -> update(() -> getElement().callJsFunction("receive", type, json)));
    Workbench workbench = new Workbench(channel);
    playback = new Playback(channel, workbench, pool);
    Links.offer(channel, workbench, playback, home, ReadLimits.DEFAULT);
    Assistance.offer(channel);
    Exchange.offer(channel, workbench, ReadLimits.DEFAULT);
    PlayDesk.offer(channel, workbench, playback, pool);
    Verdicts.offer(channel, workbench, pool);
    Generating.offer(channel, workbench, pool);
    channel.answer("insight", JsonNode.class, asked -> Questions.answer(playback.run(), asked));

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
  void request(int id, String kind, String json) {
    channel.receive(id, kind, json);
  }

  @Override
  protected void onAttach(AttachEvent event) {
    getElement().executeJs("customElements.whenDefined('winnow-app').then(() => this.start())");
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
