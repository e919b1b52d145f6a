import { html, nothing } from "lit";
import { button, type Markup, problem } from "../kit/parts.ts";
import type { Task } from "../work/task.ts";

/** Progress and Stop for slow work, or the reason it failed. */
export function taskState<Value>(task: Task<Value>, doing: string): Markup {
  if (task.error) return problem(task.error.message, retry(task, "Try again"));
  if (!task.isSlow) return nothing;
  const { fraction, elapsedMs = 0 } = task.progress ?? {};
  return html`<div class="progress">
    <label>${doing}…${elapsedMs >= 1000 ? ` ${Math.floor(elapsedMs / 1000)} s` : ""}
      <progress value=${fraction ?? nothing}></progress></label>
    ${button("Stop", () => task.stop())}</div>`;
}

export function retry<Value>(task: Task<Value>, label: string): Markup {
  return html`<div class="row">${button(label, () => task.again())}</div>`;
}
