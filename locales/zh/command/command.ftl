command-cannot-write = 无法写出答案：{ $error }
command-note-on-board = 棋盘 { $number }：{ $note }
command-about = { $source }：{ $reason }
command-bad-reading =
    { $reason }

    { $readings }

command-check-both-piped = BOARD 和 ANSWER 不能都是标准输入

command-draw-timed-out = 时间已到，还没有可画的内容。
command-draw-png-to-terminal = 终端无法显示 PNG：请加上 --out FILE
command-draw-unknown-ending = 无法写出 .{ $ending } 文件：请让文件名以 .svg、.png 或 .tex 结尾，或加上 --format
command-draw-bad-square = 格子用行号和列号表示，从左上角的 0 数起，例如 2,3
command-draw-no-font = 已安装的字体都没有 { $character }（{ $code }）：请安装含有该字符的字体，或改为输出 SVG
command-draw-much-text = 这幅插图有 { $characters } 个字符的文字，而 PNG 最多容纳 { $most } 个：请减少标签，或改为输出 SVG

command-generate-seed = 用 --seed { $seed } 可再次生成同样的结果。
command-generate-progress = 已生成 { $percent }%，{ $elapsed }
command-generate-timed-out = 时间已到，因此没有写入任何内容。请减少棋盘或测试的数量，或调大 --time-limit。
command-generate-exists = { $path } 已存在，因此没有写入任何内容。
command-sample-not-domino = 只有骨牌棋盘才有覆盖方案可供抽样
command-sample-timed-out = 时间已到，{ $samples } 个覆盖方案中只抽出了 { $drawn } 个。
command-trace-too-long = 运行 { $limit } 步后仍未结束。如需更多步数，请使用 --max-steps。
command-trace-timed-out = 运行到第 { $step } 步时，时间已到。
