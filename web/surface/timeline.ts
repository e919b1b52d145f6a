// A position among a drawing's steps, which can be played, stepped and scrubbed.

import type { Steps } from "../engine/drawing.ts";
import { clamp } from "./geometry.ts";

/** The pause between listed steps while playing, so that each can be followed. */
const BREATH_MS = 260;
/** With reduced motion, listed steps jump at this pace. */
const JUMP_MS = 900;

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Timeline {
  steps: Steps | undefined;
  position = 0;
  /** Where the position is heading, or stands. */
  target = 0;
  private bookedFrame = 0;

  constructor(private readonly changed: () => void) {}

  get isPlaying(): boolean {
    return this.position < this.target;
  }

  /** Starts on new steps, without telling the listener. */
  reset(steps: Steps | undefined, position = steps?.rest ?? 0): void {
    cancelAnimationFrame(this.bookedFrame);
    this.steps = steps;
    this.position = this.target = position;
  }

  seek(position: number): void {
    this.reset(this.steps, clamp(position, 0, this.steps?.count ?? 0));
    this.changed();
  }

  /** Shows one step happening, and rests after it. */
  playStep(step: number): void {
    if (step >= (this.steps?.count ?? 0)) return;
    this.seek(prefersReducedMotion() ? step + 1 : step);
    this.playTo(step + 1);
  }

  next(): void {
    // A step that has only just been asked for has not moved the position yet.
    const isInLastStep = this.target - this.position <= 1;
    this.playStep(Math.ceil(isInLastStep ? this.target : this.position));
  }

  previous(): void {
    this.seek(Math.ceil(this.position) - 1);
  }

  toggle(): void {
    const count = this.steps?.count ?? 0;
    if (this.isPlaying) this.seek(Math.ceil(this.position));
    else if (prefersReducedMotion() && !this.steps?.listed) this.seek(count);
    else {
      if (this.position >= count) this.seek(0);
      this.playTo(count);
    }
  }

  private playTo(target: number): void {
    cancelAnimationFrame(this.bookedFrame);
    this.target = target;
    let [then, resumeAt] = [performance.now(), 0];
    const tick = (now: number): void => {
      if (now >= resumeAt) resumeAt = now + this.advance(Math.max(0, now - then));
      then = now;
      if (this.isPlaying) this.bookedFrame = requestAnimationFrame(tick);
      this.changed();
    };
    if (this.isPlaying) this.bookedFrame = requestAnimationFrame(tick);
    this.changed();
  }

  /** Moves on by `ms`, and returns how long to rest. */
  private advance(ms: number): number {
    const { steps, position, target } = this;
    if (!steps) return 0;
    const step = Math.floor(position);
    const jumps = prefersReducedMotion();
    const reached = jumps ? step + 1 : position + ms / steps.duration(step);
    this.position = Math.min(reached, steps.listed ? step + 1 : target);
    if (!steps.listed || this.position <= step || !Number.isInteger(this.position)) return 0;
    return jumps ? JUMP_MS : BREATH_MS;
  }
}
