// New puzzles, from the puzzle's form. Its choices are this tool's part of the state.

import { html, nothing } from "lit";
import { Dices } from "lucide";
import type { Grade } from "#wasm";
import type { Board } from "../../../engine/board.ts";
import { generate, randomSeed } from "../../../engine/solving.ts";
import type { Choices } from "../../../puzzles/puzzle.ts";
import { message, say, t } from "../../../words/index.ts";
import type { Context } from "../../context.ts";
import { button } from "../../kit/parts.ts";
import { taskState } from "../../panels/task-state.ts";
import { Task } from "../../work/task.ts";
import type { Tool } from "../tool.ts";

export function start(context: Context): Tool {
  const { kind, recipe } = context.puzzle;
  const task = new Task<{ board: Board; grade: Grade }>({
    changed: context.refresh,
    done({ board, grade }) {
      // A new puzzle opens as a game, if people can switch modes. Its answer is hidden either way,
      // provided that there is a button to show it.
      const { controls } = context;
      const mode = controls.has("mode") && context.state.view.mode === "edit" ? "play" : undefined;
      context.dispatch({ type: "open", board, mode, isSecret: controls.has("answer") });
      context.voice.tell(message("new-puzzle-made", { grade }));
      context.showBoard();
    },
  });
  let askedAt: unknown;

  /** Stored choices count only if the form still offers them. */
  const choices = (): Choices => {
    const stored = Object(context.state.tools.generator);
    const valid = recipe.fields.flatMap(({ name, options }) =>
      options.some(([value]) => value === stored[name]) ? [[name, stored[name]]] : [],
    );
    return { ...context.puzzle.recipe.defaults, ...Object.fromEntries(valid) };
  };
  const make = (): void => {
    const wanted = recipe.toRecipe(choices());
    askedAt = context.state.history.now.board;
    task.run((work) => generate(kind, wanted, randomSeed(), work));
  };

  return {
    follow() {
      if (askedAt !== context.state.history.now.board) task.clear();
    },
    pause: () => task.pause(),
    panel() {
      if (!context.controls.has("new")) return nothing;
      const applying = recipe.fields.filter(({ applies }) => applies?.(choices()) ?? true);
      const fields = applying.map(({ name, label, options }) => {
        const choose = ({ target }: Event): void => {
          const [value] = options[(target as HTMLSelectElement).selectedIndex] ?? [];
          task.clear();
          context.dispatch({
            type: "set-tool",
            tool: "generator",
            value: { ...choices(), [name]: value },
          });
        };
        const items = options.map(
          ([value, text]) =>
            html`<option ?selected=${value === choices()[name]}>${say(text)}</option>`,
        );
        return html`<label class="field">${say(label)}<select @change=${choose}>${items}</select></label>`;
      });
      return html`<div class="row fields">${fields}${button(t("new-puzzle-make"), make, { icon: Dices })}</div>
        ${taskState(task, message("new-puzzle-making"))}`;
    },
  };
}
