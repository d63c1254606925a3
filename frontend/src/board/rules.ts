import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { watch } from "../state/signal";
import { store } from "../state/store";

/** The rules in words, under the board. Long ones are cut short until they have the focus. */
@customElement("winnow-rules")
export class Rules extends LitElement {
  static override styles = css`
    p {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
      max-width: 680px;
      margin: 4px auto 1px;
      overflow: hidden;
      color: var(--winnow-text-muted);
      font-size: 11.5px;
      line-height: 14px;
      text-align: center;
      text-wrap: balance;
    }
    p:focus {
      display: block;
      max-height: 30dvh;
      overflow: auto;
      outline: none;
      color: var(--winnow-text);
    }
  `;

  constructor() {
    super();
    watch(this, [store.model]);
  }

  override render(): TemplateResult {
    const { about } = store.model.value.board;
    return about ? html`<p role="note" aria-label="Rules" tabindex="0">${about}</p>` : html``;
  }
}
