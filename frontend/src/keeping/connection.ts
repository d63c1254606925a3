/**
 * Vaadin reconnects by itself, but if an answer was lost with the connection, it waits for that
 * answer for ever. The work is stored, so a page that stays deaf to a server that is up reloads.
 */
import { ask } from "../state/server";
import { absolute } from "./address";

interface ConnectionState {
  addStateChangeListener(listener: (before: string, now: string) => void): void;
}

const LOST = ["reconnecting", "connection-lost"];
const PAUSE = 2000;

/** Longer than Vaadin waits between attempts, so that it has had its chance. */
const PAUSES_WITH_THE_SERVER_UP = 4;

let checking = false;

export function watchConnection(mayReload: () => boolean): void {
  const { Vaadin } = window as unknown as { Vaadin: { connectionState: ConnectionState } };
  Vaadin.connectionState.addStateChangeListener((_, now) => {
    if (LOST.includes(now) && !checking) void check(mayReload);
  });
}

async function check(mayReload: () => boolean): Promise<void> {
  checking = true;
  const answered = ask("ping").then(
    () => true,
    () => true,
  );
  for (let up = 0; !(await Promise.race([answered, pause()]));) {
    up = (await serverIsUp()) ? up + 1 : 0;
    if (up > PAUSES_WITH_THE_SERVER_UP && mayReload()) return location.reload();
  }
  checking = false;
}

function pause(): Promise<false> {
  return new Promise((resolve) => setTimeout(() => resolve(false), PAUSE));
}

function serverIsUp(): Promise<boolean> {
  return fetch(absolute("assets/logo.svg"), { cache: "no-store" }).then(
    (response) => response.ok,
    () => false,
  );
}
