// Cuts a lesson into slides.

import type { BoardElement } from "../../elements/interface.ts";
import type { Slide } from "../view.ts";

const HEADING = "h2, h3";

/** A slide starts at each heading, and holds at most one board with the words that lead to it. */
export function slidesOf(lesson: Node[], boardTag: string): Slide[] {
  const partsOf = (part: Element): Element[] =>
    part.matches(".exercise")
      ? []
      : part.matches("section, div")
        ? [...part.children].flatMap(partsOf)
        : [part];
  const slides: Slide[] = [];
  for (const part of lesson.filter((node) => node instanceof Element).flatMap(partsOf)) {
    let slide = slides.at(-1);
    // A heading with nothing under it but another shares that one's slide.
    const isBegun = slide?.words?.some((words) => !words.matches(HEADING));
    if (!slide || slide.board || (isBegun && part.matches(`${HEADING}, pre`))) {
      slide = {};
      slides.push(slide);
    }
    if (part.matches(boardTag)) {
      slide.board = part as BoardElement;
      slide.isExercise = part.getAttribute("mode") === "play";
    } else slide.words = [...(slide.words ?? []), part];
  }
  return slides;
}
