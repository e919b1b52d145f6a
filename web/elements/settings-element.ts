// The attributes that stand for parts of the state. Once there is a board they are not held here:
// each reads the state, and sets it by an action.

import { LitElement, type PropertyDeclarations } from "lit";
import { fromPicks, toCount, toMode, toName, toPicks, toStep } from "./attributes.ts";
import type { Context } from "./context.ts";
import type { Mode, Step } from "./interface.ts";
import type { Action } from "./state/actions.ts";
import { layerOf, type Settings, settingsOf } from "./state/state.ts";

/**
 * @attr {"edit" | "play" | "view"} mode - Whether people change the board, play it, or only look.
 * @attr {"hidden"} answer - Keeps the answer back until it is asked for, as play mode always does.
 * @attr {"hidden"} chequer - Draws a domino board with no dark squares.
 * @attr {string} layer - The layer that is on.
 * @attr {string} picks - The squares picked for the layer: `row,col row,col`, from 0.
 * @attr {number} seed - Which random choice a layer that shuffles shows.
 * @attr {string} algorithm - The algorithm to walk through, outside play mode.
 * @attr {number | "key" | "end"} step - The step on show, of the walkthrough or of the answer's timeline.
 */
export abstract class SettingsElement extends LitElement {
  static override properties: PropertyDeclarations = {
    mode: { noAccessor: true },
    answer: { noAccessor: true },
    chequer: { noAccessor: true },
    layer: { noAccessor: true },
    picks: { noAccessor: true },
    seed: { noAccessor: true },
    algorithm: { noAccessor: true },
    step: { noAccessor: true },
  };

  /** @internal */
  protected abstract controller?: Pick<Context, "state" | "dispatch">;
  /** What the page last asked for. A board that the page gives starts from its picks and step. */
  private asked: Settings = { mode: "edit", hidesAnswers: false };
  private answerValue: "hidden" | "shown" | undefined;
  private isReflecting = false;

  /** Whether people change the board, play it, or only look. */
  get mode(): Mode {
    return this.settings.mode;
  }

  set mode(value: Mode | null | undefined) {
    const mode = toMode(value);
    this.ask({ mode }, { type: "set-mode", mode });
  }

  /** `hidden` keeps the answer back until it is asked for, as play mode always does. */
  get answer(): "hidden" | "shown" | undefined {
    return this.answerValue;
  }

  set answer(value: "hidden" | "shown" | null | undefined) {
    this.answerValue = value ?? undefined;
    const hides = value === "hidden";
    this.ask({ hidesAnswers: hides }, { type: "hide-answers", hides });
  }

  /** `hidden` draws a domino board with no dark squares. */
  get chequer(): "hidden" | undefined {
    return this.settings.hidesChequer ? "hidden" : undefined;
  }

  set chequer(value: "hidden" | "shown" | null | undefined) {
    const hides = value === "hidden";
    this.ask({ hidesChequer: hides }, { type: "hide-chequer", hides });
  }

  /** The layer that is on. */
  get layer(): string | undefined {
    return this.settings.layer;
  }

  set layer(value: string | null | undefined) {
    const id = toName(value);
    if (id === this.layer) return;
    this.ask(
      { layer: id },
      { type: "set-layer", layer: id ? { id, picks: [], seed: 0 } : undefined },
    );
  }

  /** The squares picked for the layer, such as a route's ends: `row,col row,col`, from 0. */
  get picks(): string | undefined {
    return fromPicks(this.settings.picks);
  }

  set picks(value: string | null | undefined) {
    const picks = toPicks(value);
    const layer = this.controller && layerOf(this.controller.state.view);
    const isNew = layer && fromPicks(picks) !== this.picks;
    this.ask({ picks }, isNew ? { type: "set-layer", layer: { ...layer, picks } } : undefined);
  }

  /** Which random choice a layer that shuffles shows. */
  get seed(): number | undefined {
    return this.settings.seed || undefined;
  }

  set seed(value: number | string | null | undefined) {
    const seed = (toCount(value) ?? 0) % 2 ** 32;
    const layer = this.controller && layerOf(this.controller.state.view);
    const isNew = layer && seed !== layer.seed;
    this.ask({ seed }, isNew ? { type: "set-layer", layer: { ...layer, seed } } : undefined);
  }

  /** The algorithm to walk through, outside play mode. */
  get algorithm(): string | undefined {
    return this.settings.algorithm;
  }

  set algorithm(value: string | null | undefined) {
    const algorithm = toName(value);
    this.ask(
      { algorithm },
      this.mode === "play" ? undefined : { type: "set-algorithm", algorithm },
    );
  }

  /** The step on show, of the walkthrough or of the answer's timeline. */
  get step(): Step | undefined {
    return this.settings.step;
  }

  set step(value: Step | string | null | undefined) {
    const step = toStep(value);
    this.ask({ step }, { type: "set-step", step });
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (!this.isReflecting) super.attributeChangedCallback(name, old, value);
  }

  /** @internal */
  protected get settingsForNewBoard(): Settings {
    return {
      ...this.settings,
      picks: this.asked.picks,
      seed: this.asked.seed,
      step: this.asked.step,
    };
  }

  /** @internal */
  protected reflectSettings(): void {
    this.isReflecting = true;
    if (toMode(this.getAttribute("mode")) !== this.mode) this.setAttribute("mode", this.mode);
    for (const name of ["answer", "chequer", "layer", "picks", "algorithm"] as const) {
      const value = this[name];
      if (value === undefined) this.removeAttribute(name);
      else if (value !== this.getAttribute(name)) this.setAttribute(name, value);
    }
    this.isReflecting = false;
  }

  private get settings(): Settings {
    return this.controller ? settingsOf(this.controller.state) : this.asked;
  }

  private ask(change: Partial<Settings>, action: Action | undefined): void {
    this.asked = { ...this.asked, ...change };
    if (action) this.controller?.dispatch(action);
    // An upgrade sets attributes one by one, and those still to come must not be removed.
    this.updateComplete.then(() => this.reflectSettings());
  }
}
