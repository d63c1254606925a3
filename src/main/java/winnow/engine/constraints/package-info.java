/**
 * The propagators. {@link winnow.engine.constraints.Constraints} adds to a problem the ones that a
 * constraint needs: basic ones that define it, and strong ones that prune more.
 */
package winnow.engine.constraints;
