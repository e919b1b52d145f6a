// Prints Markdown tables a row at a time, as the figures come in.

type Figure = number | undefined;

const NAME_WIDTH = 38;
const FIGURE_WIDTH = 9;

/** Prints the head of a table, and returns a function that prints a row. */
export function table(title: string, headings: string[]): (...cells: string[]) => void {
  const widths = headings.map(({ length }, at) => Math.max(length, at ? FIGURE_WIDTH : NAME_WIDTH));
  const row = (...cells: string[]): void => {
    const padded = widths.map((width, at) => (cells[at] ?? "")[at ? "padStart" : "padEnd"](width));
    console.log(`| ${padded.join(" | ")} |`);
  };
  console.log(`\n${title}\n`);
  row(...headings);
  row(...widths.map((width, at) => (at ? ":" : "").padStart(width, "-")));
  return row;
}

function rounded(figure: Figure, unit: string): string {
  if (figure === undefined) return "";
  return `${figure.toFixed(figure < 9.95 ? 1 : 0)}${unit}`;
}

export function time(ms: Figure): string {
  return ms !== undefined && ms >= 1000 ? rounded(ms / 1000, " s") : rounded(ms, " ms");
}

export function memory(bytes: Figure): string {
  return rounded(bytes && bytes / 1e6, " MB");
}

export function weight(bytes: Figure): string {
  return rounded(bytes && bytes / 1e3, " kB");
}

export function ratio(figure: Figure, unit: number): string {
  return rounded(figure && figure / unit, "x");
}

export function quantile(figures: number[], share: number): number | undefined {
  return figures.toSorted((one, other) => one - other)[Math.floor(figures.length * share)];
}
