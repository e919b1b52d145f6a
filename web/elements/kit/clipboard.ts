import { type Message, message } from "../../words/index.ts";

/** Copies `text`, and says whether the browser allowed it. */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    // Firefox has `ClipboardItem` only from 127.
    if (typeof text === "string" || typeof ClipboardItem === "undefined") {
      await navigator.clipboard.writeText(await text);
    } else {
      // Safari allows a copy only during the click, so it is given the text's promise.
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

/** Copies `text`, and gives what to tell the person: `copied`, or that the browser refused. */
export async function copyAndTell(
  text: string | Promise<string>,
  copied: Message,
): Promise<Message> {
  return (await copyText(text)) ? copied : message("clipboard-refused");
}
