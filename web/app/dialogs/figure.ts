// What is on the board as a figure for a document. The preview is the very SVG that is saved.

import { html, nothing } from "lit";
import { Copy, Download } from "lucide";
import type { BoardElement, DrawingOptions } from "../../elements/interface.ts";
import {
  button,
  copyResult,
  copyText,
  download,
  type Markup,
  problem,
} from "../../elements/kit/index.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import type { Tab } from "../boards/tab.ts";
import { fileName } from "../exports.ts";
import { pngOfSvg, svgElement } from "../png.ts";
import type { Dialog, DialogFrame } from "./host.ts";

const SETTINGS = {
  show: {
    label: "Shows",
    options: { screen: "What is on screen", board: "The bare board", answer: "The answer" },
  },
  theme: { label: "Colours", options: { light: "Light", dark: "Dark", print: "Black and white" } },
  rulers: { label: "Row and column labels", options: { shown: "Shown", hidden: "Hidden" } },
  chequer: { label: "Chequer", options: { shown: "Shown", hidden: "Hidden" } },
};

type Setting = keyof typeof SETTINGS;

const EXAMPLE_MARKS: Record<PuzzleKind, string> = {
  fling: "shade a1:b2; arrow a1 c1; label c1 Here",
  domino: "shade 1,1:2,2; arrow 1,1 3,1; label 3,1 Here",
  maze: "shade 1,1:2,2; arrow 1,1 1,3; label 1,3 Here",
};

export default class FigureDialog implements Dialog {
  readonly title = "Save a figure";
  private readonly element: BoardElement;
  private chosen: DrawingOptions;
  private drawing?: AbortController;
  /** The latest figure that could be drawn, which stays while marks are half typed. */
  private figure?: { svg: string; preview: Element; options: DrawingOptions };
  private error = "";
  private result = "";

  constructor(
    { element }: Tab,
    private readonly frame: DialogFrame,
  ) {
    this.element = element;
    this.chosen = { chequer: element.chequer ?? "shown" };
    this.choose({});
  }

  closed(): void {
    this.drawing?.abort();
  }

  render(): Markup {
    const { element, figure, error } = this;
    const names = (Object.keys(SETTINGS) as Setting[]).filter(
      (name) => name !== "chequer" || element.puzzle === "domino",
    );
    const typed = ({ target }: Event): unknown =>
      this.choose({ marks: (target as HTMLTextAreaElement).value });
    const disabled = !figure || figure.options !== this.chosen;
    const { svg = "", options } = figure ?? {};
    const tikz = (): Promise<string> => element.draw("tikz", options);
    const saver = (name: string, ending: string, file: () => Promise<Blob>): Markup =>
      button(`Save ${name}`, () => this.save(ending, file()), {
        icon: Download,
        look: "primary",
        disabled,
      });
    const copier = (name: string, text: () => string | Promise<string>): Markup =>
      button(`Copy ${name}`, () => this.copy(name, text()), { icon: Copy, disabled });
    return html`<div class="settings">${names.map((name) => this.field(name))}</div>
      <label class="field">Your own marks
        <textarea rows="1" spellcheck="false" autocapitalize="off" placeholder=${EXAMPLE_MARKS[element.puzzle]} @input=${typed}></textarea>
      </label>
      <div class="row">
        ${saver("SVG", "svg", async () => new Blob([svg], { type: "image/svg+xml" }))}
        ${saver("PNG", "png", async () => pngOfSvg(svg))}
        ${saver("TikZ", "tex", async () => new Blob([await tikz()], { type: "text/x-tex" }))}
        ${copier("SVG", () => svg)}${copier("TikZ", tikz)}
        <span class="spacer" role="status">${disabled && !error ? "Drawing…" : this.result}</span>
      </div>
      ${error ? problem(error) : nothing}
      ${figure ? html`<div class="figure">${figure.preview}</div>` : nothing}`;
  }

  private field(name: Setting): Markup {
    const { label, options } = SETTINGS[name];
    const choose = ({ target }: Event): unknown =>
      this.choose({ [name]: (target as HTMLSelectElement).value });
    return html`<label class="field">${label}<select @change=${choose}>
      ${Object.entries(options).map(([value, text]) => html`<option value=${value} ?selected=${value === this.chosen[name]}>${text}</option>`)}
    </select></label>`;
  }

  private async choose(change: DrawingOptions): Promise<void> {
    this.drawing?.abort();
    this.drawing = new AbortController();
    const { signal } = this.drawing;
    const options = { ...this.chosen, ...change };
    this.chosen = options;
    this.result = "";
    this.frame.changed();
    try {
      const svg = await this.element.draw("svg", { ...options, signal });
      if (signal.aborted) return;
      this.figure = { svg, preview: svgElement(svg), options };
      this.tell("");
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  private async save(ending: string, file: Promise<Blob>): Promise<void> {
    try {
      download(fileName(this.element, ending), await file);
    } catch (error) {
      this.fail(error);
    }
  }

  private async copy(name: string, text: string | Promise<string>): Promise<void> {
    this.tell(copyResult(await copyText(text), `the ${name}`));
  }

  private tell(result: string): void {
    [this.result, this.error] = [result, ""];
    this.frame.changed();
  }

  private fail(error: unknown): void {
    const { message } = error as Error;
    this.error = message.charAt(0).toUpperCase() + message.slice(1);
    this.frame.changed();
  }
}
