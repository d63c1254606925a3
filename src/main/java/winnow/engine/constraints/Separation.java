package winnow.engine.constraints;

import java.util.Arrays;
import winnow.engine.Algorithm;
import winnow.engine.Domains;
import winnow.engine.Literal;
import winnow.engine.Pattern;
import winnow.engine.Reason;

/**
 * The active nodes are not one piece. Suppose that those known to be active are: then some node
 * that does not touch them must be active too. With no such node left it fails; with one, that one
 * is made active.
 */
final class Separation implements Guardable {
  private static final int SEVERAL = -2;

  private final Graph graph;

  private static final class Workspace {
    boolean[] touched = new boolean[0];
    int[] stack = new int[0];
  }

  Separation(Graph graph) {
    this.graph = graph;
  }

  @Override
  public Algorithm algorithm() {
    return Algorithm.SEPARATION;
  }

  @Override
  public int[] variables() {
    return graph.variables;
  }

  @Override
  public boolean propagate(Domains domains) {
    int apart = onlyNodeApart(domains);
    if (apart == NONE) {
      return domains.fail(graph.source());
    }
    return apart == SEVERAL || domains.makeTrue(graph.active[apart], apart);
  }

  @Override
  public int violation(Domains domains) {
    return onlyNodeApart(domains) == NONE ? graph.source() : NONE;
  }

  /** The one node that may be active without touching the first piece, or none, or several. */
  private int onlyNodeApart(Domains domains) {
    boolean[] touched = touchFirstPiece(domains);
    int apart = NONE;
    for (int node = 0; node < graph.source(); node++) {
      if (!touched[node] && graph.mayBeActive(domains, node)) {
        if (apart != NONE) {
          return SEVERAL;
        }
        apart = node;
      }
    }
    return apart;
  }

  private boolean[] touchFirstPiece(Domains domains) {
    Workspace workspace = domains.workspace(Workspace.class, Workspace::new);
    if (workspace.touched.length < graph.source()) {
      workspace.touched = new boolean[graph.source()];
      workspace.stack = new int[graph.source()];
    }
    boolean[] touched = workspace.touched;
    Arrays.fill(touched, false);
    int start = graph.start(domains);
    int height = 0;
    if (start >= 0) {
      touched[start] = true;
      workspace.stack[height++] = start;
    }
    while (height > 0) {
      for (Graph.Edge edge : graph.outgoing[workspace.stack[--height]]) {
        Literal guard = edge.guard();
        if (!touched[edge.to()] && (guard == null || domains.isTrue(guard))) {
          touched[edge.to()] = true;
          if (domains.isTrue(graph.active[edge.to()])) {
            workspace.stack[height++] = edge.to();
          }
        }
      }
    }
    return touched;
  }

  @Override
  public void explain(Domains before, Literal change, int hint, Reason.Builder reason) {
    explainFailure(before, hint, reason);
  }

  @Override
  public void explainFailure(Domains domains, int spared, Reason.Builder reason) {
    reason.pattern(Pattern.ONE_PIECE);
    boolean[] touched = touchFirstPiece(domains);
    for (int node = 0; node < graph.source(); node++) {
      Literal active = graph.active[node];
      if (!touched[node] && node != spared) {
        reason.because(active.negate());
      } else if (touched[node] && domains.isTrue(active)) {
        reason.subjects(active.variable()).because(active);
        for (Graph.Edge edge : graph.outgoing[node]) {
          Literal guard = edge.guard();
          if (guard != null && domains.isTrue(guard)) {
            reason.because(guard);
          }
        }
      }
    }
  }
}
