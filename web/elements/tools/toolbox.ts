// The tools that one element has loaded.

import { EngineError } from "../../engine/errors.ts";
import { message } from "../../words/index.ts";
import type { Context } from "../context.ts";
import { type Errand, hasErrands } from "../errands.ts";
import type { Incoming } from "../work/opener.ts";
import { TOOLS } from "./registry.ts";
import type { Tool, ToolEntry } from "./tool.ts";

export class Toolbox {
  /** The sections that are unfolded. */
  readonly unfolded = new Set<ToolEntry>();
  /** The tools whose code could not be fetched. */
  readonly missing = new Set<ToolEntry>();
  private readonly loading = new Map<ToolEntry, Promise<void>>();
  private readonly tools = new Map<ToolEntry, Tool>();
  private needed: ToolEntry[] = [];
  /** The errand outside games and walkthroughs. There is none until a person picks one. */
  private chosen?: Errand;

  constructor(
    private readonly context: Context,
    private readonly started: () => void,
  ) {}

  get loaded(): Tool[] {
    return TOOLS.flatMap((entry) => this.tools.get(entry) ?? []);
  }

  get errand(): Errand | undefined {
    const { mode, shows } = this.context.state.view;
    if (mode === "play") return "play";
    return shows === "walkthrough" ? "understand" : this.chosen;
  }

  /** Resolves once the errand's tools have loaded. */
  async choose(errand: Errand): Promise<void> {
    this.chosen = errand;
    this.started();
    await Promise.all(this.loading.values());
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
    const { context } = this;
    if (context.state.view.mode === "play") this.chosen = undefined;
    const needed = TOOLS.filter((entry) => entry.isNeeded?.(context));
    // A section is brought into view once, when it becomes needed, so that a person can leave it.
    for (const entry of needed.filter((entry) => !this.needed.includes(entry))) {
      this.unfold(entry, true);
      if (entry.errand && entry.section?.(context)) this.chosen = entry.errand;
    }
    this.needed = needed;
    for (const entry of TOOLS) {
      const isOnShow =
        hasErrands(context) && entry.errand && entry.errand === this.errand && !entry.isFolded;
      if (isOnShow && entry.section?.(context) && !this.missing.has(entry)) this.load(entry);
    }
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
    const takers = await Promise.all(TOOLS.map((each) => each.takes?.(incoming, this.context)));
    const entry = TOOLS[takers.indexOf(true)];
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
