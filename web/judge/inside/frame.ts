// The script of the sandboxed frame. It starts one worker, and connects the page to it.

addEventListener("message", ({ source, data, ports: [own, workers] }: MessageEvent<string>) => {
  if (source !== parent || !own || !workers) return;
  // An answer shows that this frame's process is still alive.
  own.onmessage = () => own.postMessage(true);
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
    worker.onerror = (event) => {
      event.preventDefault();
      own.postMessage(false);
    };
    worker.postMessage(undefined, [workers]);
  } catch {
    own.postMessage(false);
  }
});
parent.postMessage("gridproof-sandbox", "*");

export {};
