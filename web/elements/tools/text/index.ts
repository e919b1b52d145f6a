// The board as text, which can be typed in or pasted over.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { writeBoard } from "../../../engine/writing.ts";
import { t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { draftProblem } from "../../panels/draft.ts";
import { type Draft, sourceOf } from "../../state/state.ts";
import { memo } from "../../work/memo.ts";
import type { Tool } from "../tool.ts";

/** A text area slows the whole page down past this. */
const LONGEST_SHOWN = 100_000;
const LARGEST_BOARD_SHOWN = 40_000;
/** Half-typed text is seldom a board, so reading waits for a pause. */
const TYPING_PAUSE_MS = 350;

export function start(context: Context): Tool {
  const written = memo(writeBoard);
  let waiting: { draft: Draft | undefined; timer?: ReturnType<typeof setTimeout> } | undefined;

  /** A file stays in the box while any of its boards is on show. */
  const given = (): { text: string; reading?: string } | undefined => {
    const { draft, history, file } = context.state;
    const source = sourceOf(history.now);
    return draft ?? (source?.boards.length === 1 || source === file ? source : undefined);
  };
  const shownText = (): string | undefined => {
    const { board } = context.state.history.now;
    const text = given()?.text;
    if (text !== undefined) return text.length > LONGEST_SHOWN ? undefined : text;
    return board.rows * board.cols > LARGEST_BOARD_SHOWN ? undefined : written(board, "judge");
  };

  /** A failure is shown with the text, which stays in the state. */
  const read = (text: string, reading: string | undefined, isTyped: boolean): void => {
    const link = new RegExp(
      `^\\s*\\S*#/(?:embed/)?${context.puzzle.kind}\\?(?:\\S*&)?board=([\\w.-]*[\\w-])\\S*\\s*$`,
    );
    const code = text.length < LONGEST_SHOWN && link.exec(text)?.[1];
    const asText = (): unknown =>
      context.opener.open({ text }, { reading, isTyped, isInBox: true }).catch(() => {});
    if (code) context.opener.open({ code }).catch(asText);
    else asText();
  };
  const typed = (event: InputEvent): void => {
    const text = (event.target as HTMLTextAreaElement).value;
    const isKeystroke =
      !event.inputType?.startsWith("insertFrom") && (event.data?.length ?? 0) <= 1;
    // A keystroke keeps the reading that was chosen.
    const reading = isKeystroke && text.trim() !== "" ? given()?.reading : undefined;
    context.opener.task.pause();
    context.dispatch({ type: "set-draft", draft: { text, reading, isInBox: true } });
  };
  /** Text pasted over everything is a new board at once, and may be too long for the text area. */
  const pasted = (event: ClipboardEvent): void => {
    const { selectionStart, selectionEnd, value, readOnly } = event.target as HTMLTextAreaElement;
    const text = event.clipboardData?.getData("text/plain");
    if (readOnly || !text || selectionEnd - selectionStart < value.length) return;
    event.preventDefault();
    if (context.emit("gridproof-paste", { text })) read(text, undefined, false);
  };

  return {
    follow() {
      const { draft } = context.state;
      if (waiting && draft === waiting.draft) return;
      clearTimeout(waiting?.timer);
      waiting = { draft };
      if (!draft || draft.error || draft.text.trim() === "") return;
      waiting.timer = setTimeout(() => read(draft.text, draft.reading, true), TYPING_PAUSE_MS);
    },
    panel() {
      if (!context.controls.has("text")) return nothing;
      const { draft, view } = context.state;
      const text = shownText();
      return html`<textarea aria-label=${t("reading-box-label")} wrap="off" spellcheck="false"
          autocapitalize="off" autocomplete="off" aria-invalid=${draft?.error ? "true" : nothing}
          rows=${Math.min(12, Math.max(4, text?.split("\n", 12).length ?? 0))}
          placeholder=${text === undefined ? t("reading-box-too-large") : t("reading-box-empty")}
          ?readonly=${view.mode === "view"} .value=${live(text?.replace(/\r\n?/g, "\n") ?? "")}
          @input=${typed} @paste=${pasted}></textarea>
        ${draft?.isInBox ? draftProblem(context) : nothing}`;
    },
  };
}
