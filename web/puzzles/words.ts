// Numbers in sentences.

export function grouped(number: number | bigint): string {
  return number.toLocaleString("en");
}

export function counted(count: number | bigint, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${Number(count) === 1 ? one : many}`;
}

/** Options for a form, labelled by `label`. */
export function options(values: number[], label: (value: number) => string): [number, string][] {
  return values.map((value) => [value, label(value)]);
}
