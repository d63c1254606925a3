package winnow.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Prints in order what several threads write. The oldest open part prints as it goes. The others
 * are held back, and their writers wait once too much is held.
 */
final class Transcript {
  private static final int MOST_PARTS = 20_000;
  private static final int MOST_CHARACTERS = 4_000_000;

  private record Piece(String text, boolean isError) {}

  private final PrintWriter out;
  private final PrintWriter err;
  private final Deque<Part> parts = new ArrayDeque<>();
  private long held;
  private String status = "";
  private volatile boolean unread;

  Transcript(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
  }

  /** The part that follows all those opened so far. */
  synchronized Part open() {
    while (parts.size() >= MOST_PARTS || held > MOST_CHARACTERS) {
      pause();
    }
    Part part = new Part();
    parts.add(part);
    return part;
  }

  /** Whether the reader of a pipe has gone. */
  boolean isUnread() {
    return unread;
  }

  /** Writes over the terminal's last line, until anything else is printed. */
  synchronized void showStatus(String line) {
    if (!line.equals(status)) {
      err.print("\r" + " ".repeat(status.length()) + "\r" + line);
      err.flush();
      status = line;
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Each caller has the loop.
  private void pause() {
    try {
      wait();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  private void printHeld(Part part) {
    for (Piece piece : part.pieces) {
      showStatus("");
      PrintWriter stream = piece.isError() ? err : out;
      stream.print(piece.text());
      stream.flush();
      held -= piece.text().length();
    }
    part.pieces.clear();
    unread = out.checkError();
  }

  /** A comment or a name from the input must not be able to drive the terminal. */
  private static String harmless(String text) {
    char[] shown = text.toCharArray();
    for (int i = 0; i < shown.length; i++) {
      char c = shown[i];
      if (Character.isISOControl(c) && c != '\n' && c != '\t' && !text.startsWith("\r\n", i)) {
        shown[i] = '?';
      }
    }
    return new String(shown);
  }

  /** What one thread has to say about one puzzle. */
  final class Part extends Writer {
    private static final int LONGEST_PIECE = 1 << 16;

    private final StringBuilder unsent = new StringBuilder();
    private final List<Piece> pieces = new ArrayList<>();
    private boolean closed;
    private long nanosWaited;

    @Override
    public void write(char[] text, int start, int length) {
      unsent.append(text, start, length);
      if (unsent.length() > LONGEST_PIECE) {
        flush();
      }
    }

    void print(String text) {
      unsent.append(harmless(text));
    }

    /** A line for standard error. */
    void complain(String line) {
      flush();
      send(new Piece(harmless(line) + System.lineSeparator(), true));
    }

    @Override
    public void flush() {
      if (!unsent.isEmpty()) {
        send(new Piece(unsent.toString(), false));
        unsent.setLength(0);
      }
    }

    boolean isUnread() {
      return unread;
    }

    long nanosWaited() {
      return nanosWaited;
    }

    private void send(Piece piece) {
      synchronized (Transcript.this) {
        while (held > MOST_CHARACTERS && parts.peek() != this) {
          long start = System.nanoTime();
          pause();
          nanosWaited += System.nanoTime() - start;
        }
        pieces.add(piece);
        held += piece.text().length();
        if (parts.peek() == this) {
          printHeld(this);
        }
      }
    }

    @Override
    public void close() {
      flush();
      synchronized (Transcript.this) {
        closed = true;
        while (!parts.isEmpty() && parts.peek().closed) {
          parts.remove();
          if (!parts.isEmpty()) {
            printHeld(parts.peek());
          }
        }
        Transcript.this.notifyAll();
      }
    }
  }
}
