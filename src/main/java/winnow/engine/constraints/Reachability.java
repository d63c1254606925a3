package winnow.engine.constraints;

import winnow.engine.Algorithm;
import winnow.engine.Domains;
import winnow.engine.Literal;
import winnow.engine.Pattern;
import winnow.engine.Reason;

/** Every active node can be reached: one that is walled off fails, or is made inactive. */
final class Reachability implements Guardable {
  private final Graph graph;

  Reachability(Graph graph) {
    this.graph = graph;
  }

  @Override
  public Algorithm algorithm() {
    return Algorithm.REACHABILITY;
  }

  @Override
  public int[] variables() {
    return graph.variables;
  }

  @Override
  public boolean propagate(Domains domains) {
    int start = graph.start(domains);
    if (start < 0) {
      return true;
    }
    Traversal traversal = Traversal.from(start, graph, domains);
    int stranded = stranded(traversal, domains);
    if (stranded != NONE) {
      return domains.fail(stranded);
    }
    for (int node = 0; node < graph.source(); node++) {
      if (traversal.ranks[node] == Traversal.NONE && !domains.makeFalse(graph.active[node], node)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int violation(Domains domains) {
    int start = graph.start(domains);
    return start < 0 ? NONE : stranded(Traversal.from(start, graph, domains), domains);
  }

  private int stranded(Traversal traversal, Domains domains) {
    for (int node = 0; node < graph.source(); node++) {
      if (traversal.ranks[node] == Traversal.NONE && domains.isTrue(graph.active[node])) {
        return node;
      }
    }
    return NONE;
  }

  @Override
  public void explain(Domains before, Literal change, int node, Reason.Builder reason) {
    Wall.explain(graph, before, node, -1, reason.pattern(Pattern.CUT_OFF));
  }

  @Override
  public void explainFailure(Domains domains, int node, Reason.Builder reason) {
    Wall.explain(
        graph, domains, node, -1, reason.pattern(Pattern.CUT_OFF).because(graph.active[node]));
  }
}
