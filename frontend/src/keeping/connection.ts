/**
 * Vaadin reconnects by itself, but if an answer was lost with the connection, it waits for that
 * answer for ever. The work is stored, so a page that stays deaf to a server that is up reloads.
 */
import { ask } from "../state/server";
import { store } from "../state/store";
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
  const ping = { answered: false };
  ask("ping").then(
    () => (ping.answered = true),
    () => undefined,
  );
  for (let up = 0; ;) {
    await pause();
    if (ping.answered && store.pendingEdits.value.size === 0 && !hasGivenUp()) break;
    up = (await serverIsUp()) ? up + 1 : 0;
    const patience = hasGivenUp() ? 0 : PAUSES_WITH_THE_SERVER_UP;
    if (up > patience && mayReload()) return location.reload();
  }
  checking = false;
}

/** When a request is sent again after a reconnect, Vaadin can stop for good with this notice. */
function hasGivenUp(): boolean {
  return document.querySelector(".v-system-error") !== null;
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, PAUSE));
}

function serverIsUp(): Promise<boolean> {
  return fetch(absolute("assets/logo.svg"), { cache: "no-store" }).then(
    (response) => response.ok,
    () => false,
  );
}
