// Keeps one whole release for offline use. A new release is taken only once all of it has arrived.

import { keepShared, SHARE_ACTION } from "./shared.ts";

/** Set by the build. */
declare const RELEASE: {
  id: string;
  files: string[];
  /** The files of each language but English. They are kept only for those who use it. */
  languages: Record<string, string[]>;
  /** The folder of what a page fetches when it first needs it. */
  partsFolder: string;
  /** The files that the page names. */
  linked: string[];
  /** For scripts, wasm and styles, whose names follow their content. */
  digests: Record<string, string>;
};

// The project is compiled against the DOM's types, which lack these.
interface WaitingEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends WaitingEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
interface LanguageEvent extends WaitingEvent {
  data: string;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: WaitingEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
  addEventListener(type: "message", listener: (event: LanguageEvent) => void): void;
};

const { scope } = self.registration;
/** Several copies of the site can share one origin, and so one list of caches. */
const PREFIX = `gridproof ${scope} `;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "index.html";
/** Its id. A page that lacks it has been cut short. */
const LAST_ELEMENT = "not-loaded";

/**
 * Half-way through an upload, a server may hold part of a file, another release's page, or serve
 * that page for a missing file. Pages and icons have no digest, as some hosts rewrite them.
 */
async function download(name: string): Promise<[string, Response]> {
  const response = await fetch(scope + name, { cache: "reload", integrity: RELEASE.digests[name] });
  const body = await response.blob();
  const isOurPage = (page: string): boolean =>
    [...RELEASE.linked, LAST_ELEMENT].every((each) => page.includes(each));
  const isPage = response.headers.get("Content-Type")?.includes("html");
  const belongs = name === PAGE ? isOurPage(await body.text()) : !isPage;
  if (!response.ok || !belongs) throw new Error(`${name} is not from this release.`);
  // A copy, since a response that was redirected may not answer a navigation.
  return [scope + name, new Response(body, { headers: response.headers })];
}

async function keep(names: string[]): Promise<void> {
  const files = await Promise.all(names.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file) => cache.put(...file)));
}

/** An empty entry that says, to this release and the next, that a language is in use. */
const signOf = (tag: string): string => `${scope}language ${tag}`;

async function keepLanguage(tag: string): Promise<void> {
  const names = RELEASE.languages[tag];
  if (!names || (await caches.match(signOf(tag), { cacheName: CACHE }))) return;
  await keep(names);
  await (await caches.open(CACHE)).put(signOf(tag), new Response());
}

async function install(): Promise<void> {
  await keep(RELEASE.files);
  for (const tag of Object.keys(RELEASE.languages)) {
    if (await caches.match(signOf(tag))) await keepLanguage(tag);
  }
  await self.skipWaiting();
}

/** A page of the release before may still be open and ask for its parts, so that cache stays. */
async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
// A first visit has fetched its language before this worker could see it, so the page names it.
self.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data)));
self.addEventListener("fetch", (event) => {
  const [url = ""] = event.request.url.split(/[?#]/);
  if (event.request.method === "POST" && url === scope + SHARE_ACTION) {
    event.respondWith(keepShared(event.request, scope));
    return;
  }
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length) || PAGE;
  const isCurrent = RELEASE.files.includes(name);
  if (!isCurrent && !name.startsWith(RELEASE.partsFolder)) return;
  for (const [tag, names] of Object.entries(RELEASE.languages)) {
    if (names.includes(name)) event.waitUntil(keepLanguage(tag));
  }
  // A part's name follows its content, so any cache that has it will do.
  const kept = caches.match(scope + name, {
    ...(isCurrent && { cacheName: CACHE }),
    ignoreVary: true,
  });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
