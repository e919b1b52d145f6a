// Lets a person say how a text is read: one of two rival readings, or cells and their meanings.
// Nothing changes until they take a board.

import { html, nothing } from "lit";
import type { TextTable } from "#wasm";
import { InputError, sayError } from "../../../engine/errors.ts";
import { tabulate } from "../../../engine/text-table.ts";
import { type Message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button, type Markup } from "../../kit/parts.ts";
import type { Draft, Source } from "../../state/state.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";
import { type Choice, choiceIn, isDetected, readingOf, saidIn, unexplained } from "./choice.ts";
import { fields } from "./fields.ts";
import { IMPORT, importable, isAskedFor, isNeeded } from "./offer.ts";
import { Preview } from "./preview.ts";
import { Sheet } from "./sheet.ts";
import { styles } from "./styles.ts";

interface Rival {
  label: Message;
  reading: string;
  preview: Preview;
}

export function start(context: Context): Tool {
  return new ImportTool(context);
}

class ImportTool implements Tool {
  readonly styles = styles;
  private given?: Draft | Source;
  /** A refused text whose tool has been closed. */
  private closed?: Draft | Source;
  private choice: Choice = choiceIn();
  private rivals: Rival[] = [];
  /** The latest table stays while the next is made, so that its fields keep their focus. */
  private table?: TextTable;
  private readonly tabulating: Task<TextTable>;
  private readonly preview: Preview;
  private sheet?: Sheet;

  constructor(private readonly context: Context) {
    this.preview = new Preview(context);
    this.tabulating = new Task({
      changed: context.refresh,
      done: (table) => {
        this.table = table;
        this.follow();
      },
    });
  }

  follow(): void {
    const { context } = this;
    const text = isNeeded(context) ? importable(context) : undefined;
    const given = text === this.closed && !isAskedFor(context) ? undefined : text;
    const hasMovedOn = this.given !== undefined && given !== this.given;
    if (given !== this.given) this.begin(given);
    // The request was for one text, and does not pass to the next.
    if (isAskedFor(context) && (hasMovedOn || !given)) queueMicrotask(this.withdraw);
    if (!given) return;
    const said = saidIn(this.choice);
    this.tabulating.follow([given, said], (work) =>
      tabulate(context.puzzle.kind, given.text, said, work),
    );
    this.preview.follow(given.text, this.rivals.length > 0 ? undefined : this.reading);
    for (const { preview, reading } of this.rivals) preview.follow(given.text, reading);
  }

  pause(): void {
    this.begin(undefined);
  }

  escape(): boolean {
    const { isShown } = this;
    if (isShown) this.close();
    return isShown;
  }

  stage(): unknown {
    const { table, rivals } = this;
    if (!this.isShown) return undefined;
    const title = rivals.length > 0 ? t("import-rivals-title") : t("import-title");
    return html`<section class="import" aria-label=${title}>
      <header><strong>${title}</strong>${button(t("import-cancel"), () => this.close(), { look: "plain" })}</header>
      ${rivals.length > 0 ? this.sideBySide() : table && this.cells(table)}</section>`;
  }

  /** A text with no block of cells in it is shown only when that is asked for. */
  private get isShown(): boolean {
    const { table, context } = this;
    if (this.rivals.length > 0) return true;
    return table !== undefined && (isAskedFor(context) || table.lineCount > 1);
  }

  private get reading(): string | undefined {
    const table = this.tabulating.value;
    return table && !unexplained(this.choice, table) ? readingOf(this.choice, table) : undefined;
  }

  private begin(given: Draft | Source | undefined): void {
    const error = given && "error" in given ? given.error : undefined;
    for (const { preview } of this.rivals) preview.clear();
    this.preview.clear();
    this.tabulating.clear();
    this.given = given;
    this.table = undefined;
    this.choice = choiceIn(given?.reading);
    this.sheet = new Sheet(this.change);
    this.rivals = (error instanceof InputError ? error.rivals : []).map(({ name, label }) => ({
      label,
      reading: given?.reading ? `${given.reading} ${name}` : name,
      preview: new Preview(this.context),
    }));
  }

  private readonly change = (change: Partial<Choice>): void => {
    this.choice = { ...this.choice, ...change };
    this.follow();
    this.context.refresh();
  };

  private readonly withdraw = (): void =>
    this.context.dispatch({ type: "set-tool", tool: IMPORT, value: undefined });

  private close(): void {
    this.closed = this.given;
    this.begin(undefined);
    this.withdraw();
    this.context.refresh();
  }

  private use(reading: string | undefined): void {
    // A failure is shown with the text.
    if (this.given)
      this.context.opener.open({ text: this.given.text }, { reading }).catch(() => {});
  }

  private sideBySide(): Markup {
    const pickCells = (): void => {
      for (const { preview } of this.rivals.splice(0)) preview.clear();
      this.change({});
    };
    const card = ({ label, reading, preview }: Rival): Markup => html`<div class="import-rival">
      ${preview.render()}${button(say(label), () => this.use(reading), { look: "primary" })}</div>`;
    return html`<div class="import-rivals">${this.rivals.map(card)}</div>
      <div class="row import-instead">${button(t("import-pick-cells"), pickCells, { look: "chip" })}</div>`;
  }

  private cells(table: TextTable): Markup {
    const { choice, preview, reading } = this;
    const { error } = this.tabulating;
    const symbol = unexplained(choice, table);
    const disabled = !preview.isBoard && !preview.hasRivals;
    const fault =
      error instanceof InputError
        ? t("import-bad-choice", { reason: error.why })
        : ((error && sayError(error)) ?? (symbol && t("import-needs-meaning", { symbol })));
    return html`<div class="import-body">${this.sheet?.render(table, !isDetected(choice, table))}
        ${fields(table, choice, this.change)}
        <p class="place import-option">${reading ? html`${t("import-as-option")} <code>${reading}</code>` : nothing}</p></div>
      <footer>${fault ? html`<p class="import-refusal import-words" role="status">${fault}</p>` : preview.render()}
        ${button(t("import-use"), () => this.use(reading), { look: "primary", disabled })}</footer>`;
  }
}
