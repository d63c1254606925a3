package winnow.web;

import com.fasterxml.jackson.databind.JsonNode;
import winnow.run.Scheduler;
import winnow.web.exchange.Exchange;
import winnow.web.insight.Questions;
import winnow.web.play.PlayDesk;
import winnow.web.setting.Generating;
import winnow.web.setting.Verdicts;

/** All that answers one page's requests. It knows nothing of Vaadin. */
record Backstage(Workbench workbench, Playback playback) {
  /** The home page opens the genre or example that {@code home} names. */
  static Backstage behind(Channel channel, String home) {
    Scheduler pool = channel.allowance().scheduler();
    Workbench workbench = new Workbench(channel);
    Playback playback = new Playback(channel, workbench);
    Links.offer(channel, workbench, playback, home, channel.limits().ofReading());
    Assistance.offer(channel);
    Exchange.offer(channel, workbench, channel.limits().ofReading());
    PlayDesk.offer(channel, workbench, playback, pool);
    Verdicts.offer(channel, workbench, pool);
    Generating.offer(channel, workbench, pool);
    channel.answer("insight", JsonNode.class, asked -> Questions.answer(playback.run(), asked));
    return new Backstage(workbench, playback);
  }
}
