import { message } from "../../words/index.ts";
import type { Example } from "./example.ts";

export const dominoExamples: [Example, ...Example[]] = [
  {
    name: message("example-domino-mutilated-chessboard"),
    text: `8
1 1
8 8
`,
  },
  {
    name: message("example-domino-one-of-each-colour"),
    text: `8
3 6
6 2
`,
  },
  {
    name: message("example-domino-equal-colours-no-tiling"),
    text: `8 8
....#...
...##.#.
..#.....
....#...
........
.##.....
#......#
....##..
`,
  },
  {
    name: message("example-domino-aztec-diamond"),
    text: `12 12
#####..#####
####....####
###......###
##........##
#..........#
............
............
#..........#
##........##
###......###
####....####
#####..#####
`,
  },
  {
    name: message("example-domino-judges-sample-yes"),
    isJudgeInput: true,
    text: `4
1 1
2 3
`,
  },
  {
    name: message("example-domino-judges-sample-no"),
    isJudgeInput: true,
    text: `4
1 1
2 2
`,
  },
];
