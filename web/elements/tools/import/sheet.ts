// The text as a grid of cells. A drag, or a tap on each of two corners, picks a block of them, and
// a heading takes its row or column in or out. The fields under it do the same by keyboard.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { TextTable } from "#wasm";
import { t } from "../../../words/index.ts";
import type { Markup } from "../../kit/parts.ts";
import { type Choice, isIn, runsAsText, toggled } from "./choice.ts";

type Cell = [row: number, column: number];

/** A heading is in row or column 0. */
function cellAt({ target }: Event): Cell | undefined {
  const cell = (target as Element).closest<HTMLTableCellElement>("td, th");
  return cell ? [(cell.parentElement as HTMLTableRowElement).rowIndex, cell.cellIndex] : undefined;
}

export class Sheet {
  /** The first corner of the block that is being picked. */
  private corner?: Cell;
  private hasDragged = false;
  private pressed?: Cell;

  constructor(private readonly change: (change: Partial<Choice>) => void) {}

  render(table: TextTable, showsMeanings: boolean): Markup {
    const { cells, lineCount, columnCount } = table;
    const shown = { rows: cells.length, cols: Math.max(1, ...cells.map((row) => row.length)) };
    const isCut = shown.rows < lineCount || shown.cols < columnCount;
    const rows = (): unknown => this.rows(table, shown.cols, showsMeanings);
    return html`<div class="import-sheet" tabindex="0" role="group" aria-label=${t("import-sheet")}>
        <table @pointerdown=${this.press} @pointerover=${this.drag} @click=${(event: Event) => this.click(event, table)}>
          ${guard([table, this.corner, showsMeanings], rows)}</table></div>
      <p class="place import-hint">${this.corner ? t("import-second-corner") : t("import-first-corner")}
        ${isCut ? t("import-cut", { rows: shown.rows, cols: shown.cols }) : nothing}</p>`;
  }

  private rows(table: TextTable, width: number, showsMeanings: boolean): Markup {
    const columns = Array.from({ length: width }, (_, index) => index + 1);
    const meanings = new Map(
      table.symbols.map(({ symbol, meaning }) => [
        symbol,
        table.meanings.findIndex(({ name }) => name === meaning),
      ]),
    );
    const cell = (row: number, column: number, text = ""): Markup => {
      const isPicked = isIn(table.rows, row) && isIn(table.columns, column);
      const meaning = showsMeanings ? `meaning${meanings.get(text || "blank") ?? -1}` : "";
      const isCorner = this.corner?.[0] === row && this.corner[1] === column;
      return html`<td class="${isPicked ? `picked ${meaning}` : ""}${isCorner ? " corner" : ""}">${text}</td>`;
    };
    return html`<tr><td class="origin"></td>${columns.map((column) => html`<th scope="col" class=${isIn(table.columns, column) ? "picked" : ""}>${column}</th>`)}</tr>
      ${table.cells.map(
        (
          texts,
          index,
        ) => html`<tr><th scope="row" class=${isIn(table.rows, index + 1) ? "picked" : ""}>${index + 1}</th>
          ${columns.map((column) => cell(index + 1, column, texts[column - 1]))}</tr>`,
      )}`;
  }

  /** A finger's drag scrolls the sheet instead. */
  private readonly press = (event: PointerEvent): void => {
    const cell = cellAt(event);
    this.pressed = event.pointerType === "mouse" && !cell?.includes(0) ? cell : undefined;
    this.hasDragged = false;
  };

  private readonly drag = (event: PointerEvent): void => {
    const cell = cellAt(event);
    if (event.buttons !== 1) this.pressed = undefined;
    if (!this.pressed || !cell || cell.includes(0)) return;
    this.hasDragged = true;
    this.pick(this.pressed, cell);
  };

  private click(event: Event, table: TextTable): void {
    const cell = cellAt(event);
    if (!cell || this.hasDragged) return;
    const [row, column] = cell;
    if (row === 0 && column > 0)
      this.change({ columns: runsAsText(toggled(table.columns, column)) });
    else if (column === 0 && row > 0) this.change({ rows: runsAsText(toggled(table.rows, row)) });
    else if (row > 0 && this.corner) this.pick(this.corner, cell);
    else {
      this.corner = row > 0 ? cell : undefined;
      this.change({});
    }
  }

  private pick(one: Cell, other: Cell): void {
    const between = (axis: 0 | 1): string =>
      runsAsText([[Math.min(one[axis], other[axis]), Math.max(one[axis], other[axis])]]);
    this.corner = undefined;
    this.change({ rows: between(0), columns: between(1) });
  }
}
