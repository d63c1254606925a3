package winnow.run;

/** The clock and the threads that runs share. */
public interface Scheduler {
  /** Whether somebody is waiting for the work. */
  enum Priority {
    URGENT,
    BACKGROUND
  }

  /** A monotonic time in nanoseconds. */
  long now();

  /** Runs a short piece of work soon, on another thread. */
  void submit(Priority priority, Runnable work);

  /** Rings after a delay in nanoseconds. The alarm must return at once. */
  void after(long delay, Runnable alarm);
}
