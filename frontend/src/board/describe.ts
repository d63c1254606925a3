import { rangeText } from "../state/domain";
import { valueText } from "../state/shown";
import type { CellView } from "./cell-view";

const LIGHTS = {
  subject: "being explained",
  cause: "a cause",
  scope: "",
  region: "look here",
  clash: "part of the clash",
};

/** All that the picture of a cell says, for a screen reader: "r4c2, candidates 1 5 7". */
export function describe(view: CellView): string {
  const { unknown, clue, guess, light } = view;
  return [
    unknown.name,
    clue === undefined ? "" : `clue ${clue}`,
    contents(view),
    guess ? `${guess.alternative ? "alternative of guess" : "guess"} ${guess.depth}` : "",
    view.variation || view.differs ? "varies" : "",
    view.redundant ? "redundant" : "",
    light ? LIGHTS[light.role] : "",
    view.effects.some(({ kind }) => kind === "failed") ? "contradiction" : "",
    view.played?.fault,
    view.breaks ? "breaks on change" : "",
  ]
    .filter(Boolean)
    .join(", ");
}

function contents({ unknown, domain, value, clue, notes }: CellView): string {
  if (value !== undefined) {
    return unknown.type === "integer" && value === clue ? "" : valueText(unknown, value);
  }
  if (!notes) return clue === undefined ? "empty" : "";
  if (unknown.type === "boolean") return "undecided";
  return `candidates ${Array.isArray(domain) ? domain.join(" ") || "none" : rangeText(domain)}`;
}
