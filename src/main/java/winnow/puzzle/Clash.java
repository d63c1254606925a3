package winnow.puzzle;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import winnow.puzzle.why.Prose;

/**
 * Why there is no solution: clues and rules that have none even when every other clue is blank and
 * every other rule is left out. A search has confirmed that.
 *
 * @param minimal whether each clue and each rule that can be left out proved necessary in the time
 */
public record Clash(List<Clue> clues, List<Rule> rules, boolean minimal) {
  private static final int LISTED = 6;

  /** A clue, its cell's variable and its literal in {@code Data}. */
  public record Clue(String cell, long value, int variable, TextRange span) {}

  /**
   * A rule of one object, such as "Row(4).Distinct", or of a whole class.
   *
   * @param variables the named variables that it constrains
   */
  public record Rule(
      String name, int line, TextRange span, String comment, List<Integer> variables) {}

  /**
   * Looks for a small clash, and returns the smallest that it confirmed within the budget. Empty if
   * the puzzle has a solution, or if the time or a cancellation came before any proof.
   */
  public static Optional<Clash> find(Puzzle puzzle, Duration budget, BooleanSupplier cancelled) {
    long deadline = System.nanoTime() + budget.toNanos();
    return new ClashSearch(
            puzzle, () -> System.nanoTime() - deadline > 0 || cancelled.getAsBoolean())
        .find();
  }

  /** The variables to light on the board: the clues' cells, or without clues those of the rules. */
  public List<Integer> cells() {
    return clues.isEmpty()
        ? rules.stream().flatMap(rule -> rule.variables().stream()).distinct().toList()
        : clues.stream().map(Clue::variable).toList();
  }

  /** What to light in the editor, in the order of the text. */
  public List<TextRange> spans() {
    return Stream.concat(rules.stream().map(Rule::span), clues.stream().map(Clue::span))
        .distinct()
        .sorted((a, b) -> Integer.compare(a.from(), b.from()))
        .toList();
  }

  /** "The clues 5 at r1c1 and 5 at r1c7 already clash with the rule Row(1).Distinct." */
  public String sentence() {
    List<String> given = clues.stream().map(clue -> clue.value() + " at " + clue.cell()).toList();
    List<String> names = rules.stream().map(Rule::name).toList();
    List<String> parts = new ArrayList<>();
    if (!given.isEmpty()) {
      parts.add((given.size() == 1 ? "clue " : "clues ") + Prose.some(given, LISTED));
    }
    if (!names.isEmpty()) {
      parts.add((names.size() == 1 ? "rule " : "rules ") + Prose.some(names, LISTED));
    }
    if (parts.size() == 2) {
      String verb = given.size() == 1 ? " already clashes" : " already clash";
      return "The " + parts.get(0) + verb + " with the " + parts.get(1) + ".";
    }
    if (parts.isEmpty()) {
      return "The declarations alone leave no solution.";
    }
    boolean one = given.size() + names.size() == 1;
    return "The " + parts.get(0) + (one ? " can never hold." : " already clash with each other.");
  }
}
