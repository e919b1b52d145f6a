// The tools that one element has loaded.

import { EngineError } from "../../engine/errors.ts";
import { message } from "../../words/index.ts";
import type { Context } from "../context.ts";
import type { Incoming } from "../work/opener.ts";
import { EARLY_TOOLS, LATE_TOOLS } from "./registry.ts";
import type { Tool, ToolEntry } from "./tool.ts";

const ENTRIES = [...EARLY_TOOLS, ...LATE_TOOLS];

export class Toolbox {
  /** The sections that are unfolded. */
  readonly unfolded = new Set<ToolEntry>();
  /** The tools whose code could not be fetched. */
  readonly missing = new Set<ToolEntry>();
  private readonly loading = new Map<ToolEntry, Promise<void>>();
  private readonly tools = new Map<ToolEntry, Tool>();
  private needed: ToolEntry[] = [];

  constructor(
    private readonly context: Context,
    private readonly started: () => void,
  ) {}

  get loaded(): Tool[] {
    return ENTRIES.flatMap((entry) => this.tools.get(entry) ?? []);
  }

  toolOf(entry: ToolEntry): Tool | undefined {
    return this.tools.get(entry);
  }

  addStylesTo(root: ShadowRoot): void {
    for (const { styles } of this.loaded) {
      const sheet = styles?.styleSheet;
      if (!sheet || root.adoptedStyleSheets.includes(sheet)) continue;
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
  }

  follow(): void {
    const needed = ENTRIES.filter((entry) => entry.isNeeded?.(this.context));
    // A section is unfolded once, when it becomes needed, so that a person can fold it again.
    for (const entry of needed) if (!this.needed.includes(entry)) this.unfold(entry, true);
    this.needed = needed;
    for (const tool of this.loaded) tool.follow?.();
  }

  unfold(entry: ToolEntry, isOpen: boolean): void {
    if (isOpen) {
      this.unfolded.add(entry);
      this.load(entry);
    } else {
      this.unfolded.delete(entry);
    }
  }

  load(entry: ToolEntry): Promise<void> {
    const loading = this.loading.get(entry) ?? this.fetch(entry);
    this.loading.set(entry, loading);
    return loading;
  }

  /** Hands `incoming` to the tool that it is for, and says whether there was one. */
  async offer(incoming: Incoming): Promise<boolean> {
    const takers = await Promise.all(ENTRIES.map((each) => each.takes?.(incoming, this.context)));
    const entry = ENTRIES[takers.indexOf(true)];
    if (!entry) return false;
    await this.load(entry);
    const tool = this.tools.get(entry);
    if (!tool) throw new EngineError(message("toolbox-reader-missing"));
    this.unfolded.add(entry);
    await tool.take?.(incoming);
    return true;
  }

  private async fetch(entry: ToolEntry): Promise<void> {
    const module = await entry.load().catch(() => undefined);
    if (module) {
      this.tools.set(entry, module.start(this.context));
      this.missing.delete(entry);
    } else {
      this.missing.add(entry);
      this.loading.delete(entry);
    }
    this.started();
  }
}
