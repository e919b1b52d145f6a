// Numbers in sentences.

export function grouped(number: number | bigint): string {
  // The first use of a locale takes tens of milliseconds, which a first verdict need not wait for.
  return number < 1000 ? String(number) : number.toLocaleString("en");
}

export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? one : many}`;
}

/** Options for a form, labelled by `label`. */
export function options(values: number[], label: (value: number) => string): [number, string][] {
  return values.map((value) => [value, label(value)]);
}
