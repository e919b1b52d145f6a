import { handleUndoKeys } from "../kit/keys.ts";

export interface KeyActions {
  undo(): void;
  redo(): void;
  /** Says whether there was something to leave. */
  escape(): boolean;
}

/** To the host, a key in our text box looks like a key on a plain element, and so a shortcut. */
export function keepKeys(host: HTMLElement, actions: KeyActions): void {
  const handle = (event: KeyboardEvent): void => {
    // What the host has put in a slot is the host's, and so are its keys.
    if (event.target !== host) return;
    if (event.type === "keydown") handleUndoKeys(event, actions);
    if (event.type === "keydown" && event.key === "Escape" && actions.escape()) {
      event.preventDefault();
      event.stopPropagation();
    }
    const isHosts = event.key === "Tab" || event.key === "Escape" || event.ctrlKey || event.metaKey;
    if (!isHosts) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const) host.addEventListener(type, handle);
}
