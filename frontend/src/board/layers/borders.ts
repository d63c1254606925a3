import type { Layer } from "./index";

/** Below this many pixels a cell, lines would crowd out what they separate. */
const SMALLEST_RULED = 8;

/** Thin lines between cells. Two neighbours each draw half of a thick one. */
export const borders: Layer = (pen, { thickSides }) => {
  if (pen.pixels < SMALLEST_RULED) return;
  pen.edge("top", 1, { colour: "grid-line" });
  pen.edge("left", 1, { colour: "grid-line" });
  for (const side of thickSides) pen.edge(side, 1, { colour: "grid-border" });
};
