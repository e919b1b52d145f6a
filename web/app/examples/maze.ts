import { message } from "../../words/index.ts";
import type { Example } from "./example.ts";

export const mazeExamples: [Example, ...Example[]] = [
  {
    name: message("example-maze-one-long-loop"),
    text: `12 14
   _ _ _ _ _ _ _ _ _ _ _ _ _
|  _| |  _ _  |  _ _  |   | |
|  _ _   _ _|  _ _ _| |_|_  |
| |_ _  |  _ _|  _  |_  | | |
| |_  |_|_|  _|_  |_  | |  _|
|_    |  _|   |  _| |  _ _| |
|  _| |  _ _|_ _ _ _| |  _  |
|_|  _|_|  _ _  |_  |_  |  _|
|  _|   |_ _  |  _|_  | |_  |
| |  _|_ _  | |_  |  _|  _| |
| |_  |  _ _|_  |_  |  _ _| |
| |  _| |   |  _|  _|_|  _  |
|_ _ _|_ _|_ _ _|_ _ _ _|_  |
`,
  },
  {
    name: message("example-maze-perfect-maze"),
    text: `12 14
   _ _ _ _ _ _ _ _ _ _ _ _ _
|_ _  |    _|  _  |_   _|  _|
|  _ _| |  _  | |_ _ _  |_  |
|  _|_  |_|  _| | |   |_  | |
|  _| |_  | |_   _| |_|  _ _|
| |_  | | |_  | |_ _  |_|  _|
|_ _  | |_  |_ _|  _ _   _| |
|   | | |    _  |_  | |_|  _|
| |_ _| | | |_   _|  _| |_  |
| |   | |_|_  |_|  _ _   _ _|
| | | |_    |_ _  | |_ _   _|
|  _|_    |_|   |_      |_| |
|_ _ _|_|_ _ _|_ _ _|_|_ _  |
`,
  },
  {
    name: message("example-maze-separate-regions"),
    text: `6 8
 _ _ _ _ _ _ _ _
| |_   _|    _  |
|  _|_| | |_|   |
|   |  _|_| |_| |
| |_| |_  |  _|_|
|_| | | | | |_  |
|_ _|_ _|_ _|_ _|
`,
  },
  {
    name: message("example-maze-drawn-in-tiles"),
    text: `#############
#S    #     #
# ### # ### #
# #   #   # #
# # ##### # #
# #     # # #
# ##### # # #
#         #G#
#############
`,
  },
  {
    name: message("example-maze-judges-sample-yes"),
    isJudgeInput: true,
    text: `2 3
 _ _ _
| | |_|
|_ _|_|
`,
  },
  {
    name: message("example-maze-judges-sample-no"),
    isJudgeInput: true,
    text: `2 3
 _ _ _
|   |_|
|_ _|_|
`,
  },
];
