fling-text-not-a-square = { $found }不是格子：B、O、@、* 或 1 表示球，. _ - 或 0 表示空格。
fling-text-not-a-judge-square = { $found }不是格子：B 表示球，. 表示空格。
fling-text-x-is-either = { $found }可能是球，也可能是空格，因为这两者在棋盘上都已有别的符号。
fling-text-stray-space = { $found }不能表示没有球的格子，因为这个棋盘已用别的符号来表示。
fling-text-no-size = 这里应是一个棋盘的开头，先给出行数和列数。
fling-text-missing-rows = 最后一个棋盘的行数不够。
fling-text-misplaced-ball = 这个球重复列出，或在棋盘之外。行和列都从 0 数起。
fling-text-second-ball = { $found }是第二种表示球的符号，两者之一可能另有含义。球和空格请各用一种符号。
fling-text-second-empty = { $found }是第二种表示空格的符号，两者之一可能另有含义。球和空格请各用一种符号。

fling-text-spaces-separate = 每隔一列的字符已读作格子之间的间隔。
fling-text-spaces-are-empty = 已将空格符读作没有球的格子。
fling-text-x-is-ball = 已将 X 读作球。
fling-text-x-is-empty = 已将 X 读作空格。
fling-text-ball-list = 已将每个数对读作球的行号和列号，从左上角的 0 数起。

fling-reading-x-is-empty = X 是空格
fling-reading-x-is-ball = X 是球
fling-reading-one-is-ball = 1 是球
fling-reading-zero-is-ball = 0 是球
fling-reading-spaces-are-empty = 空格符是没有球的格子
fling-reading-spaces-separate = 空格符用于分隔格子
fling-reading-ball-list = 球的列表

fling-meaning-ball = 球
fling-meaning-empty = 空格
