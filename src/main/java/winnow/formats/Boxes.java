package winnow.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The shape of a Sudoku's boxes. */
public record Boxes(int width, int height) {
  public static final int LARGEST_SIDE = 25;

  /** The shape that a grid has unless it says otherwise: near to square, and lying flat. */
  public static Optional<Boxes> usual(int side) {
    for (int height = (int) Math.sqrt(side); height >= 2; height--) {
      if (side % height == 0) {
        return ofWidth(side, side / height);
      }
    }
    return Optional.empty();
  }

  /** Empty if boxes of that width do not tile such a grid. */
  public static Optional<Boxes> ofWidth(int side, int width) {
    return side <= LARGEST_SIDE && width >= 2 && width < side && side % width == 0
        ? Optional.of(new Boxes(width, side / width))
        : Optional.empty();
  }

  /** The boxes that a label on each cell draws. Empty if the regions are not boxes. */
  public static Optional<Boxes> ofRegions(int side, List<?> labels) {
    if (labels.size() != side * side || labels.stream().distinct().count() != side) {
      return Optional.empty();
    }
    return IntStream.range(2, side)
        .mapToObj(width -> ofWidth(side, width))
        .flatMap(Optional::stream)
        .filter(boxes -> boxes.eachHasOneOf(labels))
        .findFirst();
  }

  private boolean eachHasOneOf(List<?> labels) {
    Map<Integer, Object> first = new HashMap<>();
    return IntStream.range(0, labels.size())
        .allMatch(
            cell ->
                first.computeIfAbsent(of(cell), box -> labels.get(cell)).equals(labels.get(cell)));
  }

  public int side() {
    return width * height;
  }

  /** The box of a cell, both counted from 0 in reading order. */
  public int of(int cell) {
    return cell / side() / height * height + cell % side() / width;
  }

  public Boxes turned() {
    return new Boxes(/* width= */ height, /* height= */ width);
  }

  public String inWords() {
    return "boxes " + width + " wide and " + height + " high";
  }
}
