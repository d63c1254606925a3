package winnow.engine.constraints;

import java.util.Arrays;
import winnow.engine.Algorithm;
import winnow.engine.Domains;
import winnow.engine.Literal;
import winnow.engine.Pattern;
import winnow.engine.Reason;

/** A node that lies on every path to an active node must be active too. */
final class CutCells implements Guardable {
  private final Graph graph;

  CutCells(Graph graph) {
    this.graph = graph;
  }

  @Override
  public Algorithm algorithm() {
    return Algorithm.CUT_CELLS;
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
    int[] behind = findNodesBehind(traversal, domains);
    for (int rank = traversal.reached - 1; rank > 0; rank--) {
      int node = traversal.nodes[rank];
      if (behind[rank] != NONE && !domains.makeTrue(graph.active[node], node)) {
        return false;
      }
    }
    return true;
  }

  /** For each rank, an active node that can be reached only through it, or none. */
  private int[] findNodesBehind(Traversal traversal, Domains domains) {
    traversal.findDominators(graph, domains);
    int[] behind = traversal.notes;
    Arrays.fill(behind, 0, traversal.reached, NONE);
    for (int rank = traversal.reached - 1; rank > 0; rank--) {
      int node = traversal.nodes[rank];
      int witness = domains.isTrue(graph.active[node]) ? node : behind[rank];
      if (witness != NONE) {
        behind[traversal.dominators[rank]] = witness;
      }
    }
    return behind;
  }

  /** {@link Reachability} finds the violations. */
  @Override
  public int violation(Domains domains) {
    return NONE;
  }

  @Override
  public void explain(Domains before, Literal change, int gate, Reason.Builder reason) {
    // The walk may start elsewhere now than it did, but some active node is still out of its reach.
    Traversal traversal = Traversal.avoiding(gate, graph.start(before), graph, before);
    int node = 0;
    while (node == gate
        || traversal.ranks[node] != Traversal.NONE
        || !before.isTrue(graph.active[node])) {
      node++;
    }
    reason.pattern(Pattern.CUT_CELL).because(graph.active[node]);
    Wall.explain(graph, before, node, gate, reason);
  }
}
