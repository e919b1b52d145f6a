tab-bad-link = 无法打开这个链接：{ $cause }
tab-too-large-for-link = 这个棋盘太大，无法生成链接。
tab-save-file = 保存为文件
tab-examples = 示例
tab-projector = 投影
tab-retry = 重试

levels-heading =
    { $solved ->
        [0] 关卡
       *[other] 关卡（已通过 { $solved }/{ $count }）
    }
levels-balls = { $count } 个球
levels-place = 第 { $number } 关，共 { $count } 关
levels-solved = 已通过
levels-button =
    { $isSolved ->
        [yes] 第 { $number } 关，{ $size }，已通过
       *[no] 第 { $number } 关，{ $size }
    }
levels-next = 下一关
levels-go-to = 前往第 { $number } 关
levels-left = 这是最后一关。还有 { $count } 关没有通过。
levels-all-solved = 你已通过全部 { $count } 关。
levels-make-more = 用下方的“新谜题”，想再玩多少都可以。

recent-heading = 最近
recent-empty = 你创建、打开或玩过的棋盘会列在这里，保存在本浏览器中。
recent-more = 显示更早的棋盘
recent-level = 第 { $number } 关
recent-daily = { $date }的谜题
recent-solved = { $board }，已解开
recent-moves = { $board }，{ $moves } 步
recent-steps = { $board }，{ $steps } 步
recent-remove = 删除棋盘“{ $name }”
recent-removed = 已删除棋盘。
recent-not-removed = 无法删除。{ $cause }
recent-put-back = 恢复
recent-just-now = 刚刚
recent-minutes-ago = { $minutes } 分钟前
recent-hours-ago = { $hours } 小时前
recent-days-ago =
    { $days ->
        [1] 昨天
       *[other] { $days } 天前
    }

lesson-title = 课程：{ $puzzle }
lesson-to-solver = 到“{ $puzzle }”求解器里试试你自己的棋盘。
lesson-reset = 重置课程
lesson-was-reset = 课程已恢复到初始状态。
lesson-source = 本课的 HTML，可用于你自己的网站
lesson-source-name = 本课的 HTML
lesson-other-copy = 显示另一份副本
