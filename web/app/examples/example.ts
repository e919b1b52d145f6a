export interface Example {
  name: string;
  text: string;
  /** Opens as a pasted file would, with the judge's word and its list of boards. */
  isJudgeInput?: boolean;
}
