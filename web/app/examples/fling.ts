import { message } from "../../words/index.ts";
import type { Example } from "./example.ts";

export const flingExamples: [Example, ...Example[]] = [
  {
    name: message("example-fling-nine-balls"),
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
    name: message("example-fling-fourteen-balls"),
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
    name: message("example-fling-groups-that-never-meet"),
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
    name: message("example-fling-one-ball-too-many"),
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
    name: message("example-fling-judges-sample"),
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
