/**
 * Winnow beside Choco, CP-SAT and clingo. Only the Maven profile {@code peers} compiles this
 * package; docs/peers.md gives the method.
 */
package winnow.peers;
