package winnow.puzzle.why;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import winnow.engine.Literal;
import winnow.engine.Problem;
import winnow.engine.ValueSet;
import winnow.puzzle.Puzzle;

/** Puts a learned rule into words: "r2c2 cannot be 5 if r1c2 is 3 and r4c5 is not 1 or 7". */
final class LessonText {
  private static final int LISTED_STATEMENTS = 8;
  private static final int LISTED_VARIABLES = 12;

  /**
   * What is said of a helper variable, which has no name but its place in the model.
   *
   * @param state what follows "is"
   */
  private record Part(String noun, String place, String state) {
    String statement(int count) {
      return count == 1
          ? subject() + " is " + state
          : "%d %ss in %s are %s".formatted(count, noun, place, state);
    }

    String subject() {
      return "a " + noun + " in " + place;
    }
  }

  private final Puzzle puzzle;
  private final Vocabulary words;
  private final RuleText rules;

  LessonText(Puzzle puzzle, Vocabulary words, RuleText rules) {
    this.puzzle = puzzle;
    this.words = words;
    this.rules = rules;
  }

  /** The literals cannot all hold. The sentence denies the first, given the others. */
  String sentence(List<Literal> literals) {
    String conclusion = conclusion(literals.get(0).negate());
    List<String> conditions = conditions(literals.subList(1, literals.size()));
    return conditions.isEmpty()
        ? conclusion + ", whatever is guessed"
        : conclusion + " if " + joined(conditions);
  }

  private String conclusion(Literal claim) {
    if (words.isNamed(claim.variable())) {
      return words.claim(claim);
    }
    Part part = part(claim.variable(), domain(claim.variable()).intersect(claim.allowed()));
    String state = part.state();
    return part.subject()
        + (state.startsWith("not ") ? " cannot be " + state.substring(4) : " must be " + state);
  }

  /** One statement for all the literals on a variable, and for all the variables in one state. */
  private List<String> conditions(List<Literal> literals) {
    Map<Integer, ValueSet> known = new LinkedHashMap<>();
    for (Literal literal : literals) {
      int variable = literal.variable();
      known.put(
          variable, known.getOrDefault(variable, domain(variable)).intersect(literal.allowed()));
    }
    Map<String, List<Integer>> named = new LinkedHashMap<>();
    Map<Part, Integer> parts = new LinkedHashMap<>();
    known.forEach(
        (variable, values) -> {
          if (words.isNamed(variable)) {
            named.computeIfAbsent(state(variable, values), any -> new ArrayList<>()).add(variable);
          } else {
            parts.merge(part(variable, values), 1, Integer::sum);
          }
        });
    List<String> statements = new ArrayList<>();
    named.forEach(
        (state, variables) ->
            statements.add(
                Prose.some(words.names(variables), LISTED_VARIABLES)
                    + (variables.size() == 1 ? " is " : " are ")
                    + state));
    parts.forEach((part, count) -> statements.add(part.statement(count)));
    return statements;
  }

  private static String joined(List<String> statements) {
    List<String> shown = new ArrayList<>(statements);
    if (shown.size() > LISTED_STATEMENTS) {
      shown.subList(LISTED_STATEMENTS - 1, shown.size()).clear();
      shown.add((statements.size() - shown.size()) + " more conditions hold");
    }
    return Prose.clauses(shown);
  }

  private Part part(int helper, ValueSet values) {
    Integer rule = puzzle.compiled().helperRules().get(helper);
    String place = rule == null ? "the model" : rules.definition(List.of(rule));
    if (domain(helper).equals(ValueSet.BOOLEAN)) {
      return new Part("condition", place, values.contains(1) ? "true" : "false");
    }
    return new Part("number", place, state(helper, values));
  }

  /** Exact, unlike the summary that serves in a reason: a looser condition makes a false rule. */
  private String state(int variable, ValueSet values) {
    if (values.size() == 1) {
      return value(variable, values.min());
    }
    ValueSet initial = domain(variable);
    ValueSet gone = initial.minus(values);
    if (values.size() <= Math.min(gone.size(), 4)) {
      return any(variable, values);
    }
    if (gone.size() <= 2 && !gone.isEmpty() && !Problem.isWide(initial)) {
      return "not " + any(variable, gone);
    }
    ValueSet holes = gone.intersect(ValueSet.range(values.min(), values.max()));
    if (holes.isEmpty()) {
      return bounds(initial, values);
    }
    return gone.size() - holes.size() <= 2
        ? "not " + any(variable, gone)
        : bounds(initial, values) + " but not " + any(variable, holes);
  }

  private static String bounds(ValueSet initial, ValueSet values) {
    if (values.min() == initial.min()) {
      return "at most " + values.max();
    }
    return values.max() == initial.max()
        ? "at least " + values.min()
        : "between " + values.min() + " and " + values.max();
  }

  private String any(int variable, ValueSet values) {
    return Prose.any(values.values().mapToObj(value -> value(variable, value)).toList());
  }

  private String value(int variable, long value) {
    return words.isNamed(variable) ? words.value(variable, value) : String.valueOf(value);
  }

  private ValueSet domain(int variable) {
    return puzzle.problem().domain(variable);
  }
}
