import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { onMessage } from "../state/server";
import { controls } from "../styles/controls";
import { absolute, showAddress } from "./address";

/** Copies the link that Share made, and shows it for the case that the browser refuses. */
@customElement("winnow-share")
export class Share extends LitElement {
  static override styles = [
    controls,
    css`
      :host {
        display: contents;
      }
      [popover] {
        inset: 52px 10px auto auto;
        width: min(400px, 100vw - 20px);
        padding: 12px 14px 14px;
        border: 1px solid var(--winnow-line);
        border-radius: var(--winnow-radius);
        background: var(--winnow-surface-raised);
        box-shadow: var(--winnow-shadow);
        color: inherit;
        font-size: 13px;
      }
      p {
        margin: 0 0 8px;
      }
      input[type="text"] {
        width: 100%;
        font: 12px var(--winnow-font-mono);
      }
    `,
  ];

  @state() private link = "";
  @state() private copied = false;
  @query("[popover]") private sheet!: HTMLElement;
  @query("input") private field!: HTMLInputElement;

  constructor() {
    super();
    onMessage<string>("share", (link) => void this.offer(link));
  }

  override render(): TemplateResult {
    return html`<div popover role="dialog" aria-label="Link to this puzzle">
      <p>
        <b>${this.copied ? "Link copied." : "Copy this link."}</b>
        It holds the whole puzzle; nothing is stored on the server.
      </p>
      <input type="text" aria-label="Link" readonly .value=${this.link} />
    </div>`;
  }

  private async offer(link: string): Promise<void> {
    this.link = absolute(link);
    showAddress(link);
    try {
      await navigator.clipboard.writeText(this.link);
      this.copied = true;
    } catch {
      this.copied = false;
    }
    await this.updateComplete;
    this.sheet.togglePopover(true);
    this.field.focus();
    this.field.select();
  }
}
