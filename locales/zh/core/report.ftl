report-undecided = 尚未判定
report-stopped = 搜索在得出答案之前已停止。
report-count-timed-out = 未给出计数：时间已到。
report-and-more = 另有 { $count } 项
report-step-noun = 步骤

play-off-board = 这个格子不在棋盘上。
hint-winnable = 这局还能赢。
hint-take-back = 这局已经赢不了了。请退回 { $moves } 步。
hint-won = 这局已经赢了。
hint-stopped = 搜索在找到提示之前已停止。

layer-what-if = 改动试试
layer-try-again = 重试
layer-search-stopped = 搜索尚未完成就已停止。
layer-count-stopped = 计数尚未完成就已停止。
