package winnow.corpus;

import java.util.List;

/** The genres whose cells are either on or off. */
final class ShadeGenres {
  static final List<Translation> ALL =
      List.of(
          new Translation(
              "hitori",
              "hitori",
              Records::columnsAndRows,
              record -> Records.flat(record.get("grid"), 0),
              Records::storesTheOpposite));

  private ShadeGenres() {}
}
