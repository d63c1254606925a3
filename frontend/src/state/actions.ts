import type { Unknown, Value } from "../protocol";
import { contains, soleValue } from "./domain";
import { tell } from "./server";
import { shownDomain, shownSolution, showsRun } from "./shown";
import { store } from "./store";

/** What a click on one of an unknown's values would do. */
export type ValueAction = "why" | "guess";

export function seek(position: number): void {
  store.overlay.set(undefined);
  tell("seek", { position });
}

export function toggleBreak(variable: number): void {
  const breaks = new Set(store.breaks.value);
  if (!breaks.delete(variable)) breaks.add(variable);
  store.breaks.set(breaks);
  tell("breaks", { variables: [...breaks] });
}

/** The position that a question about the board would refer to; 0 if there is nothing to ask. */
function askablePosition(): number {
  return showsRun() ? store.progress.value.frame.position : (shownSolution()?.position ?? 0);
}

export function askWhy(variable: number, value?: Value): void {
  const position = askablePosition();
  if (position > 0) store.question.set({ variable, value, position });
}

export function actionOn(unknown: Unknown, value: Value): ValueAction | undefined {
  const domain = shownDomain(unknown);
  if (!contains(domain, value) || soleValue(domain) !== undefined) {
    return askablePosition() > 0 ? "why" : undefined;
  }
  return showsRun() && store.progress.value.frame.state === "paused" ? "guess" : undefined;
}

/** Guesses a value that is still open, and asks why about any other. */
export function actOn(unknown: Unknown, value: Value): void {
  const { variable } = unknown;
  const action = actionOn(unknown, value);
  if (action === "guess") tell("guess", { variable, value: `${value}` });
  if (action === "why") askWhy(variable, contains(shownDomain(unknown), value) ? undefined : value);
}
