package winnow.corpus;

import static winnow.corpus.Records.flat;
import static winnow.corpus.Records.joined;
import static winnow.corpus.Records.zeros;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The genres whose cells hold digits. */
final class DigitGenres {
  /** In the order of the numbers that {@code DrawLabel} has for them; a lone digit has no sign. */
  private static final String OPERATIONS = "=+-*/";

  static final List<Translation> ALL =
      List.of(
          digits("sudoku", "sudoku", DigitGenres::box, DigitGenres::givens),
          digits("jigsaw_sudoku", "jigsaw", Records::side, DigitGenres::jigsaw),
          digits("killer_sudoku", "killer", DigitGenres::box, DigitGenres::killer),
          digits("futoshiki", "futoshiki", Records::side, DigitGenres::futoshiki),
          digits("kenken", "kenken", Records::side, DigitGenres::kenken),
          digits("kakuro", "kakuro", DigitGenres::withoutClueLines, DigitGenres::kakuro),
          digits("skyscrapers", "skyscrapers", Records::side, DigitGenres::skyscrapers));

  private DigitGenres() {}

  private static Translation digits(
      String file,
      String genre,
      Function<JsonNode, List<Integer>> size,
      Function<JsonNode, List<Long>> clues) {
    return new Translation(file, genre, size, clues, Records::storesThePublished);
  }

  private static List<Integer> box(JsonNode record) {
    return List.of(record.get("box_cols").asInt(), record.get("box_rows").asInt());
  }

  private static List<Integer> withoutClueLines(JsonNode record) {
    return Records.columnsAndRows(record).stream().map(count -> count - 1).toList();
  }

  private static List<Long> givens(JsonNode record) {
    return flat(record.get("givens"), 0);
  }

  private static List<Long> jigsaw(JsonNode record) {
    List<Long> regions = flat(record.get("regions"), 0).stream().map(id -> id + 1).toList();
    return joined(List.of(regions, givens(record)));
  }

  private static List<Long> killer(JsonNode record) {
    List<Long> cages = cages(record);
    List<Long> sums = labels(record, cage -> cage.get("sum").asLong());
    return joined(List.of(cages, sums, zeros(cages.size())));
  }

  private static List<Long> kenken(JsonNode record) {
    List<Long> targets = labels(record, cage -> cage.get("target").asLong());
    List<Long> signs = labels(record, cage -> OPERATIONS.indexOf(cage.get("op").asText()));
    return joined(List.of(cages(record), targets, signs));
  }

  private static List<Long> cages(JsonNode record) {
    int size = record.get("rows").asInt();
    List<Long> numbers = zeros(size * size);
    long number = 0;
    for (JsonNode cage : record.get("cages")) {
      number++;
      for (JsonNode cell : cage.get("cells")) {
        numbers.set(index(cell, size), number);
      }
    }
    return numbers;
  }

  private static List<Long> labels(JsonNode record, ToLongFunction<JsonNode> label) {
    int size = record.get("rows").asInt();
    List<Long> labels = zeros(size * size);
    for (JsonNode cage : record.get("cages")) {
      labels.set(index(cage.get("cells").get(0), size), label.applyAsLong(cage));
    }
    return labels;
  }

  private static List<Long> futoshiki(JsonNode record) {
    int size = record.get("rows").asInt();
    List<Long> across = zeros(size * (size - 1));
    List<Long> down = zeros(size * (size - 1));
    for (JsonNode pair : record.get("less_than")) {
      int smaller = index(pair.get(0), size);
      int larger = index(pair.get(1), size);
      int first = Math.min(smaller, larger);
      long sign = first == smaller ? 1 : 2;
      if (smaller / size == larger / size) {
        across.set(first - first / size, sign);
      } else {
        down.set(first, sign);
      }
    }
    return joined(List.of(givens(record), across, down));
  }

  private static List<Long> kakuro(JsonNode record) {
    int columns = record.get("cols").asInt() - 1;
    int rows = record.get("rows").asInt() - 1;
    List<Long> walls = zeros(columns * rows);
    for (int cell = 0; cell < walls.size(); cell++) {
      walls.set(
          cell, 1 - record.get("white").get(cell / columns + 1).get(cell % columns + 1).asLong());
    }
    List<Long> across = zeros(walls.size());
    List<Long> down = zeros(walls.size());
    for (JsonNode run : record.get("runs")) {
      int first = index(run.get("cells").get(0), columns) - columns - 1;
      (run.get("dir").asText().equals("across") ? across : down)
          .set(first, run.get("sum").asLong());
    }
    return joined(List.of(walls, across, down));
  }

  private static List<Long> skyscrapers(JsonNode record) {
    return joined(
        Stream.of("top", "bottom", "left", "right", "givens")
            .map(field -> flat(record.get(field), 0))
            .toList());
  }

  private static int index(JsonNode cell, int columns) {
    return cell.get(0).asInt() * columns + cell.get(1).asInt();
  }
}
