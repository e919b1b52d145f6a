// Asks for renders. It waits a moment for an answer that is about to come, so that evidence does not blink.

/** Most answers come sooner than this. */
const WAIT_FOR_ANSWER_MS = 32;

export class RenderTimer {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly render: () => void) {}

  request(isAnswerImminent = false): void {
    if (isAnswerImminent) {
      this.timer ??= setTimeout(() => this.request(), WAIT_FOR_ANSWER_MS);
      return;
    }
    clearTimeout(this.timer);
    this.timer = undefined;
    this.render();
  }
}
