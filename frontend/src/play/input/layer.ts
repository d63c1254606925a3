import type { TemplateResult } from "lit";
import type { Unknown } from "../../protocol";
import type { Move } from "../moves";

/** The move that a stroke makes, given the open cells that it has crossed so far. */
export type Brush = (cells: Unknown[]) => Move | undefined;

/** How a player writes on one kind of cell. */
export interface InputLayer {
  /** The brush of a stroke that starts on a cell. Without one, the stroke selects. */
  brush(first: Unknown, rightButton: boolean): Brush | undefined;
  /** Acts on a key pressed on the board. Returns whether the key was its own. */
  press(event: KeyboardEvent): boolean;
  /** Its buttons on the keypad: those that write a value, and those that choose a tool. */
  values(): TemplateResult[];
  tools(): TemplateResult[];
  /** Its keys and gestures, for the help. */
  legend: [keys: string, purpose: string][];
}
