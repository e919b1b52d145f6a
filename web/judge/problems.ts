// Each judge problem: its statement, its sample, and code that only reads its input.

import type { PuzzleKind } from "#wasm";
import { type Message, message } from "../words/index.ts";
import type { Language } from "./interface.ts";

interface Problem {
  title: Message;
  task: Message;
  input: Message;
  output: Message;
  sample: [input: string, output: string];
  /** `TODO` stands for a comment in the reader's language. */
  starters: Record<Language, string>;
}

const READ_WORDS = 'const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);';
const CPP = "#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {";

export const PROBLEMS: Record<PuzzleKind, Problem> = {
  fling: {
    title: message("problem-fling-title"),
    task: message("problem-fling-task"),
    input: message("problem-fling-input"),
    output: message("problem-fling-output"),
    sample: ["2\n2 3\nB.B\n...\n1 2\nBB\n", "Yes\nNo\n"],
    starters: {
      python: `for _ in range(int(input())):
    rows, cols = map(int, input().split())
    board = [input() for _ in range(rows)]

    # TODO
`,
      javascript: `${READ_WORDS}
let next = 0;

for (let boards = Number(words[next++]); boards > 0; boards--) {
  const rows = Number(words[next++]);
  const cols = Number(words[next++]);
  const board = words.slice(next, (next += rows));

  // TODO
}
`,
      cpp: `${CPP}
    int boards;
    cin >> boards;
    while (boards--) {
        int rows, cols;
        cin >> rows >> cols;
        vector<string> board(rows);
        for (string &row : board) cin >> row;

        // TODO
    }
}
`,
    },
  },
  domino: {
    title: message("problem-domino-title"),
    task: message("problem-domino-task"),
    input: message("problem-domino-input"),
    output: message("problem-domino-output"),
    sample: ["8\n1 1\n8 8\n", "No\n"],
    starters: {
      python: `n = int(input())
x1, y1 = map(int, input().split())
x2, y2 = map(int, input().split())

# TODO
`,
      javascript: `${READ_WORDS}
const [n, x1, y1, x2, y2] = words.map(Number);

// TODO
`,
      cpp: `${CPP}
    int n, x1, y1, x2, y2;
    cin >> n >> x1 >> y1 >> x2 >> y2;

    // TODO
}
`,
    },
  },
  maze: {
    title: message("problem-maze-title"),
    task: message("problem-maze-task"),
    input: message("problem-maze-input"),
    output: message("problem-maze-output"),
    sample: ["2 3\n _ _ _\n|   |_|\n|_ _|_|\n", "NO\n"],
    starters: {
      python: `rows, cols = map(int, input().split())
top = input()
lines = [input() for _ in range(rows)]

# TODO
`,
      javascript: `const input = require("fs").readFileSync(0, "utf8");
const [size, top, ...lines] = input.split("\\n");
const [rows, cols] = size.split(" ").map(Number);

// TODO
`,
      cpp: `${CPP}
    int rows, cols;
    cin >> rows >> cols;
    cin.ignore(100, '\\n');
    string top;
    getline(cin, top);
    vector<string> lines(rows);
    for (string &line : lines) getline(cin, line);

    // TODO
}
`,
    },
  },
};
