/** Keeps the values that were used last, up to a total weight. The newest always stays. */
export class Recent<Key, Value> {
  private readonly entries = new Map<Key, { value: Value; weight: number }>();
  private total = 0;

  constructor(
    private readonly capacity: number,
    private readonly drop?: (value: Value) => void,
  ) {}

  has(key: Key): boolean {
    return this.entries.has(key);
  }

  /** The value for `key`, which `make` gives if it is not kept. */
  use(key: Key, weight: number, make: () => Value): Value {
    let entry = this.entries.get(key);
    if (!entry) {
      entry = { value: make(), weight };
      this.total += weight;
    }
    this.entries.delete(key);
    this.entries.set(key, entry);
    for (const [oldest, old] of this.entries) {
      if (this.total <= this.capacity || old === entry) break;
      this.entries.delete(oldest);
      this.total -= old.weight;
      this.drop?.(old.value);
    }
    return entry.value;
  }
}
