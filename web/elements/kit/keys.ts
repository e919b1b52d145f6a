/** Handles Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, except in a field with an undo of its own. */
export function handleUndoKeys(event: KeyboardEvent, target: { undo(): void; redo(): void }): void {
  const key = event.key?.toLowerCase();
  const isUndoKey =
    (event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y");
  if (!isUndoKey || isTyping(event)) return;
  event.preventDefault();
  event.stopPropagation();
  if (key === "y" || event.shiftKey) target.redo();
  else target.undo();
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  return target.isContentEditable || target.matches("textarea, input:not([type=range])");
}
