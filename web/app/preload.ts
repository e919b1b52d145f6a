// A script of its own, a few lines long, that starts the download of the core for the address's
// puzzle while the site's script is still on its way.

/** Set by the build: each puzzle's core, with the puzzle of a first visit first. */
declare const CORES: { puzzle: string; code: string; wasm: string }[];

const core = CORES.find(({ puzzle }) => location.hash.includes(`/${puzzle}`)) ?? CORES[0];

function preload(link: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement("link"), { rel: "preload" }, link));
}

// Files and sandboxed frames cannot fetch, and get the wasm in a script instead.
if (core && globalThis.origin.startsWith("http")) {
  preload({ as: "fetch", href: core.wasm, crossOrigin: "anonymous" });
  preload({ as: "script", href: core.code });
}

export {};
