package winnow.engine;

import org.jspecify.annotations.Nullable;

/** What every search of one problem starts from, worked out by the first that needs it. */
final class Start {
  private @Nullable Domains basic;
  private @Nullable Domains strong;
  private @Nullable Dependents dependents;

  /** The initial domains, with every propagator waiting to run. */
  synchronized Domains domains(Problem problem, Level level) {
    Domains initial = level == Level.BASIC ? basic : strong;
    if (initial == null) {
      Agenda agenda = new Agenda(problem, level);
      agenda.wakeAll();
      initial = new Domains(problem, agenda);
      if (level == Level.BASIC) {
        basic = initial;
      } else {
        strong = initial;
      }
    }
    return new Domains(initial);
  }

  synchronized Dependents dependents(Problem problem) {
    if (dependents == null) {
      dependents = new Dependents(problem);
    }
    return dependents;
  }
}
