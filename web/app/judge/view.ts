// The page of one puzzle's judge.

import { css, html } from "lit";
import { problem } from "../../elements/kit/index.ts";
import { LANGUAGES } from "../../judge/interface.ts";
import { message, t } from "../../words/index.ts";
import { PUZZLES } from "../puzzles.ts";
import type { View } from "../view.ts";
import type { Workspace } from "../workspace.ts";
import { JudgeRecorder, loadJudge } from "./recorder.ts";

const styles = css`
  main.judge { flex: 1; max-width: 1480px; --gridproof-radius: 0; --gridproof-judge-height: max(300px, 100dvh - 68px); }
  main.judge > .problem { margin: 16px; }
  @media (width >= 700px) { main.judge { padding: 0 16px 16px; --gridproof-radius: 14px; } }
`;

/** Shows the program that the address holds, if it holds one. */
function takeLink({ store, element }: JudgeRecorder, { route, notices }: Workspace): void {
  const { code, v: version } = route.query;
  const language = LANGUAGES.find((each) => each === route.query.language);
  if (language) element.setAttribute("language", language);
  if (code === undefined) return;
  if (!language || version !== "1") {
    notices.show("bad link", { text: message("program-link-damaged") });
  } else if (code !== store.read(language)?.code) {
    store.linked = { language, program: { code, failures: [] } };
    notices.show("bad link", { text: message("program-from-link") });
  }
}

export default async function open(workspace: Workspace): Promise<View> {
  const { puzzle } = workspace;
  const title = t("program-site-title", { puzzle: PUZZLES[puzzle].title });
  const heading = html`<h1 class="unseen">${title}</h1>`;
  if (!(await loadJudge()))
    return {
      title,
      styles,
      slides: () => [],
      render: () => html`${heading}${problem(t("program-site-missing"))}`,
    };

  const element = Object.assign(document.createElement("gridproof-judge"), { puzzle });
  const recorder = new JudgeRecorder(element, puzzle, workspace);
  takeLink(recorder, workspace);
  return {
    title,
    styles,
    slides: () => [],
    render: () => html`${heading}${element}`,
    leave: () => recorder.leave(),
  };
}
