// All the words that a page shows or gives to a screen reader.

/** For the page to run. It presses what has appeared last first, so that it goes deep before wide. */
export async function wordsOnShow(pressesButtons: boolean) {
  window.print = () => {};
  // What one button copies, another would paste, and a person's own text is no message.
  Object.assign(navigator.clipboard, { write: async () => {}, writeText: async () => {} });
  // What a press brings must have come before the next, or the machine's speed would choose the path.
  const awaited = new Set();
  for (const [owner, name] of [
    [window, "fetch"],
    [WebAssembly, "compileStreaming"],
    [WebAssembly, "instantiate"],
  ]) {
    const real = owner[name];
    owner[name] = (...args) => {
      const promise = real(...args);
      awaited.add(promise);
      return promise.finally(() => awaited.delete(promise));
    };
  }
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    this.key ??= crypto.randomUUID();
    // A worker is first sent its wasm, and says that it is ready. Neither has an id.
    const answered = ({ data }) =>
      /ready|done|failed/.test(data.type) &&
      data.id === request.id &&
      awaited.delete(this.key + data.id);
    if (request.type === "cancel") awaited.delete(this.key + request.id);
    else awaited.add(this.key + request.id);
    this.addEventListener("message", answered);
    postMessage.call(this, request);
  };
  const { fetching } = globalThis[Symbol.for("gridproof.parts.2")];
  const settled = async () => {
    for (let quiet = 0; quiet < 4; quiet = awaited.size + fetching.size > 0 ? 0 : quiet + 1) {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    await document.querySelector("gridproof-app")?.workspace.library.settled();
    await new Promise(requestAnimationFrame);
  };
  const [texts, pressed] = [new Set<string>(), new Map<string, boolean>()];
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : [each],
    );
  const nameOf = (control) => (control.ariaLabel ?? control.textContent).replace(/[\d\s]+/g, "");
  for (;;) {
    await settled();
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
