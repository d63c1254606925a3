package winnow.compile;

import winnow.lang.Model;

/** Compiles a checked model. */
public final class Compiler {
  private Compiler() {}

  public static Compiled compile(Model model) {
    return compile(model, Options.DEFAULT);
  }

  /**
   * Compiles with options.
   *
   * @throws winnow.lang.ModelException if the model is wrong or too large
   * @throws java.util.concurrent.CancellationException if it is cancelled
   */
  public static Compiled compile(Model model, Options options) {
    throw new UnsupportedOperationException();
  }
}
