// All the words that a page shows or gives to a screen reader.

/** For the page to run. It presses what has appeared last first, so that it goes deep before wide. */
export async function wordsOnShow(pressesButtons: boolean) {
  window.print = () => {};
  // What one button copies, another would paste, and a person's own text is no message.
  Object.assign(navigator.clipboard, { write: async () => {}, writeText: async () => {} });
  const [texts, pressed] = [new Set<string>(), new Map<string, boolean>()];
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : [each],
    );
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).replace(/[\d\s]+/g, "");
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const shown = within(document.body).filter((each) => each.checkVisibility());
    for (const each of shown.filter((each) => !each.closest("pre, code, textarea, svg, script"))) {
      for (const node of each.childNodes) if (node instanceof Text) texts.add(node.data.trim());
      for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
        texts.add(each.getAttribute(name) ?? "");
      }
      for (const option of each.options ?? []) texts.add(option.label);
    }
    const controls = shown.filter((each) => each.matches("button, summary"));
    for (const name of controls.map(nameOf)) if (!pressed.has(name)) pressed.set(name, false);
    const order = [...pressed].flatMap(([name, isPressed]) => (isPressed ? [] : name)).reverse();
    const next = order.map((name) => controls.find((each) => nameOf(each) === name)).find(Boolean);
    if (!next || !pressesButtons) return [...texts];
    pressed.set(nameOf(next), true);
    next.click();
  }
}
