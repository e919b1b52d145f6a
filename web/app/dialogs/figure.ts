// What is on the board as a figure for a document. The preview is the very SVG that is saved.

import { html, nothing } from "lit";
import { Copy, Download } from "lucide";
import type { BoardElement, DrawingOptions } from "../../elements/interface.ts";
import { button, copyAndTell, download, type Markup, problem } from "../../elements/kit/index.ts";
import type { PuzzleKind } from "../../engine/index.ts";
import { type Message, message, say, t } from "../../words/index.ts";
import type { Tab } from "../boards/tab.ts";
import { fileName } from "../exports.ts";
import { svgElement } from "../svg.ts";
import type { Dialog, DialogFrame } from "./host.ts";
import { settingField } from "./setting.ts";

const SETTINGS = {
  show: {
    label: message("figure-dialog-shows"),
    options: {
      screen: message("figure-dialog-screen"),
      board: message("figure-dialog-board"),
      answer: message("figure-dialog-answer"),
    },
  },
  theme: {
    label: message("figure-dialog-colours"),
    options: {
      light: message("figure-dialog-light"),
      dark: message("figure-dialog-dark"),
      print: message("figure-dialog-print"),
    },
  },
  rulers: {
    label: message("figure-dialog-rulers"),
    options: { shown: message("figure-dialog-shown"), hidden: message("figure-dialog-hidden") },
  },
  chequer: {
    label: message("figure-dialog-chequer"),
    options: { shown: message("figure-dialog-shown"), hidden: message("figure-dialog-hidden") },
  },
};

type Setting = keyof typeof SETTINGS;

const EXAMPLE_MARKS: Record<PuzzleKind, string> = {
  fling: "shade a1:b2; arrow a1 c1; label c1",
  domino: "shade 1,1:2,2; arrow 1,1 3,1; label 3,1",
  maze: "shade 1,1:2,2; arrow 1,1 1,3; label 1,3",
};

export default class FigureDialog implements Dialog {
  readonly title = message("figure-dialog-title");
  private readonly element: BoardElement;
  private chosen: DrawingOptions;
  private drawing?: AbortController;
  /** The latest figure that could be drawn, which stays while marks are half typed. */
  private figure?: { svg: string; preview: Element; options: DrawingOptions };
  private error = "";
  private result?: Message;

  constructor(
    { element }: Tab,
    private readonly frame: DialogFrame,
  ) {
    this.element = element;
    this.chosen = {
      show: "screen",
      // A walkthrough may play on behind the dialog, and each file must show what the preview does.
      step: element.step,
      theme: "light",
      rulers: "shown",
      chequer: element.chequer ?? "shown",
    };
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
      button(t("figure-dialog-save", { format: name }), () => this.save(ending, file()), {
        icon: Download,
        look: "primary",
        disabled,
      });
    const copier = (name: string, text: () => string | Promise<string>): Markup =>
      button(t("figure-dialog-copy", { format: name }), () => this.copy(name, text()), {
        icon: Copy,
        disabled,
      });
    return html`<div class="settings">${names.map((name) => this.field(name))}</div>
      <label class="field">${t("figure-dialog-marks")}
        <textarea rows="1" spellcheck="false" autocapitalize="off" placeholder=${t("figure-dialog-example", { marks: EXAMPLE_MARKS[element.puzzle] })} @input=${typed}></textarea>
      </label>
      <div class="row">
        ${saver("SVG", "svg", async () => new Blob([svg], { type: "image/svg+xml" }))}
        ${saver("PNG", "png", () => element.draw("png", options))}
        ${saver("TikZ", "tex", async () => new Blob([await tikz()], { type: "text/x-tex" }))}
        ${copier("SVG", () => svg)}${copier("TikZ", tikz)}
        <span class="spacer" role="status">${disabled && !error ? t("figure-dialog-drawing") : this.result && say(this.result)}</span>
      </div>
      ${error ? problem(error) : nothing}
      ${figure ? html`<div class="figure">${figure.preview}</div>` : nothing}`;
  }

  private field(name: Setting): Markup {
    return settingField(SETTINGS[name], this.chosen[name], (value) =>
      this.choose({ [name]: value }),
    );
  }

  private async choose(change: DrawingOptions): Promise<void> {
    this.drawing?.abort();
    this.drawing = new AbortController();
    const { signal } = this.drawing;
    const options = { ...this.chosen, ...change };
    this.chosen = options;
    this.result = undefined;
    this.frame.changed();
    try {
      const svg = await this.element.draw("svg", { ...options, signal });
      if (signal.aborted) return;
      this.figure = { svg, preview: svgElement(svg), options };
      this.tell(undefined);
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
    this.tell(await copyAndTell(text, message("figure-dialog-copied", { format: name })));
  }

  private tell(result: Message | undefined): void {
    [this.result, this.error] = [result, ""];
    this.frame.changed();
  }

  private fail(error: unknown): void {
    const { message } = error as Error;
    this.error = message.charAt(0).toUpperCase() + message.slice(1);
    this.frame.changed();
  }
}
