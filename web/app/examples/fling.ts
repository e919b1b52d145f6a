import type { Example } from "./example.ts";

export const flingExamples: [Example, ...Example[]] = [
  {
    name: "Nine balls",
    text: `1
8 7
....B..
.......
..B...B
......B
.B.....
......B
B.....B
......B
`,
  },
  {
    name: "Fourteen balls",
    text: `1
8 7
..B....
......B
....B..
B......
B......
B.B.B..
.BBBB..
....BB.
`,
  },
  {
    name: "Groups that never meet",
    text: `1
8 7
....BB.
.....B.
.BB....
B.B....
.......
...B...
B......
.......
`,
  },
  {
    name: "One ball too many",
    text: `1
8 7
..B....
.......
.......
B...B..
...B...
.....B.
..B....
..B.BB.
`,
  },
  {
    name: "The judge’s sample",
    isJudgeInput: true,
    text: `4
5 5
.....
.....
..B..
.....
.B..B
5 4
....
B...
B...
....
B...
3 4
BB..
....
.B..
1 1
B
`,
  },
];
