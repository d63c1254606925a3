/**
 * Puts the engine's reasons into words, for any model. {@link winnow.puzzle.why.Narrator} is the
 * way in. A sentence names cells and the model's own unknowns, never the compiler's helper
 * variables.
 */
package winnow.puzzle.why;
