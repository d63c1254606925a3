import { placeOf } from "../state/model";
import { ask, report } from "../state/server";
import { store } from "../state/store";

/** A second digit typed within this many milliseconds joins the first. */
const JOINING_TIME = 1200;

let typed = { place: "", number: 0, time: 0 };
const latestRequest = new Map<string, Promise<unknown>>();

/** Writes a clue into the selected cell; 0 blanks it. The board shows it before the server answers. */
export function enterClue(clue: number): void {
  const cell = store.model.value.cellOf(store.selection.value);
  typed.place = "";
  if (!cell) return store.notice.set("Select a cell first.");
  if (!cell.editable) return store.notice.set("This cell has no clue in Data to rewrite.");
  const place = placeOf(cell);
  store.pendingClues.set(new Map(store.pendingClues.value).set(place, clue));
  const request = ask("clue", { column: cell.column, row: cell.row, clue }).catch(report);
  latestRequest.set(place, request);
  void request.then(() => {
    if (latestRequest.get(place) !== request) return;
    latestRequest.delete(place);
    store.pendingClues.set(new Map([...store.pendingClues.value].filter(([key]) => key !== place)));
  });
}

/** Enters a digit. "1" and then "2" make 12, where the grid has clues that large. */
export function typeDigit(digit: number): void {
  const model = store.model.value;
  const cell = model.cellOf(store.selection.value);
  const place = cell ? placeOf(cell) : "";
  const time = performance.now();
  const joined = typed.number * 10 + digit;
  const joins =
    place === typed.place &&
    time - typed.time < JOINING_TIME &&
    joined <= (model.board.grid?.largestClue ?? 0);
  const number = joins ? joined : digit;
  enterClue(number);
  typed = { place, number, time };
}
