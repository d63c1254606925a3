package winnow.web;

import java.util.Optional;
import java.util.stream.Stream;
import winnow.formats.FormatException;
import winnow.formats.Link;
import winnow.puzzle.Catalogue;
import winnow.puzzle.Example;
import winnow.puzzle.Genre;
import winnow.run.Position;
import winnow.run.Refusal;

/** Opens the address that a page came by, and makes the one to share. */
final class Links {
  /**
   * An address, relative to the site's root.
   *
   * @param name a genre or an example; empty for the home page
   */
  record Address(String name, String fragment) {}

  private final Channel channel;
  private final Workbench workbench;
  private final Playback playback;
  private final String home;

  /** The home page opens the genre or example that {@code home} names. */
  Links(Channel channel, Workbench workbench, Playback playback, String home) {
    this.channel = channel;
    this.workbench = workbench;
    this.playback = playback;
    this.home = home;
    channel.obey("open", Address.class, this::open);
  }

  /** The name alone for a text that has one, and otherwise a link that holds the text. */
  static String shortest(String text) {
    return named()
        .filter(example -> example.text().equals(text))
        .map(Example::name)
        .findFirst()
        .orElseGet(() -> address(new Link(text)));
  }

  /** Sends the page a link to its puzzle and, in the middle of a run, to the position. */
  void share() {
    Link link = new Link(workbench.edition().text());
    Optional<String> position = playback.position().map(Position::encode);
    channel.send("share", address(position.map(at -> link.with(Link.POSITION, at)).orElse(link)));
  }

  private static String address(Link link) {
    return Catalogue.bundled().genreOf(link.text()).map(Genre::name).orElse("")
        + "#"
        + link.fragment();
  }

  private void open(Address address) {
    try {
      if (address.fragment().isEmpty()) {
        workbench.load(textNamed(address.name().isEmpty() ? home : address.name()));
      } else {
        open(Link.parse(address.fragment()));
      }
    } catch (FormatException damaged) {
      throw new Refusal(String.valueOf(damaged.getMessage()));
    } finally {
      // A bad address keeps the puzzle that is open; a new page needs something to show.
      if (workbench.edition().number() == 0) {
        workbench.load(find(address.name()).orElseGet(() -> textNamed(home)));
      }
    }
  }

  private void open(Link link) {
    workbench.load(link.text());
    link.part(Link.POSITION).map(Links::position).ifPresent(playback::open);
  }

  private static Position position(String text) {
    return Position.decode(text)
        .orElseThrow(
            () -> new Refusal("The link's position is damaged, so it opens at the start."));
  }

  private static String textNamed(String name) {
    return find(name).orElseThrow(() -> new Refusal("There is no puzzle named " + name + "."));
  }

  private static Optional<String> find(String name) {
    return named().filter(example -> example.name().equals(name)).map(Example::text).findFirst();
  }

  private static Stream<Example> named() {
    Catalogue catalogue = Catalogue.bundled();
    return Stream.concat(
        catalogue.genres().stream().map(genre -> genre.examples().get(0)),
        catalogue.examples().stream());
  }
}
