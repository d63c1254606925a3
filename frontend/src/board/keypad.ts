import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { editor } from "../shell/text";
import { watch } from "../state/signal";
import { store } from "../state/store";
import { controls } from "../styles/controls";
import { icon } from "../styles/icon";
import { enterClue, typeDigit } from "./clue-entry";

/** Up to this number each clue has its key. Larger clues are typed digit by digit. */
const MOST_KEYS = 25;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const TOOLS = 3;

/** Enters clues by pointer or finger. */
@customElement("winnow-keypad")
export class Keypad extends LitElement {
  static override styles = [
    controls,
    css`
      div {
        display: grid;
        grid-template-columns: repeat(var(--wide), minmax(0, 38px));
        justify-content: center;
        gap: 3px;
        padding: 8px 12px;
      }
      button {
        height: 30px;
        padding: 0;
        font-variant-numeric: tabular-nums;
      }
      @media (width <= 900px) {
        div {
          grid-template-columns: repeat(var(--narrow), minmax(0, 64px));
          gap: 4px;
          padding: 6px 8px max(6px, env(safe-area-inset-bottom));
        }
        button {
          height: 40px;
          font-size: 17px;
        }
      }
    `,
  ];

  constructor() {
    super();
    watch(this, [store.model]);
  }

  override render(): TemplateResult {
    const { grid } = store.model.value.board;
    if (!grid?.cells.some(({ editable }) => editable)) return html``;
    const direct = grid.largestClue <= MOST_KEYS;
    const numbers = direct ? Array.from({ length: grid.largestClue }, (_, i) => i + 1) : DIGITS;
    const enter = direct ? enterClue : typeDigit;
    const keys = numbers.length + TOOLS;
    const columns = (most: number): number => Math.ceil(keys / Math.ceil(keys / most));
    // The keys never take the focus, so that the arrow keys go on working on the board.
    return html`<div
      role="group"
      aria-label="Keypad"
      style=${styleMap({ "--wide": columns(19), "--narrow": columns(10) })}
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${numbers.map((number) => html`<button @click=${() => enter(number)}>${number}</button>`)}
      ${tool("Erase", () => enterClue(0))} ${tool("Undo", () => editor.undo())}
      ${tool("Redo", () => editor.redo())}
    </div>`;
  }
}

function tool(label: string, action: () => void): TemplateResult {
  return html`<button class="quiet" aria-label=${label} title=${label} @click=${action}>
    ${icon(label.toLowerCase())}
  </button>`;
}
