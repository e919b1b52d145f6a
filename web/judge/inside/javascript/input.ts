// Standard input, as Node's `process.stdin` and `readline` give it.

// biome-ignore-all lint/style/useNodejsImportProtocol: these are the npm packages for browsers.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { Process } from "./process.ts";

/** Node's own, so a program that takes the first chunk for the whole input fails here too. */
const CHUNK_BYTES = 1 << 16;

/** What `source` emits as `item` until it emits `end`, for `for await`. */
function iterate<Item>(
  source: EventEmitter,
  item: string,
  end: string,
): AsyncIterableIterator<Item> {
  const items: Item[] = [];
  let [taken, isOver, wake] = [0, false, (): void => {}];
  source.on(item, (value: Item) => {
    items.push(value);
    wake();
  });
  source.on(end, () => {
    isOver = true;
    wake();
  });
  return (async function* () {
    while (taken < items.length || !isOver) {
      if (taken < items.length) yield items[taken++] as Item;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  })();
}

export class Stdin extends EventEmitter {
  readonly fd = 0;
  private readonly bytes: Buffer;
  private position = 0;
  private encoding?: BufferEncoding;
  private isOpen = true;

  constructor(
    input: string,
    private readonly process: Process,
  ) {
    super();
    this.bytes = Buffer.from(input);
    let isStarted = false;
    this.on("newListener", () => {
      if (!isStarted) process.later(() => this.flow());
      isStarted = true;
    });
  }

  get size(): number {
    return this.bytes.length;
  }

  take(most = Infinity): Buffer {
    const taken = this.bytes.subarray(this.position, this.position + most);
    this.position += taken.length;
    return taken;
  }

  takeLine(): string | undefined {
    const end = this.bytes.indexOf("\n", this.position);
    return end < 0 ? undefined : String(this.take(end + 1 - this.position)).slice(0, -1);
  }

  read(most = CHUNK_BYTES): Buffer | string | null {
    const taken = this.take(most);
    if (taken.length === 0) return null;
    return this.encoding ? taken.toString(this.encoding) : taken;
  }

  setEncoding(encoding: BufferEncoding): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    return this;
  }

  pause(): this {
    return this;
  }

  destroy(): void {
    this.isOpen = false;
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
    return iterate(this, "data", "end");
  }

  private flow(): void {
    if (!this.isOpen) return;
    const before = this.position;
    if (!this.emit("readable")) {
      const chunk = this.read();
      if (chunk !== null) this.emit("data", chunk);
    }
    if (this.position > before) this.process.later(() => this.flow());
    else for (const event of ["end", "close"]) this.emit(event);
  }
}

export class Lines extends EventEmitter {
  private asker?: (line: string) => void;
  private isOpen = true;

  constructor(
    input: EventEmitter,
    private readonly output?: { write(text: string): unknown },
  ) {
    super();
    let rest = "";
    input.on("data", (chunk) => {
      if (!this.isOpen) return;
      const lines = (rest + chunk).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) this.give(line);
    });
    input.on("end", () => {
      if (rest !== "") this.give(rest);
      this.close();
    });
  }

  /** It serves `readline/promises` too. */
  question(prompt: string, answered?: (line: string) => void): Promise<string> {
    this.output?.write(prompt);
    return new Promise((resolve) => {
      this.asker = answered ?? resolve;
    });
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.emit("close");
  }

  setPrompt(): void {}

  pause(): void {}

  resume(): void {}

  [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    return iterate(this, "line", "close");
  }

  private give(line: string): void {
    const { asker } = this;
    this.asker = undefined;
    if (asker) asker(line);
    else this.emit("line", line);
  }
}
