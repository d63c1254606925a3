package winnow.engine;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What every search of one problem starts from, worked out by the first that needs it. */
final class Start {
  private final Map<Level, Domains> domains = new EnumMap<>(Level.class);
  private @Nullable Dependents dependents;
  private final Map<Branching, Brancher> branchers = new EnumMap<>(Branching.class);

  /** The initial domains, with every propagator waiting to run. */
  synchronized Domains domains(Problem problem, Level level) {
    Domains initial = domains.get(level);
    if (initial == null) {
      initial = new Domains(problem, level);
      initial.wakeAll();
      domains.put(level, initial);
    }
    return new Domains(initial);
  }

  synchronized Brancher brancher(Problem problem, Branching branching) {
    return new Brancher(branchers.computeIfAbsent(branching, rule -> new Brancher(problem, rule)));
  }

  synchronized Dependents dependents(Problem problem) {
    if (dependents == null) {
      dependents = new Dependents(problem);
    }
    return dependents;
  }
}
