import type { Example } from "./example.ts";

export const dominoExamples: [Example, ...Example[]] = [
  {
    name: "The mutilated chessboard",
    text: `8
1 1
8 8
`,
  },
  {
    name: "One of each colour",
    text: `8
3 6
6 2
`,
  },
  {
    name: "Equal colours, no tiling",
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
    name: "Aztec diamond",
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
    name: "Judge’s sample: Yes",
    isJudgeInput: true,
    text: `4
1 1
2 3
`,
  },
  {
    name: "Judge’s sample: No",
    isJudgeInput: true,
    text: `4
1 1
2 2
`,
  },
];
