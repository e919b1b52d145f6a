// Lets the API's calls begin a few at a time, so that thousands made at once do not block the thread.

import { nextTask } from "./scheduler.ts";

const CALLS_PER_TASK = 16;

let admitted = 0;
let gate = Promise.resolve();

/** Resolves when it is the caller's turn to begin. */
export function admission(): Promise<void> {
  if (++admitted % CALLS_PER_TASK === 0) gate = gate.then(nextTask);
  return gate;
}
