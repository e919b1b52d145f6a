// What a person has said about a text, and the `reading` option that says the same.

import type { TextTable } from "#wasm";

/** The first and last of each run of lines or columns, from 1. */
export type Runs = [first: number, last: number][];

/** Whatever is left out is suggested by the core. */
export interface Choice {
  separator?: string;
  /** As they are typed, such as `2-9, 11`. */
  rows?: string;
  columns?: string;
  /** The meaning of each symbol, by name. */
  meanings: ReadonlyMap<string, string>;
  /** Whether the readers decide what the picked cells mean. */
  isDetected?: boolean;
}

export function runsAsText(runs: Runs): string {
  return runs.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`)).join(",");
}

export function isIn(runs: Runs, number: number): boolean {
  return runs.some(([first, last]) => first <= number && number <= last);
}

/** `runs` without `number` if they have it, and otherwise with it. The last one left stays. */
export function toggled(runs: Runs, number: number): Runs {
  const parts: Runs = isIn(runs, number)
    ? runs.flatMap(
        ([first, last]): Runs => [
          [first, Math.min(last, number - 1)],
          [Math.max(first, number + 1), last],
        ],
      )
    : [...runs, [number, number]];
  const joined: Runs = [];
  for (const [first, last] of parts
    .filter(([first, last]) => first <= last)
    .sort(([a], [b]) => a - b)) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else joined.push([first, last]);
  }
  return joined.length > 0 ? joined : runs;
}

/** The choice in the `reading` that a text was last read with. */
export function choiceIn(reading = ""): Choice {
  const terms = reading.split(/\s+/).flatMap((term) => {
    const [, key, value = ""] = /^(\w+)=(.*)$/.exec(term) ?? [];
    return key ? [[key, value] as const] : [];
  });
  const { separator, rows, columns } = Object.fromEntries(terms);
  const symbols = terms.filter(([key]) => !["separator", "rows", "columns"].includes(key));
  const isDetected = terms.length > 0 ? symbols.length === 0 : undefined;
  return {
    separator,
    rows,
    columns,
    isDetected,
    meanings: new Map(symbols.map(([meaning, symbol]) => [symbol, meaning])),
  };
}

/** The part of a reading that has been said. */
export function saidIn({ separator, rows, columns, meanings }: Choice): string {
  const picks = Object.entries({ separator, rows, columns })
    .map(([key, value]) => [key, value?.replace(/\s+/g, "").replaceAll("–", "-")])
    .filter(([, value]) => value);
  const symbols = [...meanings].map(([symbol, meaning]) => [meaning, symbol]);
  return [...picks, ...symbols].map((term) => term.join("=")).join(" ");
}

/** Lines of `|` or of box characters are thin walls, which only the readers understand. */
export function isDetected(choice: Choice, { symbols }: TextTable): boolean {
  return choice.isDetected ?? symbols.some(({ symbol }) => /^[|\u2500-\u257f]$/.test(symbol));
}

/** The first symbol that still needs a meaning. */
export function unexplained(choice: Choice, table: TextTable): string | undefined {
  return isDetected(choice, table)
    ? undefined
    : table.symbols.find(({ meaning }) => !meaning)?.symbol;
}

/** The whole reading that `table` shows. */
export function readingOf(choice: Choice, table: TextTable): string {
  const symbols = isDetected(choice, table) ? [] : table.symbols;
  return saidIn({
    separator: table.separator,
    rows: runsAsText(table.rows),
    columns: runsAsText(table.columns),
    meanings: new Map(
      symbols.flatMap(({ symbol, meaning }) => (meaning ? [[symbol, meaning]] : [])),
    ),
  });
}
