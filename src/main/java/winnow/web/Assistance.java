package winnow.web;

import java.util.Base64;
import winnow.lang.Assistant;
import winnow.lang.Source;

/** Answers the editor's questions about the language. */
final class Assistance {
  record Place(String text, int offset) {}

  record File(String base64) {}

  private Assistance() {}

  static void offer(Channel channel) {
    channel.answerAside("complete", Place.class, at -> Assistant.complete(at.text(), at.offset()));
    channel.answerAside("hover", Place.class, at -> Assistant.hover(at.text(), at.offset()));
    channel.answerAside(
        "definition", Place.class, at -> Assistant.definition(at.text(), at.offset()));
    channel.answerAside(
        "decode",
        File.class,
        file -> Source.decode(Base64.getDecoder().decode(file.base64())).text());
  }
}
