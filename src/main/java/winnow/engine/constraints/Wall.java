package winnow.engine.constraints;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import winnow.engine.Domains;
import winnow.engine.Literal;
import winnow.engine.Reason;

/** A region of a graph and the facts that close it in: the reason why a node cannot be reached. */
final class Wall {
  private final BitSet inside = new BitSet();
  private final List<Integer> region = new ArrayList<>();
  private final List<Literal> facts = new ArrayList<>();

  private Wall(Graph graph, Domains domains, int seed, int gate, boolean forward) {
    inside.set(seed);
    region.add(seed);
    List<Graph.Edge> blocked = new ArrayList<>();
    for (int done = 0; done < region.size(); done++) {
      for (Graph.Edge edge : (forward ? graph.outgoing : graph.incoming)[region.get(done)]) {
        int next = forward ? edge.to() : edge.from();
        if (next == gate || inside.get(next)) {
          continue;
        }
        if (graph.mayBeActive(domains, next) && Graph.mayBeOpen(domains, edge)) {
          inside.set(next);
          region.add(next);
        } else {
          blocked.add(edge);
        }
      }
    }
    for (Graph.Edge edge : blocked) {
      int next = forward ? edge.to() : edge.from();
      if (!graph.mayBeActive(domains, next) && next != seed) {
        facts.add(graph.active[next].negate());
      } else if (!inside.get(next)) {
        facts.add(Objects.requireNonNull(edge.guard()).negate());
      }
    }
  }

  /**
   * Names the facts that keep a node from being reached other than through the gate, which may be
   * -1. The wall can be drawn round either side; the smaller is the one that a person sees.
   */
  static void explain(Graph graph, Domains domains, int node, int gate, Reason.Builder reason) {
    Wall around = new Wall(graph, domains, node, gate, false);
    int start = graph.source();
    if (!graph.rooted) {
      start = 0;
      while (around.inside.get(start) || start == gate || !domains.isTrue(graph.active[start])) {
        start++;
      }
      reason.because(graph.active[start]);
    }
    Wall aroundStart = new Wall(graph, domains, start, gate, true);
    aroundStart.region.remove((Integer) graph.source());
    boolean startIsSmaller =
        !aroundStart.region.isEmpty()
            && aroundStart.region.size() < around.region.size()
            && graph.mayBeActive(domains, node);
    Wall wall = startIsSmaller ? aroundStart : around;
    wall.region.forEach(member -> reason.subjects(graph.active[member].variable()));
    wall.facts.forEach(reason::because);
  }
}
