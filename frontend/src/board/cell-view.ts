import type { Cell, Domain, Unknown, Value } from "../protocol";
import type { OpenGuess } from "../state/shown";
import type { Effect } from "./effects";
import type { Side } from "./pen";
import type { Slots } from "./slots";

/** The part that a cell plays in an explanation. */
export interface Light {
  role: "subject" | "cause" | "scope" | "region" | "clash";
  values: Value[];
}

/** Everything that the layers draw in one cell. */
export interface CellView {
  cell: Cell;
  unknown: Unknown;
  domain: Domain;
  /** The value, once it is the only one left. */
  value: Value | undefined;
  /** For a decided Boolean. */
  shaded: boolean | undefined;
  clue: Value | undefined;
  thickSides: Side[];
  slots: Slots;
  /** Whether to show the solver's notes: candidates, and rings on unshaded cells. */
  notes: boolean;
  guess?: OpenGuess;
  light?: Light;
  /** Set where solutions differ. For a Boolean, `shade` is the share of them that shade it. */
  variation?: { shade: number; label: string };
  selected?: boolean;
  /** Set under the pointer, with the candidate that a click would act on. */
  hover?: { value?: Value };
  breaks?: boolean;
  /** Set in Play, with what is wrong with the cell, in words. */
  played?: { fault?: string; solved: boolean };
  /** Set in Edit: whether solutions differ here, and whether the clue could go. */
  differs?: boolean;
  redundant?: boolean;
  effects: readonly Effect[];
}
