import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { PlayInput } from "../play/input/board";
import { PLAYED } from "../play/scene";
import type { Cell } from "../protocol";
import { MARKS } from "../setting/marks";
import { actionOn, actOn, askWhy } from "../state/actions";
import { soleValue } from "../state/domain";
import { shownDomain } from "../state/shown";
import { watch } from "../state/signal";
import { store, type Mark } from "../state/store";
import type { CellView } from "./cell-view";
import { describe } from "./describe";
import { pressOnBoard } from "./keys";
import { Layout } from "./layout";
import { Painter } from "./painter";
import { showsNotes } from "./scene";
import { prepare } from "./surface";

/** The side of a cell, in CSS pixels. A grid that does not fit at the smallest scrolls. */
const SMALLEST_CELL = 12;
const LARGEST_CELL = 104;
const LARGEST_ZOOM = 3;
const BORDER = 2;

/**
 * The grid. A canvas draws it, and over that lies an invisible element for each cell, which takes
 * the pointer and the keyboard and speaks to screen readers.
 */
@customElement("winnow-board")
export class GridBoard extends LitElement {
  static override styles = css`
    :host {
      display: grid;
      place-content: safe center;
      overflow: auto;
    }
    .sheet {
      position: relative;
      border: ${BORDER}px solid var(--winnow-grid-border);
      border-radius: 3px;
    }
    canvas {
      display: block;
    }
    [role="grid"] {
      position: absolute;
      inset: 0;
      display: grid;
      grid-auto-rows: 1fr;
      contain: strict;
      font-size: 0;
      user-select: none;
      touch-action: manipulation;
      -webkit-tap-highlight-color: transparent;
    }
    [role="row"] {
      display: grid;
      grid-template-columns: repeat(var(--columns), 1fr);
    }
    [role="gridcell"] {
      grid-row: 1;
      contain: strict;
      outline: none;
    }
    [role="gridcell"]:focus-visible {
      outline: 3px solid var(--winnow-accent);
      outline-offset: -3px;
    }
  `;

  @query("canvas") private canvas!: HTMLCanvasElement;
  @query("[role=grid]") private grid!: HTMLElement;
  private readonly elements = new Map<number, HTMLElement>();
  private readonly painter = new Painter((view) => this.show(view));
  private readonly resizing = new ResizeObserver(() => this.fit());
  private paintCell?: (view: CellView) => void;
  private unaimed = false;
  private zoom = 1;

  constructor() {
    super();
    const { spotlight, overlay, clash, breaks, pendingClues, inverted } = store;
    watch(this, [store.model]);
    watch(this, [store.theme], () => this.fit());
    watch(this, [store.progress], () => this.painter.follow());
    watch(this, [store.selection], () => this.followSelection());
    watch(this, [spotlight, overlay, clash, breaks, pendingClues, inverted], () =>
      this.painter.repaintAll(),
    );
    watch(this, [...PLAYED, ...MARKS], () => this.painter.repaintAll());
    this.addController(new PlayInput(this));
    visualViewport?.addEventListener("resize", () => this.followZoom());
    document.fonts.addEventListener("loadingdone", () => this.fit());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  override render(): TemplateResult {
    const { columns, rows, places } = Layout.of(store.model.value);
    const lines = Array.from({ length: rows }, (): Cell[] => []);
    for (const { cell } of places) lines[cell.row - 1]?.push(cell);
    lines.forEach((line) => line.sort((a, b) => a.column - b.column));
    return html`<div class="sheet">
      <canvas aria-hidden="true"></canvas>
      <div
        role="grid"
        aria-label="Board"
        aria-rowcount=${rows}
        aria-colcount=${columns}
        style=${styleMap({ "--columns": columns })}
        @pointerdown=${this.onPointerDown}
        @pointermove=${this.onPointerMove}
        @pointerleave=${() => this.painter.hover(undefined)}
        @click=${this.onClick}
        @focusin=${this.onFocus}
        @keydown=${this.onKey}
      >
        ${lines.map((line) => html`<div role="row">${line.map(gridCell)}</div>`)}
      </div>
    </div>`;
  }

  override updated(): void {
    this.elements.clear();
    for (const element of this.grid.querySelectorAll<HTMLElement>("[role=gridcell]")) {
      this.elements.set(Number(element.dataset.variable), element);
    }
    this.followSelection();
    this.fit();
  }

  /** Pinching is how the candidates of a large board are read on a phone. */
  private followZoom(): void {
    const zoom = Math.min(LARGEST_ZOOM, Math.max(1, Math.round(visualViewport?.scale ?? 1)));
    if (zoom === this.zoom) return;
    this.zoom = zoom;
    this.fit();
  }

  private fit(): void {
    if (!this.hasUpdated || !this.isConnected) return;
    const layout = Layout.of(store.model.value);
    const { width, height } = this.getBoundingClientRect();
    const room = Math.min(
      (width - 2 * BORDER) / layout.columns,
      (height - 2 * BORDER) / layout.rows,
    );
    const pixels = Math.min(LARGEST_CELL, Math.max(SMALLEST_CELL, room));
    this.paintCell = prepare(this.canvas, layout, pixels, this.zoom);
    this.painter.repaintAll();
    this.painter.flush();
  }

  private show(view: CellView): void {
    this.paintCell?.(view);
    const element = this.elements.get(view.cell.variable);
    const label = describe(view);
    const chosen = `${view.selected === true}`;
    if (element && element.ariaSelected !== chosen) element.ariaSelected = chosen;
    if (!element || element.getAttribute("aria-label") === label) return;
    element.setAttribute("aria-label", label);
    const text = `${(view.unknown.type === "integer" ? view.value : undefined) ?? view.clue ?? ""}`;
    if (element.textContent !== text) element.textContent = text;
  }

  /** One cell is a stop for the Tab key: the selected one, or else the first. */
  private followSelection(): void {
    const selected = this.elements.get(store.selection.value ?? NaN);
    const [first] = this.elements.values();
    for (const element of this.elements.values()) {
      const tabIndex = element === (selected ?? first) ? "0" : "-1";
      if (element.getAttribute("tabindex") !== tabIndex) element.setAttribute("tabindex", tabIndex);
    }
    if (this.shadowRoot?.activeElement) selected?.focus();
    this.painter.repaintAll();
  }

  /** The cell under the pointer, with the candidate there if a click would act on it. */
  private target(event: MouseEvent): Mark | undefined {
    const element = event.target as HTMLElement;
    const unknown = store.model.value.unknown(Number(element.dataset.variable));
    if (!unknown) return undefined;
    const { variable } = unknown;
    if (!showsNotes() || soleValue(shownDomain(unknown)) !== undefined) return { variable };
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    const value = Layout.of(store.model.value).slots.valueAt(x, y);
    const acts = value !== undefined && unknown.type === "integer" && actionOn(unknown, value);
    return acts ? { variable, value } : { variable };
  }

  private onPointerDown(event: PointerEvent): void {
    // A finger cannot hover to aim, so its first tap on a cell only selects it.
    const aimed = this.target(event)?.variable === store.selection.value;
    this.unaimed = event.pointerType !== "mouse" && !aimed;
  }

  private onPointerMove(event: PointerEvent): void {
    if (event.pointerType !== "mouse") return;
    const mark = this.target(event);
    this.grid.style.cursor = mark?.value === undefined ? "" : "pointer";
    this.painter.hover(mark);
  }

  private onClick(event: MouseEvent): void {
    const mark = this.target(event);
    const unknown = mark && store.model.value.unknown(mark.variable);
    if (!unknown) return;
    store.selection.set(unknown.variable);
    if (mark.value === undefined || this.unaimed) askWhy(unknown.variable);
    else actOn(unknown, mark.value);
  }

  private onFocus(event: FocusEvent): void {
    const { variable } = (event.target as HTMLElement).dataset;
    if (variable !== undefined) store.selection.set(Number(variable));
  }

  private onKey(event: KeyboardEvent): void {
    if (pressOnBoard(event)) event.preventDefault();
  }
}

function gridCell({ column, variable }: Cell): TemplateResult {
  return html`<div
    role="gridcell"
    aria-colindex=${column}
    data-variable=${variable}
    style=${styleMap({ gridColumn: column })}
  ></div>`;
}
