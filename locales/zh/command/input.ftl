input-standard = 标准输入
input-first-of-many = 共有 { $count } 个棋盘，这是第 1 个；可用 --board 选择其他棋盘。
input-no-such-board = 没有第 { $number } 个棋盘：一共只有 { $count } 个。
input-reading-of-picture = --reading 只适用于文本，而这是图片。
input-other-reading = 另一种读法：--reading { $name }（{ $label }）。
input-from-terminal = 请键入或粘贴输入，然后另起一行按 { $keys }。
input-bad-seconds = 请给出大于 0 的秒数，例如 5 或 0.25
input-choose-reading = { $error }请用 --reading { $one } 或 --reading { $other } 来选择。
