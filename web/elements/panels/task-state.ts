import { html, nothing } from "lit";
import { sayError } from "../../engine/errors.ts";
import { type Message, t } from "../../words/index.ts";
import { button, type Markup, problem } from "../kit/parts.ts";
import type { Task } from "../work/task.ts";

/** Progress and Stop for slow work, or the reason it failed. */
export function taskState<Value>(task: Task<Value>, doing: Message): Markup {
  if (task.error) return problem(sayError(task.error), retry(task, t("task-retry")));
  if (!task.isSlow) return nothing;
  const { fraction, elapsedMs = 0 } = task.progress ?? {};
  return html`<div class="progress">
    <label>${t("task-progress", { doing, seconds: Math.floor(elapsedMs / 1000) })}
      <progress value=${fraction ?? nothing}></progress></label>
    ${button(t("task-stop"), () => task.stop())}</div>`;
}

export function retry<Value>(task: Task<Value>, label: string): Markup {
  return html`<div class="row">${button(label, () => task.again())}</div>`;
}
