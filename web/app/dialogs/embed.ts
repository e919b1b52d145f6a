// The fence, tag or iframe for the current board. The code is written from the live preview, so the two
// cannot differ.

import { html, nothing } from "lit";
import { Copy } from "lucide";
import { DEFAULT_CONTROLS, RANDOM_LAYERS } from "../../elements/controls.ts";
import type { BoardElement } from "../../elements/interface.ts";
import {
  button,
  copyAndTell,
  type Markup,
  problem,
  withMentions,
} from "../../elements/kit/index.ts";
import { type Message, message, say, t } from "../../words/index.ts";
import type { Tab } from "../boards/tab.ts";
import { createBoardElement } from "../puzzles.ts";
import { isPublished, type Query } from "../routes.ts";
import { type Attributes, fenceCode, frameCode, tagCode } from "./embed-code.ts";
import type { Dialog, DialogFrame } from "./host.ts";
import { settingField } from "./setting.ts";

const LARGEST_BOARD = 40_000;

const SETTINGS = {
  mode: {
    label: message("embed-mode"),
    options: {
      play: message("embed-play"),
      edit: message("embed-edit"),
      view: message("embed-view"),
    },
  },
  answer: {
    label: message("embed-answer"),
    options: { "": message("embed-answer-usual"), hidden: message("embed-answer-hidden") },
  },
  controls: {
    label: message("embed-controls"),
    options: {
      "": message("embed-controls-usual"),
      explore: message("embed-controls-explore"),
      all: message("embed-controls-all"),
      none: message("embed-controls-none"),
    },
  },
  theme: {
    label: message("embed-theme"),
    options: {
      "": message("embed-theme-auto"),
      light: message("embed-theme-light"),
      dark: message("embed-theme-dark"),
    },
  },
};

type Setting = keyof typeof SETTINGS;

const KINDS = {
  fence: { label: message("embed-fence"), write: fenceCode },
  tag: { label: message("embed-tag"), write: tagCode },
  frame: { label: message("embed-iframe"), write: frameCode },
};

type Kind = keyof typeof KINDS;

/** What an element has on its board, besides the pieces. */
type Study = Pick<BoardElement, "layer" | "picks" | "seed" | "algorithm" | "step">;

function studyOf({ layer, picks, seed, algorithm, step, status }: BoardElement): Study {
  const shuffles = RANDOM_LAYERS.includes(layer ?? "");
  // In this order, since picks, a seed and a step belong to what is set before them.
  return status?.showsAnswer || algorithm
    ? { layer, picks, seed: shuffles ? seed : undefined, algorithm, step }
    : { layer: undefined, picks: undefined, seed: undefined, algorithm, step: undefined };
}

/** Readers who may only look get nothing that changes the board or the mode. */
function controlsFor({ mode, controls }: Record<Setting, string>): string {
  if (controls === "" || controls === "none") return controls;
  if (controls === "all" && mode !== "view") return controls;
  return [...DEFAULT_CONTROLS, "explore"].join(" ");
}

export default class EmbedDialog implements Dialog {
  readonly title = message("embed-title");
  private readonly chosen = { mode: "play", answer: "", controls: "", theme: "" };
  private readonly preview: BoardElement | undefined;
  /** A game shows no layer or walkthrough, so they wait here while the preview is one. */
  private study?: Study;
  private kind: Kind = "fence";
  private result?: Message;

  constructor(
    { kind, element }: Tab,
    private readonly frame: DialogFrame,
  ) {
    const { status, board, chequer } = element;
    if (!status || status.rows * status.cols > LARGEST_BOARD) return;
    const goal = element.game?.goal === "loop" ? "loop" : undefined;
    const preview = Object.assign(createBoardElement(kind), { board, chequer, goal });
    this.preview = preview;
    this.study = studyOf(element);
    if (Object.values(this.study).some((value) => value !== undefined)) this.chosen.mode = "view";
    this.configure(preview);
    preview.addEventListener("gridproof-state", () => {
      this.chosen.mode = preview.mode;
      this.update(() => {});
    });
  }

  render(): Markup {
    const { preview } = this;
    if (!preview) return problem(t("embed-too-large"));
    const code = KINDS[this.kind].write(preview, this.attributesOf(preview));
    const kindButtons = Object.entries(KINDS).map(([kind, { label }]) =>
      button(say(label), () => this.update(() => Object.assign(this, { kind })), {
        pressed: this.kind === kind,
      }),
    );
    const copy = async (): Promise<void> => {
      const result = await copyAndTell(code, message("embed-copied"));
      this.update(() => Object.assign(this, { result }));
    };
    const names = Object.keys(SETTINGS) as Setting[];
    const advice = this.advice();
    return html`<div class="settings">${names.map((name) => this.field(name, preview))}</div>
      <div class="row">
        <div class="switch" role="group" aria-label=${t("embed-kind")}>${kindButtons}</div>
        <span class="spacer" role="status">${this.result && say(this.result)}</span>
        ${button(t("embed-copy"), copy, { icon: Copy, look: "primary" })}
      </div>
      <textarea readonly rows="6" aria-label=${t("embed-code")} .value=${code}></textarea>
      ${advice ? html`<p class="advice">${advice}</p>` : nothing}
      ${preview}`;
  }

  private update(change: () => void): void {
    this.result = undefined;
    change();
    this.frame.changed();
  }

  private get settings(): Query {
    return { ...this.chosen, controls: controlsFor(this.chosen) };
  }

  private configure(preview: BoardElement): void {
    const study = this.study ?? studyOf(preview);
    const isGame = this.chosen.mode === "play";
    for (const [name, value] of Object.entries(this.settings)) {
      if (value) preview.setAttribute(name, value);
      else preview.removeAttribute(name);
    }
    if (!isGame) Object.assign(preview, study);
    this.study = isGame ? study : undefined;
  }

  private field(name: Setting, preview: BoardElement): Markup {
    return settingField(SETTINGS[name], this.chosen[name], (value) =>
      this.update(() => {
        this.chosen[name] = value;
        this.configure(preview);
      }),
    );
  }

  private attributesOf(preview: BoardElement): Attributes {
    const study = preview.mode === "play" ? {} : studyOf(preview);
    const all = { ...this.settings, chequer: preview.chequer, goal: preview.goal, ...study };
    return Object.entries(all).flatMap(([name, value]) =>
      `${value ?? ""}` === "" ? [] : [[name, String(value)]],
    );
  }

  private advice(): unknown {
    // From a disk there may be no other file beside the page, and browsers open it rather than save it.
    const isOnDisk = location.protocol === "file:";
    const file = (name: string, subject: string): unknown =>
      subject === "link" ? html`<a href=${name} download>${name}</a>` : html`<code>${name}</code>`;
    if (this.kind === "fence")
      return withMentions(message("embed-advice-fence", { isOnDisk }), file);
    if (isPublished()) return undefined;
    if (this.kind === "frame") return t("embed-advice-frame");
    return withMentions(message("embed-advice-tag", { isOnDisk }), file);
  }
}
