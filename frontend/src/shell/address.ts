/** The address bar always holds the puzzle, so a reload loses nothing. */
import { tell } from "../state/server";

// Read once: Vaadin's base is a relative address, and the page's own changes.
const root = new URL(".", document.baseURI);

/** Asks the server for the puzzle that the address bar names. */
export function openAddress(): void {
  const name = location.pathname.slice(root.pathname.length);
  tell("open", { name, fragment: location.hash.slice(1) });
}

/** The whole address of a link that is relative to the site's root. */
export function absolute(link: string): string {
  return new URL(link, root).href;
}

export function showAddress(link: string): void {
  try {
    history.replaceState(history.state, "", absolute(link));
  } catch {
    // Safari limits how often the address may change. The next edit tries again.
  }
}
