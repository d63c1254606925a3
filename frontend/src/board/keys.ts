import { askWhy } from "../state/actions";
import { store } from "../state/store";
import { enterClue, typeDigit } from "./clue-entry";

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Acts on a key pressed on the board. Returns whether it was the board's. */
export function pressOnBoard({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const selection = store.selection.value;
  const arrow = ARROWS[key];
  if (ctrlKey || metaKey || altKey || selection === undefined) return false;
  if (arrow) move(...arrow);
  else if (/^\d$/.test(key)) typeDigit(Number(key));
  else if (key === "Backspace" || key === "Delete") enterClue(0);
  else if (key === "Enter") askWhy(selection);
  else return false;
  return true;
}

/** Selects the next cell in a direction, over any holes. */
function move(across: number, down: number): void {
  const model = store.model.value;
  const { grid } = model.board;
  const from = model.cellOf(store.selection.value);
  if (!from || !grid) return;
  for (let steps = 1; steps < Math.max(grid.columns, grid.rows); steps++) {
    const cell = model.cellAt(from.column + steps * across, from.row + steps * down);
    if (cell) return store.selection.set(cell.variable);
  }
}
