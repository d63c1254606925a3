package winnow.web;

import java.lang.System.Logger.Level;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import winnow.run.Refusal;

/**
 * The line between one open page and the server; {@code frontend/src/state/server.ts} is its other
 * end. Requests come in under the session lock and leave it at once. They then run one at a time,
 * in the order sent, so what they touch needs no lock, and Run never overtakes the edit before it.
 *
 * <p>A handler refuses by throwing a {@link Refusal}, whose message the page shows.
 */
public final class Channel {
  /** In characters. */
  static final int LARGEST_REQUEST = 4_000_000;

  private static final int NO_REPLY = 0;
  private static final System.Logger LOG = System.getLogger(Channel.class.getName());

  private record Reply(int id, @Nullable Object value, @Nullable String error) {}

  private record Handler(boolean inOrder, Function<String, @Nullable Object> body) {}

  private final Executor workers;
  private final BiConsumer<String, String> page;
  private final Map<String, Handler> handlers = new HashMap<>();
  private final Map<String, Integer> waiting = new ConcurrentHashMap<>();
  private CompletableFuture<?> last = CompletableFuture.completedFuture(null);
  private volatile boolean closed;

  /**
   * Handlers are added before the first request.
   *
   * @param page takes a message's type and its JSON, from any thread
   */
  Channel(Executor workers, BiConsumer<String, String> page) {
    this.workers = workers;
    this.page = page;
  }

  /** Handles a command, in order. */
  public <A> void obey(String kind, Class<A> arguments, Consumer<A> command) {
    handlers.put(
        kind,
        new Handler(
            true,
            json -> {
              command.accept(Json.read(json, arguments));
              return null;
            }));
  }

  public void obey(String kind, Runnable command) {
    obey(kind, Object.class, unused -> command.run());
  }

  /** Handles a question, in order. An answer that takes long is returned as a future. */
  public <A, R> void answer(String kind, Class<A> arguments, Function<A, R> question) {
    handlers.put(kind, new Handler(true, json -> question.apply(Json.read(json, arguments))));
  }

  /** Handles a question that touches no state, and so waits for no other request. */
  public <A> void answerAside(
      String kind, Class<A> arguments, Function<A, @Nullable Object> question) {
    handlers.put(kind, new Handler(false, json -> question.apply(Json.read(json, arguments))));
  }

  /** Pushes a message, which {@code onMessage} takes in the browser. */
  public void send(String type, Object message) {
    if (!closed) {
      page.accept(type, Json.write(message));
    }
  }

  /** Queues work among the requests: that of a Vaadin component's listener, say. */
  public void later(Runnable work) {
    queue(() -> attempt(NO_REPLY, work));
  }

  /** Starts work that waits for nothing, and that nothing waits for. */
  public void aside(Runnable work) {
    workers.execute(() -> attempt(NO_REPLY, work));
  }

  /** Whether a request of this kind is in the queue, which may make the present one pointless. */
  boolean isWaiting(String kind) {
    return waiting.getOrDefault(kind, 0) > 0;
  }

  public boolean isClosed() {
    return closed;
  }

  void receive(int id, String kind, String json) {
    Handler handler = handlers.get(kind);
    if (handler == null) {
      refuse(id, new Refusal("The server does not know a request. Reload the page."));
    } else if (json.length() > LARGEST_REQUEST) {
      refuse(id, new Refusal("The text is longer than the limit of 4 million characters."));
    } else if (handler.inOrder()) {
      waiting.merge(kind, 1, Integer::sum);
      queue(
          () -> {
            waiting.merge(kind, -1, Integer::sum);
            attempt(id, () -> reply(id, handler.body().apply(json)));
          });
    } else {
      workers.execute(() -> attempt(id, () -> reply(id, handler.body().apply(json))));
    }
  }

  /** Drops the requests still queued, and then tidies up. */
  void close(Runnable tidy) {
    closed = true;
    queue(tidy);
  }

  private synchronized void queue(Runnable work) {
    last = last.whenCompleteAsync((result, failure) -> work.run(), workers);
  }

  private void attempt(int id, Runnable work) {
    try {
      if (!closed) {
        work.run();
      }
    } catch (RuntimeException | VirtualMachineError failure) {
      refuse(id, failure);
    }
  }

  private void reply(int id, @Nullable Object value) {
    if (value instanceof CompletionStage<?> future) {
      future
          .thenAccept(result -> reply(id, result))
          .exceptionally(
              failure -> {
                refuse(id, failure);
                return null;
              });
    } else if (id != NO_REPLY) {
      send("reply", new Reply(id, value, null));
    }
  }

  private void refuse(int id, Throwable failure) {
    if (failure instanceof CompletionException && failure.getCause() != null) {
      refuse(id, failure.getCause());
    } else if (failure instanceof Refusal) {
      send("reply", new Reply(id, null, failure.getMessage()));
    } else {
      LOG.log(Level.ERROR, "A request failed", failure);
      send("reply", new Reply(id, null, "That failed. The fault is Winnow's, not yours."));
    }
  }
}
