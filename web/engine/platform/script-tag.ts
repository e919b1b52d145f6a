// Fetches a script with a tag, which needs no CORS and works from a file.

interface Policy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

/** For pages that demand Trusted Types. It is given only the addresses of our own scripts. */
let policy: Policy | undefined;

/** A module is not told which script tag it came from, so then the tag is found by its name. */
export function ownTag(name: string): HTMLScriptElement | undefined {
  if (typeof document !== "object") return undefined;
  const current = document.currentScript as HTMLScriptElement | null;
  return current ?? [...document.scripts].find(({ src }) => src.includes(`/${name}`));
}

/** Runs the script at `url` as the page ran `like`. Says whether it arrived. */
export function runScript(url: string, like: HTMLScriptElement): Promise<boolean> {
  const tag = document.createElement("script");
  return new Promise<boolean>((resolve) => {
    const rules: Policy = { createScriptURL: (text) => text };
    policy ??=
      typeof trustedTypes === "object" ? trustedTypes.createPolicy("gridproof", rules) : rules;
    tag.src = policy.createScriptURL(url);
    tag.nonce = like.nonce;
    tag.crossOrigin = like.crossOrigin;
    tag.onload = () => resolve(true);
    tag.onerror = () => resolve(false);
    document.head.append(tag);
  }).finally(() => tag.remove());
}
