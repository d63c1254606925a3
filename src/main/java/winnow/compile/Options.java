package winnow.compile;

import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * How to compile.
 *
 * @param dropped rules whose conditions are left out; their statements still run
 * @param cancelled polled often; once true, compiling ends in a {@code CancellationException}
 */
public record Options(Limits limits, Set<Rule.Key> dropped, BooleanSupplier cancelled) {
  public static final Options DEFAULT = new Options(Limits.DEFAULT, Set.of(), () -> false);

  /**
   * The size past which a model is refused.
   *
   * @param steps expressions evaluated and elements visited
   * @param size variables and propagators, and the places where these meet
   */
  public record Limits(long steps, int objects, long size) {
    public static final Limits DEFAULT = new Limits(200_000_000, 500_000, 5_000_000);
  }

  public Options dropping(Set<Rule.Key> rules) {
    return new Options(limits, Set.copyOf(rules), cancelled);
  }

  public Options cancelledWhen(BooleanSupplier condition) {
    return new Options(limits, dropped, condition);
  }
}
