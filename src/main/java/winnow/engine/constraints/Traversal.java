package winnow.engine.constraints;

import java.util.Arrays;
import winnow.engine.Domains;

/**
 * A depth-first walk over all that may still be there in a graph, and the dominators of what it
 * reached. Nodes are known by their <em>rank</em>, the order of their visit. It is reused, so as
 * not to allocate.
 */
final class Traversal {
  static final int NONE = -1;

  /** For each node its rank, or {@link #NONE} if it was not reached. */
  int[] ranks = new int[0];

  int reached;
  int[] nodes = new int[0];

  /** For each rank, the nearest that lies on every path to it; the parent until that is found. */
  int[] dominators = new int[0];

  /** Free for the caller: one number for each rank. */
  int[] notes = new int[0];

  private int[] semidominators = new int[0];
  private int[] ancestors = new int[0];
  private int[] labels = new int[0];

  static Traversal from(int start, Graph graph, Domains domains) {
    return avoiding(NONE, start, graph, domains);
  }

  static Traversal avoiding(int gate, int start, Graph graph, Domains domains) {
    Traversal traversal = domains.workspace(Traversal.class, Traversal::new);
    traversal.walk(gate, start, graph, domains);
    return traversal;
  }

  private void walk(int gate, int start, Graph graph, Domains domains) {
    int size = graph.source() + 1;
    if (ranks.length < size) {
      ranks = new int[size];
      nodes = new int[size];
      dominators = new int[size];
      notes = new int[size];
      semidominators = new int[size];
      ancestors = new int[size];
      labels = new int[size];
    }
    Arrays.fill(ranks, 0, size, NONE);
    reached = 0;
    int[] nextEdge = notes;
    int rank = visit(start, NONE);
    while (rank != NONE) {
      Graph.Edge[] edges = graph.outgoing[nodes[rank]];
      if (nextEdge[rank] == edges.length) {
        rank = dominators[rank];
        continue;
      }
      Graph.Edge edge = edges[nextEdge[rank]++];
      if (ranks[edge.to()] == NONE
          && edge.to() != gate
          && graph.mayBeActive(domains, edge.to())
          && Graph.mayBeOpen(domains, edge)) {
        rank = visit(edge.to(), rank);
      }
    }
  }

  private int visit(int node, int parent) {
    ranks[node] = reached;
    nodes[reached] = node;
    dominators[reached] = parent;
    notes[reached] = 0;
    return reached++;
  }

  /** Semi-NCA, the simple variant of Lengauer and Tarjan's algorithm. */
  void findDominators(Graph graph, Domains domains) {
    for (int rank = 0; rank < reached; rank++) {
      ancestors[rank] = dominators[rank];
      labels[rank] = rank;
    }
    for (int rank = reached - 1; rank > 0; rank--) {
      int lowest = dominators[rank];
      for (Graph.Edge edge : graph.incoming[nodes[rank]]) {
        int from = ranks[edge.from()];
        if (from != NONE && Graph.mayBeOpen(domains, edge)) {
          lowest = Math.min(lowest, from <= rank ? from : lowestAbove(from, rank));
        }
      }
      semidominators[rank] = lowest;
      labels[rank] = lowest;
    }
    for (int rank = 1; rank < reached; rank++) {
      while (dominators[rank] > semidominators[rank]) {
        dominators[rank] = dominators[dominators[rank]];
      }
    }
  }

  /** The least semidominator on the way up from a rank, among the ranks past the limit. */
  private int lowestAbove(int from, int limit) {
    int[] path = notes;
    int length = 0;
    for (int rank = from; ancestors[rank] > limit; rank = ancestors[rank]) {
      path[length++] = rank;
    }
    while (length > 0) {
      int rank = path[--length];
      labels[rank] = Math.min(labels[rank], labels[ancestors[rank]]);
      ancestors[rank] = ancestors[ancestors[rank]];
    }
    return labels[from];
  }
}
