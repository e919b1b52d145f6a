/** Registers an element. On a server, or a second time, it does nothing. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document === "object" && !customElements.get(tag)) customElements.define(tag, element);
}
