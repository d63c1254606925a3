/** Shading, and circles on the cells that stay unshaded. */
import type { Unknown } from "../../protocol";
import { shadedValue } from "../../state/shown";
import { Signal } from "../../state/signal";
import { shown, toggleEntry } from "../game";
import { selected, selectedCells } from "../selection";
import { key } from "./key";
import type { Brush, InputLayer } from "./layer";

/** Whether a click circles, and a right click shades. */
export const circling = new Signal(false);

function valueOf(circle: boolean): number {
  return circle ? 1 - shadedValue() : shadedValue();
}

/** A stroke spreads what it does to its first cell, and leaves the other kind of entry alone. */
function brush(first: Unknown, rightButton: boolean): Brush {
  const value = valueOf(circling.value !== rightButton);
  const { entries } = shown.value;
  const erasing = entries.get(first.variable) === value;
  return (cells) => {
    const names = cells
      .filter(
        (cell) => cell === first || entries.get(cell.variable) === (erasing ? value : undefined),
      )
      .map(({ name }) => name);
    return erasing ? ["erase", names] : ["enter", names, value];
  };
}

function press({ key: pressed }: KeyboardEvent): boolean {
  const inHand = circling.value;
  const circle = { s: false, o: true, " ": inHand, enter: inHand }[pressed.toLowerCase()];
  if (circle !== undefined) toggleEntry(selectedCells(), valueOf(circle));
  return circle !== undefined;
}

/** With several cells selected, the button also writes in them. */
function choose(circle: boolean): void {
  circling.set(circle);
  if (selected.value.size > 1) toggleEntry(selectedCells(), valueOf(circle));
}

export const shading: InputLayer = {
  brush,
  press,
  values: () => [],
  tools: () => [
    key({
      label: "Shade",
      icon: "shade",
      title: "Shade cells (S)",
      pressed: !circling.value,
      action: () => choose(false),
    }),
    key({
      label: "Circle",
      icon: "circle",
      title: "Circle the cells that stay unshaded (O, or the right button)",
      pressed: circling.value,
      action: () => choose(true),
    }),
  ],
  legend: [
    ["Click, drag", "Shade or circle; again to erase"],
    ["Right click", "The other of the two"],
    ["S", "Shade"],
    ["O", "Circle"],
  ],
};
