const listeners = new WeakMap<AbortSignal, Set<() => void>>();

function callListeners(this: AbortSignal): void {
  for (const listener of [...(listeners.get(this) ?? [])]) listener();
}

/**
 * Calls `listener` when `signal` aborts, and returns what undoes that. A signal gets one listener
 * however many calls share it, since Node warns of more than ten.
 */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return () => {};
  const all = listeners.get(signal) ?? new Set();
  listeners.set(signal, all.add(listener));
  signal.addEventListener("abort", callListeners);
  return () => {
    all.delete(listener);
    if (all.size === 0) signal.removeEventListener("abort", callListeners);
  };
}
