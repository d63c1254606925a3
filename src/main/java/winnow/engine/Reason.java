package winnow.engine;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Why a change was made or a failure found: the facts, with the rule, imply it.
 *
 * <p>The reason for a failure that emptied a domain explains the change that was refused, and has
 * that change's opposite as its last fact.
 *
 * @param rule the number given with the propagator, or {@link Problem#NO_RULE}
 * @param subjects the variables that the argument is about; see {@link Pattern}
 */
public record Reason(
    Pattern pattern,
    int rule,
    List<Fact> facts,
    List<Integer> subjects,
    List<Long> values,
    List<Group> groups) {

  /**
   * Something that was known at the time.
   *
   * @param positions the earlier changes that made it true; none for a variable that had only one
   *     value from the start, such as a clue
   */
  public record Fact(Literal literal, List<Integer> positions) {}

  /** An all-different group and the rule that made it. */
  public record Group(int rule, List<Integer> variables) {}

  /** What a propagator fills in. Facts that hold of a whole initial domain are left out. */
  public static final class Builder {
    private final Domains domains;
    private final Set<Literal> facts = new LinkedHashSet<>();
    private final Set<Integer> subjects = new LinkedHashSet<>();
    private final List<Long> values = new ArrayList<>();
    private final List<Group> groups = new ArrayList<>();
    private Pattern pattern = Pattern.CONSTRAINT;

    Builder(Domains domains) {
      this.domains = domains;
    }

    public Builder pattern(Pattern argument) {
      pattern = argument;
      return this;
    }

    public Builder subjects(int... variables) {
      for (int variable : variables) {
        subjects.add(variable);
      }
      return this;
    }

    public Builder value(long value) {
      values.add(value);
      return this;
    }

    public Builder group(Group group) {
      groups.add(group);
      return this;
    }

    public Builder because(Literal fact) {
      if (!domains.isTrue(fact)) {
        throw new IllegalStateException("A reason names " + fact + ", which was not known");
      }
      int x = fact.variable();
      ValueSet initial = domains.problem().domain(x);
      boolean given =
          initial.min() == initial.max()
              && fact.relation() == Relation.EQUAL
              && domains.problem().role(x) != Role.HELPER;
      if (given || !initial.minus(fact.allowed()).isEmpty()) {
        facts.add(domains.isBoolean(x) ? Literal.equal(x, domains.min(x)) : fact);
      }
      return this;
    }

    public Builder becauseOfMin(int x) {
      return domains.isFixed(x) ? becauseOfDomain(x) : because(Literal.atLeast(x, domains.min(x)));
    }

    public Builder becauseOfMax(int x) {
      return domains.isFixed(x) ? becauseOfDomain(x) : because(Literal.atMost(x, domains.max(x)));
    }

    public Builder becauseOfBounds(int x) {
      return becauseOfMin(x).becauseOfMax(x);
    }

    public Builder becauseOfDomain(int x) {
      if (domains.isFixed(x)) {
        return because(Literal.equal(x, domains.min(x)));
      }
      becauseOfBounds(x);
      for (long value = domains.min(x); !domains.isWide(x) && value < domains.max(x); value++) {
        if (!domains.contains(x, value)) {
          because(Literal.notEqual(x, value));
        }
      }
      return this;
    }

    /** Adds the fact that a refused change ran into, as the last one. */
    void against(Literal refused) {
      int x = refused.variable();
      Literal fact = domains.isFixed(x) ? Literal.equal(x, domains.min(x)) : refused.negate();
      facts.remove(fact);
      facts.add(fact);
    }

    Reason build(int rule) {
      List<Fact> located = new ArrayList<>(facts.size());
      for (Literal fact : facts) {
        located.add(new Fact(fact, Sources.of(fact, domains)));
      }
      return new Reason(
          pattern,
          rule,
          List.copyOf(located),
          List.copyOf(subjects),
          List.copyOf(values),
          List.copyOf(groups));
    }
  }
}
