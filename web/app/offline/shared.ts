// What another app shares with the installed one. The system posts it to the service worker, which
// leaves it in a cache and opens the page.

/** The manifest's `share_target.action`. */
export const SHARE_ACTION = "share";
/** Ends the address of a page that has something to collect. */
const SIGN = "?shared";

const cacheFor = (scope: string): string => `gridproof-shared ${scope}`;

/** For the service worker. */
export async function keepShared(request: Request, scope: string): Promise<Response> {
  const cache = await caches.open(cacheFor(scope));
  await cache.put(scope + SHARE_ACTION, new Response(await request.formData()));
  return Response.redirect(scope + SIGN, 303);
}

/** For the page. It gives what was shared once, so that a reload does not open it again. */
export async function collectShared(): Promise<{ file: File } | { text: string } | undefined> {
  if (location.search !== SIGN) return undefined;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const scope = new URL(".", location.href).href;
  const kept = await caches.match(scope + SHARE_ACTION, { cacheName: cacheFor(scope) });
  const form = await kept?.formData();
  await caches.delete(cacheFor(scope));
  const [file, text] = [form?.get("file"), form?.get("text") || form?.get("url")];
  if (file instanceof File && file.size > 0) return { file };
  return typeof text === "string" && text !== "" ? { text } : undefined;
}
