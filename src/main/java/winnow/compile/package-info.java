/**
 * Turns a checked model and its data into a problem for the engine, and keeps the map from the
 * engine's numbers back to objects and source lines. {@link winnow.compile.Compiler} is the entry.
 *
 * <p>It creates the objects, evaluates each rule as far as constants go, and picks propagators for
 * what is left from its structure, never from its names.
 */
package winnow.compile;
