import type { Value } from "../../protocol";
import type { Ink, Pen } from "../pen";
import type { Layer } from "./index";

/** Below this many pixels a cell, a digit cannot be read. */
const SMALLEST_LETTERED = 10;

function numeral(pen: Pen, value: Value, weight: number, ink: Ink, largest: number): void {
  const text = `${value}`;
  pen.text(text, 0.51, 0.51, { ...ink, weight, size: Math.min(largest, 1.05 / text.length) });
}

/** The value of a decided integer. In a thumbnail it is a tone, so that solutions still differ. */
export const digits: Layer = (pen, { unknown, value, clue, guess, slots }) => {
  if (unknown.type !== "integer" || value === undefined) return;
  if (pen.pixels < SMALLEST_LETTERED) {
    pen.fill({ colour: "accent", alpha: 0.05 + 0.75 * slots.rank(value) });
  } else if (value !== clue) {
    numeral(pen, value, 420, { colour: guess ? "guess" : "accent" }, 0.58);
  }
};

/** A clue is bold, and crossed out when shaded. It moves to the corner to make room for a value. */
export const clues: Layer = (pen, { unknown, clue, value, shaded, notes, variation }) => {
  if (pen.pixels < SMALLEST_LETTERED) return;
  const isInteger = unknown.type === "integer";
  const label = isInteger ? undefined : variation?.label;
  if (label) pen.text(label, 0.51, 0.58, { colour: "ink", size: 0.33, weight: 700 });
  if (clue === undefined) return;
  if (label || (isInteger && value !== clue && (notes || value !== undefined))) {
    pen.text(`${clue}`, 0.22, 0.2, { colour: "ink", size: 0.24, weight: 620 });
  } else if (shaded) {
    numeral(pen, clue, 450, { colour: "on-shade" }, 0.46);
    pen.line(0.24, 0.78, 0.78, 0.24, { colour: "on-shade", width: 0.03 });
  } else {
    numeral(pen, clue, isInteger ? 620 : 500, { colour: "ink" }, isInteger ? 0.58 : 0.46);
  }
};
