package winnow.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A long stretch of a run's events, eight bytes each. It is read by a replay of its own, and only
 * when somebody looks, so a run whose log is closed pays nothing for it.
 */
final class EventLog {
  static final int CAPACITY = 2_000_000;

  /** Few events differ in more than their number and depth, unless the domains are wide. */
  private static final int MAX_DISTINCT = 200_000;

  private final int capacity;
  private final Map<SolverEvent, Integer> codesByEvent = new HashMap<>();
  private final List<SolverEvent> distinct = new ArrayList<>();
  private int[] codes = new int[0];
  private int[] depths = new int[0];
  private int size;

  /** Stands at the last event held. */
  private @Nullable Cursor reader;

  EventLog(int capacity) {
    this.capacity = capacity;
  }

  /** Reads up to the furthest event, or as far as fits in a stretch that holds the position. */
  Job<EventLog> cover(History history, long position) {
    long reached = history.reached();
    Cursor known = reader;
    boolean near = known != null && position >= start() && position - known.position() < capacity;
    Job<Cursor> from =
        known != null && near
            ? Job.done(known)
            : history.seek(position < capacity ? 0 : position - capacity / 2).map(this::restart);
    return from.then(cursor -> turn -> read(cursor, position, reached, turn));
  }

  private @Nullable EventLog read(Cursor cursor, long position, long reached, Turn turn) {
    // Another question may have moved the log to another stretch, and then has the last word.
    while (cursor == reader && cursor.position() < reached) {
      if (size == capacity || distinct.size() == MAX_DISTINCT) {
        if (cursor.position() >= position) {
          break;
        }
        restart(cursor);
      }
      if (!cursor.advance(turn)) {
        return null;
      }
      add(cursor.event());
    }
    return this;
  }

  private Cursor restart(Cursor cursor) {
    reader = cursor;
    size = 0;
    codesByEvent.clear();
    distinct.clear();
    return cursor;
  }

  private void add(SolverEvent event) {
    if (size == codes.length) {
      int length = Math.min(capacity, Math.max(1024, 2 * size));
      codes = Arrays.copyOf(codes, length);
      depths = Arrays.copyOf(depths, length);
    }
    SolverEvent plain = event.at(0, 0);
    Integer code = codesByEvent.get(plain);
    if (code == null) {
      code = distinct.size();
      codesByEvent.put(plain, code);
      distinct.add(plain);
    }
    codes[size] = code;
    depths[size++] = event.depth();
  }

  /** The position before the first event held. */
  private long start() {
    return reader == null ? 0 : reader.position() - size;
  }

  LogWindow window(LogWindow.Request request, long position) {
    boolean[] wanted = new boolean[distinct.size()];
    for (int code = 0; code < wanted.length; code++) {
      wanted[code] = request.matches(distinct.get(code));
    }
    long start = start();
    int total = 0;
    int past = 0;
    for (int i = 0; i < size; i++) {
      if (wanted[codes[i]]) {
        total++;
        past += start + i < position ? 1 : 0;
      }
    }
    int count = Math.max(0, Math.min(request.count(), LogWindow.MAX_LINES));
    int asked = request.offset() == null ? past - count / 2 : request.offset();
    int offset = Math.max(0, Math.min(asked, total - count));
    List<SolverEvent> events = new ArrayList<>();
    for (int i = 0, line = 0; i < size && events.size() < count; i++) {
      if (wanted[codes[i]] && line++ >= offset) {
        events.add(distinct.get(codes[i]).at(start + i + 1, depths[i]));
      }
    }
    return new LogWindow(start + 1, start + size, total, past, offset, events);
  }
}
