package winnow.engine.constraints;

import winnow.engine.Domains;
import winnow.engine.Propagator;

/** A propagator that can also tell, without changing anything, that its constraint cannot hold. */
interface Guardable extends Propagator {
  /** What {@link #violation} returns when it finds none. */
  int NONE = -1;

  /** The hint with which {@link #explainFailure} shows the violation, or {@link #NONE}. */
  int violation(Domains domains);
}
