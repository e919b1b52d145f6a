// The tag or iframe for the current board. The code is written from the live preview, so the two
// cannot differ.

import { html, nothing } from "lit";
import { Copy } from "lucide";
import { DEFAULT_CONTROLS } from "../../elements/controls.ts";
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
import { createBoardElement, PUZZLES } from "../puzzles.ts";
import { hashFor, isPublished, linkTo, type Query } from "../routes.ts";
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

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&${ENTITIES[character]};`);
}

/** Readers who may only look get nothing that changes the board or the mode. */
function controlsFor({ mode, controls }: Record<Setting, string>): string {
  if (controls === "" || controls === "none") return controls;
  if (mode === "view") return [...DEFAULT_CONTROLS, "explore"].join(" ");
  return controls === "all" ? controls : [...DEFAULT_CONTROLS, "mode", "explore"].join(" ");
}

export default class EmbedDialog implements Dialog {
  readonly title = message("embed-title");
  private readonly chosen = { mode: "play", answer: "", controls: "", theme: "" };
  private readonly preview: BoardElement | undefined;
  private asFrame = false;
  private result?: Message;

  constructor(
    { kind, element }: Tab,
    private readonly frame: DialogFrame,
  ) {
    const { status } = element;
    if (!status || status.rows * status.cols > LARGEST_BOARD) return;
    const preview = createBoardElement(kind);
    this.preview = preview;
    preview.board = element.board;
    const { layer, picks, algorithm, step } = element;
    if (algorithm || (status.showsAnswer && layer)) {
      this.chosen.mode = "view";
      Object.assign(preview, algorithm ? { algorithm, step } : { layer, picks });
    }
    this.configure(preview);
    preview.addEventListener("gridproof-state", () => {
      this.chosen.mode = preview.mode;
      this.update(() => {});
    });
  }

  render(): Markup {
    const { preview } = this;
    if (!preview) return problem(t("embed-too-large"));
    const code = this.asFrame ? this.frameCode(preview) : this.tagCode(preview);
    const kindButton = (label: string, asFrame: boolean): Markup =>
      button(label, () => this.update(() => Object.assign(this, { asFrame })), {
        pressed: this.asFrame === asFrame,
      });
    const copy = async (): Promise<void> => {
      const result = await copyAndTell(code, message("embed-copied"));
      this.update(() => Object.assign(this, { result }));
    };
    const names = Object.keys(SETTINGS) as Setting[];
    return html`<div class="settings">${names.map((name) => this.field(name, preview))}</div>
      <div class="row">
        <div class="switch" role="group" aria-label=${t("embed-kind")}>${kindButton(t("embed-tag"), false)}${kindButton(t("embed-iframe"), true)}</div>
        <span class="spacer" role="status">${this.result && say(this.result)}</span>
        ${button(t("embed-copy"), copy, { icon: Copy, look: "primary" })}
      </div>
      <textarea readonly rows="6" aria-label=${t("embed-code")} .value=${code}></textarea>
      ${isPublished() ? nothing : html`<p class="advice">${this.advice()}</p>`}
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
    for (const [name, value] of Object.entries(this.settings)) {
      if (value) preview.setAttribute(name, value);
      else preview.removeAttribute(name);
    }
  }

  private field(name: Setting, preview: BoardElement): Markup {
    return settingField(SETTINGS[name], this.chosen[name], (value) =>
      this.update(() => {
        this.chosen[name] = value;
        this.configure(preview);
      }),
    );
  }

  private attributesOf({ layer, picks, algorithm, step }: BoardElement): Query {
    const view = algorithm ? { algorithm, step: step?.toString() } : { layer, picks };
    return { ...this.settings, ...view };
  }

  private tagCode(preview: BoardElement): string {
    const script = isPublished() ? new URL("gridproof.js", location.href).href : "gridproof.js";
    const tag = `gridproof-${preview.puzzle}`;
    const attributes = Object.entries(this.attributesOf(preview)).map(([name, value]) =>
      value ? ` ${name}="${escaped(value)}"` : "",
    );
    // The div keeps Markdown from taking a maze's underscores for emphasis.
    return `<script src="${escaped(script)}" defer></script>\n<div><${tag}${attributes.join("")}><pre>\n${escaped(preview.board)}</pre></${tag}></div>`;
  }

  private frameCode(preview: BoardElement): string {
    const { puzzle } = preview;
    const query = { board: preview.linkCode() ?? "", ...this.attributesOf(preview) };
    const source = linkTo(hashFor(`embed/${puzzle}`, query));
    const title = t("embed-frame-title", { puzzle: PUZZLES[puzzle].title });
    return `<iframe src="${escaped(source)}" title="${escaped(title)}" width="100%" height="560" frameborder="0"></iframe>`;
  }

  private advice(): unknown {
    if (this.asFrame) return t("embed-advice-frame");
    // From a disk there may be no script beside the page, and browsers open it rather than save it.
    return location.protocol === "file:"
      ? withMentions(message("embed-advice-disk"), (name) => html`<code>${name}</code>`)
      : withMentions(
          message("embed-advice-site"),
          (name) => html`<a href="gridproof.js" download>${name}</a>`,
        );
  }
}
