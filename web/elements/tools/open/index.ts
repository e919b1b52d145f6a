// Buttons that bring a board from a file or the clipboard, for people with no keyboard to paste with.

import { html, nothing } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { ClipboardPaste, FolderOpen } from "lucide";
import { type Message, message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { canBring } from "../../errands.ts";
import { button, problem } from "../../kit/parts.ts";
import type { Tool } from "../tool.ts";

type Source = { text: string } | { file: File };

/** Text comes first, since a spreadsheet puts a picture of the copied cells beside their text. */
async function readClipboard(): Promise<Source | undefined> {
  const [item] = await navigator.clipboard.read();
  const text = item?.types.includes("text/plain")
    ? await (await item.getType("text/plain")).text()
    : "";
  const type = item?.types.find((type) => type.startsWith("image/"));
  // A copied picture has at most its name or address beside it.
  if (!item || !type || /[\t\n]/.test(text.trim())) return text ? { text } : undefined;
  return { file: new File([await item.getType(type)], t("open-panel-pasted-name"), { type }) };
}

export function start(context: Context): Tool {
  const input = createRef<HTMLInputElement>();
  let failure: Message | undefined;

  const open = (source: Source): void => {
    // The element shows why a source could not be read.
    if (context.emit("gridproof-paste", source)) context.opener.open(source).catch(() => {});
    context.showBoard();
  };
  const chosen = (): void => {
    const [file] = input.value?.files ?? [];
    if (file) open({ file });
    if (input.value) input.value.value = "";
  };
  const paste = async (): Promise<void> => {
    const source = await readClipboard().catch(() => null);
    if (source) open(source);
    else failure = source === null ? message("open-panel-refused") : message("open-panel-empty");
    context.refresh();
  };

  return {
    follow() {
      failure = undefined;
    },
    panel() {
      if (!canBring(context)) return nothing;
      return html`<div class="row">
          ${button(t("open-panel-file"), () => input.value?.click(), { icon: FolderOpen })}
          ${button(t("open-panel-paste"), paste, { icon: ClipboardPaste })}
          <input type="file" hidden ${ref(input)} @change=${chosen} />
        </div>${failure ? problem(say(failure)) : nothing}`;
    },
  };
}
