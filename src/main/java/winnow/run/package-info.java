/**
 * A visitor's run of a puzzle: pacing, frames, time travel, and the answers to questions about it.
 *
 * <p>A search is deterministic, so a run need not remember its boards. A {@code Cursor} is a search
 * that stands at one event, and the {@code History} holds a bounded number of copies of it. Any
 * other position, and every answer, is reached by replaying from one of them. All work is cut into
 * short turns on a shared {@link winnow.run.Scheduler}.
 */
package winnow.run;
