package winnow.engine.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import winnow.engine.Domains;
import winnow.engine.Literal;

/**
 * A directed graph whose nodes are there only while their literal holds (they are <em>active</em>),
 * and whose edges may have a guard. One extra node, the {@link #source}, has an edge to each root.
 */
public final class Graph {
  /** An edge between two nodes, or from the node numbered as their count to a root. */
  public record Edge(int from, int to, @Nullable Literal guard) {}

  final Literal[] active;
  final Edge[][] outgoing;
  final Edge[][] incoming;
  final int[] variables;

  /** Without roots, paths start at any one active node: the active nodes must be one piece. */
  final boolean rooted;

  private Graph(List<Literal> active, List<Edge> edges, boolean rooted) {
    this.active = active.toArray(Literal[]::new);
    this.rooted = rooted;
    outgoing = byNode(edges, true);
    incoming = byNode(edges, false);
    variables =
        Stream.concat(active.stream(), edges.stream().map(Edge::guard).filter(Objects::nonNull))
            .mapToInt(Literal::variable)
            .distinct()
            .toArray();
  }

  public static Graph rooted(List<Literal> active, List<Edge> edges) {
    return new Graph(active, edges, true);
  }

  /** A graph without roots, whose edges join both ways. */
  public static Graph undirected(List<Literal> active, List<Edge> edges) {
    List<Edge> both =
        edges.stream()
            .flatMap(edge -> Stream.of(edge, new Edge(edge.to(), edge.from(), edge.guard())))
            .distinct()
            .toList();
    return new Graph(active, both, false);
  }

  private Edge[][] byNode(List<Edge> edges, boolean byOrigin) {
    List<List<Edge>> lists =
        Stream.<List<Edge>>generate(ArrayList::new).limit(source() + 1L).toList();
    edges.forEach(edge -> lists.get(byOrigin ? edge.from() : edge.to()).add(edge));
    Edge[][] arrays = new Edge[lists.size()][];
    Arrays.setAll(arrays, node -> lists.get(node).toArray(Edge[]::new));
    return arrays;
  }

  int source() {
    return active.length;
  }

  /** The node from which every active node must be reached, or -1 if none is known yet. */
  int start(Domains domains) {
    if (rooted) {
      return source();
    }
    for (int node = 0; node < active.length; node++) {
      if (domains.isTrue(active[node])) {
        return node;
      }
    }
    return -1;
  }

  boolean mayBeActive(Domains domains, int node) {
    return node == source() || !domains.isFalse(active[node]);
  }

  static boolean mayBeOpen(Domains domains, Edge edge) {
    Literal guard = edge.guard();
    return guard == null || !domains.isFalse(guard);
  }
}
