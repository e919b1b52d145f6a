// Keeps a walkthrough at the step that the state asks for, and moves that step on while playing.

import type { Walk } from "../../../engine/walking.ts";
import { clamp } from "../../../surface/geometry.ts";
import { prefersReducedMotion } from "../../../surface/timeline.ts";
import type { Step } from "../../interface.ts";

/** What finding a step, or the run's end, may take of a frame. */
const SLICE_MS = 6;
/** Time to read a sentence. */
const STEP_MS = 1500;
/** A frame that comes later than this, as after another tab was shown, skips no steps. */
const LONGEST_FRAME_MS = 100;

export interface PlayerListener {
  /** The state should hold this step. */
  ask(step: Step): void;
  /** Another step is on show. */
  moved(): void;
  changed(): void;
}

export class Player {
  /** How much of the step on show has happened, from 0 to 1. */
  share = 1;
  isPlaying = false;
  private asked?: Step;
  /** The number of the step that was asked for. A named step has none until the run is surveyed. */
  private target?: number;
  private hasArrived = false;
  private isSurveyed = false;
  /** The steps that playing has earned and not yet taken. */
  private owed = 0;
  private bookedFrame = 0;
  private bookedSlice?: ReturnType<typeof setTimeout>;

  constructor(
    readonly walk: Walk,
    public speed: number,
    private readonly listener: PlayerListener,
  ) {}

  /** The step that is on show, or on its way. */
  get position(): number {
    return this.hasArrived ? this.walk.now.position : (this.target ?? this.walk.now.position);
  }

  get isSeeking(): boolean {
    return !this.hasArrived;
  }

  get isAtEnd(): boolean {
    const { complete, last } = this.walk.outline;
    return complete && this.position >= last;
  }

  follow(step: Step): void {
    if (step !== this.asked) {
      this.asked = step;
      this.target = typeof step === "number" ? step : undefined;
      this.hasArrived = false;
    } else if (this.bookedSlice !== undefined) {
      return;
    }
    this.work();
  }

  go(step: Step): void {
    this.isPlaying = false;
    this.listener.ask(step);
    this.listener.changed();
  }

  /** Says whether there was a step to take. */
  step(way: 1 | -1): boolean {
    const canMove = way > 0 ? !this.isAtEnd : this.position > 0;
    this.go(this.position + (canMove ? way : 0));
    return canMove;
  }

  toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying) {
      this.owed = 0;
      this.listener.ask(this.isAtEnd ? 0 : this.position + 1);
      this.animate();
    }
    this.listener.changed();
  }

  /** Stops all that goes on by itself. The next `follow` takes up what is unfinished. */
  halt(): void {
    cancelAnimationFrame(this.bookedFrame);
    clearTimeout(this.bookedSlice);
    this.bookedFrame = 0;
    this.bookedSlice = undefined;
    this.isPlaying = false;
    this.share = 1;
  }

  private work(): void {
    const deadline = performance.now() + SLICE_MS;
    clearTimeout(this.bookedSlice);
    this.bookedSlice = undefined;
    if (this.target !== undefined && !this.hasArrived) this.seek(this.target, deadline);
    if (this.target === undefined || (this.hasArrived && !this.isSurveyed)) this.survey(deadline);
    if (this.hasArrived && this.isSurveyed) return;
    this.bookedSlice = setTimeout(() => {
      this.work();
      this.listener.changed();
    });
  }

  private survey(deadline: number): void {
    this.isSurveyed = this.walk.survey(deadline);
    if (!this.isSurveyed || this.target !== undefined) return;
    // Settled once: in a run with no end in sight, looking again would find a later one.
    this.target = this.walk.outline[this.asked === "key" ? "key" : "last"];
    this.seek(this.target, deadline);
  }

  private seek(target: number, deadline: number): void {
    const before = this.walk.now.position;
    this.hasArrived = this.walk.seek(target, deadline);
    const { position } = this.walk.now;
    if (position === before) return;
    this.isSurveyed = false;
    this.share = position === before + 1 && !prefersReducedMotion() ? 0 : 1;
    if (this.share < 1) this.animate();
    this.listener.moved();
  }

  private animate(): void {
    let then = performance.now();
    const tick = (now: number): void => {
      this.pass(clamp(now - then, 0, LONGEST_FRAME_MS));
      then = now;
      this.bookedFrame = this.isPlaying || this.share < 1 ? requestAnimationFrame(tick) : 0;
    };
    this.bookedFrame ||= requestAnimationFrame(tick);
  }

  private pass(ms: number): void {
    const paced = this.isPlaying ? ms * this.speed : ms;
    if (this.share < 1) {
      const duration = this.walk.now.drawing.steps?.duration(0) ?? 0;
      this.share = paced >= duration ? 1 : Math.min(1, this.share + paced / duration);
      this.listener.changed();
    }
    if (!this.isPlaying || !this.hasArrived) return;
    this.owed += paced / STEP_MS;
    const steps = Math.floor(this.owed);
    this.owed -= steps;
    const { complete, last } = this.walk.outline;
    if (steps > 0) this.listener.ask(Math.min(this.position + steps, complete ? last : Infinity));
    if (this.isAtEnd) this.toggle();
  }
}
