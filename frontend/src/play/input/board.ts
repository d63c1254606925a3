import type { LitElement, ReactiveController } from "lit";
import { pressOnBoard } from "../../board/keys";
import { watch } from "../../state/signal";
import { store } from "../../state/store";
import { erase } from "../game";
import { inspection } from "../referee";
import { gathering, select, selected, selectedCells } from "../selection";
import { inputLayer } from "./index";
import { Stroke } from "./stroke";

const RIGHT_BUTTON = 2;
/** A fast drag is followed in steps of this many pixels, so that it skips no cell. */
const STEP = 4;
/** A drag must get this far into a cell, as a share of its side, so that corners do not count. */
const MARGIN = 0.12;

/** In Play, takes the board's pointer and keyboard before the board itself sees them. */
export class PlayInput implements ReactiveController {
  private going?: { stroke: Stroke; pointer: number; x: number; y: number };

  constructor(private readonly host: LitElement) {
    watch(host, [store.mode, inspection], () => this.hostUpdated());
    this.take("pointerdown", (event) => this.begin(event));
    this.take("pointermove", (event) => this.extend(event));
    this.take("pointerup", (event) => this.end(event));
    this.take("pointercancel", () => this.cancel());
    // A quick drag would end as an unseen fling, and the browser swallows the tap that stops one.
    this.take("touchmove", (event) => this.going?.stroke.isDrag && event.preventDefault());
    this.take("keydown", (event) => pressInPlay(event) && event.preventDefault());
    for (const type of ["mousedown", "click", "contextmenu"] as const) {
      this.take(type, (event) => this.cellAt(event.x, event.y, 0) && event.preventDefault());
    }
    // The second finger of a pinch may land anywhere.
    addEventListener("pointerdown", ({ isPrimary }) => isPrimary || this.cancel(), true);
  }

  hostUpdated(): void {
    const playing = store.mode.value === "play";
    const grid = this.grid;
    if (!grid) return;
    grid.style.touchAction = playing ? "pinch-zoom" : "";
    grid.ariaMultiSelectable = `${playing}`;
    const solved = playing && inspection.value.solved;
    grid.style.outline = solved ? "4px solid var(--winnow-success)" : "";
    grid.style.outlineOffset = "-2px";
  }

  private get grid(): HTMLElement | null {
    return this.host.renderRoot.querySelector("[role=grid]");
  }

  private take<K extends keyof HTMLElementEventMap>(
    type: K,
    handle: (event: HTMLElementEventMap[K]) => unknown,
  ): void {
    const listener = (event: HTMLElementEventMap[K]): void => {
      if (store.mode.value !== "play") return;
      handle(event);
      // Other keys go on to the page's shortcuts.
      if (type !== "keydown" || event.defaultPrevented) event.stopPropagation();
    };
    this.host.addEventListener(type, listener, { capture: true });
  }

  private cellAt(x: number, y: number, margin: number): { variable: number } | undefined {
    const { grid } = store.model.value.board;
    const box = this.grid?.getBoundingClientRect();
    if (!grid || !box) return undefined;
    const column = ((x - box.left) / box.width) * grid.columns;
    const row = ((y - box.top) / box.height) * grid.rows;
    const nearEdge = (place: number): boolean => Math.abs(place - Math.round(place)) < margin;
    if (nearEdge(column) && nearEdge(row)) return undefined;
    return store.model.value.cellAt(Math.floor(column) + 1, Math.floor(row) + 1);
  }

  private begin(event: PointerEvent): void {
    const { x, y, button } = event;
    const cell = this.cellAt(x, y, 0);
    if (!event.isPrimary || !cell || (button !== 0 && button !== RIGHT_BUTTON)) return;
    const adding = gathering.value || event.shiftKey || event.ctrlKey || event.metaKey;
    const stroke = new Stroke(cell.variable, adding, button === RIGHT_BUTTON);
    this.going = { stroke, pointer: event.pointerId, x, y };
    this.host.setPointerCapture(event.pointerId);
    // A finger may yet turn out to be half of a pinch.
    if (event.pointerType !== "touch") stroke.show();
  }

  private extend({ pointerId, x, y }: PointerEvent): void {
    const going = this.going;
    if (going?.pointer !== pointerId) return;
    const steps = Math.ceil(Math.hypot(x - going.x, y - going.y) / STEP);
    let grew = false;
    for (let step = 1; step <= steps; step++) {
      const along = (from: number, to: number): number => from + ((to - from) * step) / steps;
      const cell = this.cellAt(along(going.x, x), along(going.y, y), MARGIN);
      if (cell && going.stroke.cross(cell.variable)) grew = true;
    }
    this.going = { ...going, x, y };
    if (grew) going.stroke.show();
  }

  private end({ pointerId }: PointerEvent): void {
    if (this.going?.pointer !== pointerId) return;
    this.going.stroke.end();
    this.going = undefined;
    this.grid
      ?.querySelector<HTMLElement>(`[data-variable="${store.selection.value}"]`)
      ?.focus({ preventScroll: true });
  }

  private cancel(): void {
    this.going?.stroke.cancel();
    this.going = undefined;
  }
}

/** Acts on a key pressed on the board in Play. Returns whether it was the board's. */
export function pressInPlay(event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return false;
  if (key.startsWith("Arrow")) {
    const kept = shiftKey ? [...selected.value] : [];
    pressOnBoard(event);
    select([...kept, ...(store.selection.value === undefined ? [] : [store.selection.value])]);
  } else if (key === "Backspace" || key === "Delete") {
    erase(selectedCells());
  } else {
    // On the board, Enter would ask the solver why.
    return inputLayer().press(event) || key === "Enter";
  }
  return true;
}
