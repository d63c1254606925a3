import { store } from "../../state/store";
import { digits, pencil } from "./digits";
import type { InputLayer } from "./layer";
import { circling, shading } from "./shading";

/** The signals that say which tool is in hand. */
export const TOOLS = [pencil, circling];

/** The input that suits the board. */
export function inputLayer(): InputLayer {
  const { grid, unknowns } = store.model.value.board;
  return grid && unknowns[0]?.type === "boolean" ? shading : digits;
}
