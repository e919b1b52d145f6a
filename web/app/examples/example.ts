import type { Message } from "../../words/index.ts";

export interface Example {
  name: Message;
  text: string;
  /** Opens as a pasted file would, with the judge's word and its list of boards. */
  isJudgeInput?: boolean;
}
