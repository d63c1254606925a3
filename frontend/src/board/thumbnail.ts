import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Value } from "../protocol";
import { watch } from "../state/signal";
import { store } from "../state/store";
import { Layout } from "./layout";
import { prepare } from "./surface";

/** A small picture of a solution, drawn by the board's own layers. Empty for a model without a grid. */
@customElement("winnow-thumbnail")
export class Thumbnail extends LitElement {
  static override styles = css`
    :host {
      display: inline-grid;
      place-content: center;
    }
    canvas {
      outline: 1px solid var(--winnow-grid-line);
    }
  `;

  /** One for each of the board's unknowns. */
  @property({ attribute: false }) values: Value[] = [];
  /** The longer side, in CSS pixels. */
  @property({ type: Number }) size = 45;

  constructor() {
    super();
    watch(this, [store.theme, store.inverted]);
  }

  override render(): TemplateResult {
    return store.model.value.board.grid ? html`<canvas aria-hidden="true"></canvas>` : html``;
  }

  override updated(): void {
    const canvas = this.renderRoot.querySelector("canvas");
    if (!canvas) return;
    const model = store.model.value;
    const layout = Layout.of(model);
    const paint = prepare(canvas, layout, this.size / Math.max(layout.columns, layout.rows));
    for (const place of layout.places) {
      const value = this.values[model.indexOf(place.unknown.variable)];
      if (value !== undefined) paint(layout.plainView(place, [value]));
    }
  }
}
