import { message, spokenTag } from "../../words/index.ts";
import type { Notices } from "../notices.ts";

/** Installs the service worker, and says when a new release is ready. */
export function workOffline(notices: Notices, started: Promise<unknown>): void {
  // The one-file app has no manifest, and no files beside it to keep.
  if (!document.querySelector("link[rel=manifest]")) return;
  try {
    const { serviceWorker } = navigator;
    let hadRelease = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      const action = { label: message("site-reload"), act: () => location.reload() };
      if (hadRelease) notices.show("update", { text: message("site-updated"), action });
      hadRelease = true;
    });
    // Installing fetches the whole site, which would hold up the first board.
    started
      .then(() => serviceWorker.register("service-worker.js", { updateViaCache: "none" }))
      .catch(() => {});
    serviceWorker.ready.then(({ active }) => active?.postMessage(spokenTag()));
  } catch {
    // Files, plain HTTP and sandboxed frames have no service workers. The site runs without one.
  }
}
