// What the host page offers people, by the element's attributes.

import type { Goal } from "#wasm";
import { toGoal } from "../attributes.ts";
import { type Control, controlsIn, namesIn } from "../controls.ts";

export interface OfferAttributes {
  readonly controls: string | undefined;
  readonly layers: string | undefined;
  readonly marks: string | undefined;
  readonly goal: string | undefined;
}

export class HostOffers {
  constructor(private readonly attributes: OfferAttributes) {}

  get controls(): Set<Control> {
    return controlsIn(this.attributes.controls);
  }

  get namedControls(): string[] {
    return namesIn(this.attributes.controls ?? "");
  }

  get offeredLayers(): string[] | undefined {
    const { layers } = this.attributes;
    return layers == null ? undefined : namesIn(layers);
  }

  get askedGoal(): Goal | undefined {
    return toGoal(this.attributes.goal);
  }

  get marks(): string | undefined {
    return this.attributes.marks || undefined;
  }
}
