// The tag or iframe for the current board. The code is written from the live preview, so the two
// cannot differ.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Copy } from "lucide";
import { DEFAULT_CONTROLS } from "../../elements/controls.ts";
import type { BoardElement } from "../../elements/interface.ts";
import { button, copyResult, copyText, type Markup, problem } from "../../elements/kit/index.ts";
import type { Tab } from "../boards/tab.ts";
import { createBoardElement, PUZZLES } from "../puzzles.ts";
import { hashFor, isPublished, linkTo, type Query } from "../routes.ts";
import type { Dialog, DialogFrame } from "./host.ts";

const LARGEST_BOARD = 40_000;

const SETTINGS = {
  mode: { label: "Readers can", options: { play: "Play", edit: "Edit", view: "Only look" } },
  answer: { label: "Answer", options: { "": "Follows mode", hidden: "Starts hidden" } },
  controls: {
    label: "Controls",
    options: { "": "Undo, hints", explore: "Also Explore", all: "Everything", none: "None" },
  },
  theme: { label: "Theme", options: { "": "Automatic", light: "Light", dark: "Dark" } },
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
  readonly title = "Embed this board";
  private readonly chosen = { mode: "play", answer: "", controls: "", theme: "" };
  private readonly preview: BoardElement | undefined;
  private asFrame = false;
  private result = "";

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
    if (!preview) return problem("This board is too large to embed.");
    const code = this.asFrame ? this.frameCode(preview) : this.tagCode(preview);
    const kindButton = (label: string, asFrame: boolean): Markup =>
      button(label, () => this.update(() => Object.assign(this, { asFrame })), {
        pressed: this.asFrame === asFrame,
      });
    const copy = async (): Promise<void> => {
      const result = copyResult(await copyText(code), "the code");
      this.update(() => Object.assign(this, { result }));
    };
    const names = Object.keys(SETTINGS) as Setting[];
    return html`<div class="settings">${names.map((name) => this.field(name, preview))}</div>
      <div class="row">
        <div class="switch" role="group" aria-label="Kind of code">${kindButton("Tag", false)}${kindButton("Iframe", true)}</div>
        <span class="spacer" role="status">${this.result}</span>
        ${button("Copy the code", copy, { icon: Copy, look: "primary" })}
      </div>
      <textarea readonly rows="6" aria-label="Code to embed" .value=${code}></textarea>
      ${isPublished() ? nothing : html`<p class="advice">${this.advice()}</p>`}
      ${preview}`;
  }

  private update(change: () => void): void {
    this.result = "";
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
    const { label, options } = SETTINGS[name];
    const choose = ({ target }: Event): void =>
      this.update(() => {
        this.chosen[name] = (target as HTMLSelectElement).value;
        this.configure(preview);
      });
    return html`<label class="field">${label}<select @change=${choose}>
      ${Object.entries(options).map(([value, text]) => html`<option value=${value} .selected=${live(value === this.chosen[name])}>${text}</option>`)}
    </select></label>`;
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
    return `<iframe src="${escaped(source)}" title="${PUZZLES[puzzle].title} puzzle" width="100%" height="560" frameborder="0"></iframe>`;
  }

  private advice(): Markup {
    if (this.asFrame)
      return html`This address works only on your computer. Publish the site first, and embed from there.`;
    // From a disk there may be no script beside the page, and browsers open it rather than save it.
    return location.protocol === "file:"
      ? html`Put <code>gridproof.js</code>, from Gridproof’s <code>dist</code> folder, beside your page.`
      : html`Put <a href="gridproof.js" download>gridproof.js</a>, from the site’s folder, beside your page.`;
  }
}
