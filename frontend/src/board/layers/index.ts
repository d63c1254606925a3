import { doubt, redundancy } from "../../setting/marks";
import type { CellView } from "../cell-view";
import type { Pen } from "../pen";
import { borders } from "./borders";
import { candidates } from "./candidates";
import { clues, digits } from "./digits";
import { flashes, guesses, outlines, paper } from "./highlights";
import { faults, playTints } from "./play";
import { shading } from "./shading";

/** Draws one aspect of a cell, and stays inside it: cells are repainted one by one. */
export type Layer = (pen: Pen, view: CellView) => void;

/** From the bottom to the top. */
const LAYERS: Layer[] = [
  paper,
  playTints,
  doubt,
  shading,
  flashes,
  candidates,
  digits,
  clues,
  borders,
  guesses,
  outlines,
  redundancy,
  faults,
];

export function paintCell(pen: Pen, view: CellView): void {
  for (const layer of LAYERS) layer(pen, view);
}
