/** What the browser remembers between visits. Keys may be added, but never change their meaning. */
interface Preferences {
  theme?: "light" | "dark";
  hintDismissed?: boolean;
  editorCollapsed?: boolean;
}

const KEY = "winnow.preferences.v1";

export function preferences(): Preferences {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as Preferences) };
  } catch {
    return {};
  }
}

export function remember(change: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...preferences(), ...change }));
  } catch {
    // Storage is full or forbidden: the choice then lasts for this visit only.
  }
}
