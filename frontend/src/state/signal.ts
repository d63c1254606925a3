import type { ReactiveControllerHost } from "lit";

interface Source {
  subscribe(listener: () => void): () => void;
}

/** A value that tells its subscribers when it is replaced. */
export class Signal<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    if (value === this.current) return;
    this.current = value;
    for (const listener of [...this.listeners]) listener(value);
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** While the element is in the page, reacts to each change of the signals: by default, renders. */
export function watch(
  host: ReactiveControllerHost,
  signals: Source[],
  react: () => void = () => host.requestUpdate(),
): void {
  let subscriptions: (() => void)[] = [];
  host.addController({
    hostConnected: () => {
      subscriptions = signals.map((signal) => signal.subscribe(react));
      host.requestUpdate();
    },
    hostDisconnected: () => subscriptions.forEach((unsubscribe) => unsubscribe()),
  });
}
