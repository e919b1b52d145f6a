// A tool is a part of the element that most boards never show, and so loads when first wanted.
// To add one, give it a folder whose `index.ts` exports `start`, and an entry in `registry.ts`.
// What it must remember goes in the state under its name, by `set-tool`, and is saved with the rest.

import type { CSSResult } from "lit";
import type { Drawing } from "../../engine/drawing.ts";
import type { Scene } from "../../surface/scene.ts";
import type { Message } from "../../words/index.ts";
import type { Context } from "../context.ts";
import type { Display } from "../display.ts";
import type { Errand } from "../errands.ts";
import type { Incoming } from "../work/opener.ts";

export interface ToolEntry {
  name: string;
  /** The errand that it serves. With none, its section is offered during all of them. */
  errand?: Errand;
  /** Whether its section stays folded until asked for, even during its errand. */
  isFolded?: boolean;
  /** The name of a slot for the host's own additions to its section, which then ends the panel. */
  slot?: string;
  /** The title of its section in the panel, if it offers one now. Showing the section loads it. */
  section?(context: Context): Message | undefined;
  /** A button under the verdict that opens it. */
  invitation?(context: Context): unknown;
  /** Whether it is loaded, and its section unfolded, without being asked for. */
  isNeeded?(context: Context): boolean;
  /** Whether what is being opened is for this tool, and not for the readers. */
  takes?(incoming: Incoming, context: Context): boolean | Promise<boolean>;
  load(): Promise<{ start(context: Context): Tool }>;
}

export interface Tool {
  styles?: CSSResult;
  /** Brings its tasks into step with the state. It is called after every change. */
  follow?(): void;
  /** The element has left the page, so open-ended work should end. */
  pause?(): void;
  /** What it puts on the board, with its words, in place of the usual. */
  display?(): Display | undefined;
  /** Adds to the scene on the screen, such as a photograph under it, whichever tool draws the board. */
  decorate?(scene: Scene): Scene;
  /** Markup in place of the board and its toolbar. */
  stage?(): unknown;
  /** Markup in place of the board alone. */
  board?(): unknown;
  /** Markup that stays with the board, under its caption. */
  underBoard?(): unknown;
  /** What it paints over the board, whatever that shows. */
  marks?(): Drawing | undefined;
  /** Markup above the verdict. */
  lead?(): unknown;
  /** Markup under the verdict and its timeline. */
  detail?(): unknown;
  /** The body of its section or, with no title, markup among the sections. */
  panel?(): unknown;
  /** Escape was pressed. Says whether there was something to leave. */
  escape?(): boolean;
  /** A clicker was pressed. Says whether there was a step to take, or nothing to leave it alone. */
  advance?(way: 1 | -1): boolean | undefined;
  take?(incoming: Incoming): void | Promise<void>;
}
