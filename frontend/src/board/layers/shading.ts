import type { Layer } from "./index";

/** Booleans. An unshaded cell gets a ring around its clue, or a dot, as a solver would mark it. */
export const shading: Layer = (pen, view) => {
  const { shaded, clue, variation, guess } = view;
  if (view.unknown.type !== "boolean") return;
  if (shaded) {
    // A smaller shade leaves room for the tint and the frame of a cell that stands out.
    const marked = guess ?? (view.light?.role === "scope" ? undefined : view.light);
    if (marked) pen.square(0.5, 0.5, 0.72, { colour: "shade" });
    else pen.fill({ colour: "shade" });
  } else if (variation) {
    pen.fill({ colour: "cause", alpha: 0.1 + 0.45 * variation.shade });
  } else if (shaded === false && view.notes) {
    const colour = guess ? "guess" : "accent";
    if (clue === undefined) pen.disc(0.5, 0.5, 0.07, { colour });
    else pen.ring(0.51, 0.51, 0.41, { colour, width: 0.03, alpha: view.played ? 0.9 : 0.45 });
  }
};
