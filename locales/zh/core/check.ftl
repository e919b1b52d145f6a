check-time-ran-out = 时间已到
check-accepted = 通过：{ $shown }。
check-rejected = 未通过：{ $flaw }。
check-undecided = 未检查：{ $why }。
check-too-long = 答案太长：上限为 { $limit } MB。
check-goes-on =
    答案是 { $said }，后面却还有内容，而只有 { $meant } 后面才跟着{ $field ->
        [moves] 走法
        [tiling] 覆盖方案
       *[cycle] 环
    }
check-wrong-verdict = 答案是 { $truth }，而不是 { $said }
check-right-verdict = { $said } 是对的。答案未附证明，因此已另行生成证明并通过检查
check-other-size = 报告针对的是 { $rows } × { $columns } 的棋盘，而这个棋盘是 { $boardRows } × { $boardColumns }
check-no-status = 报告中既没有 `status` 也没有 `{ $field }`
check-unknown-status = 报告的状态既不是 { $yes } 也不是 { $no }
check-status-disagrees = 报告的答案与状态不一致
check-ill-formed = 报告格式有误：{ $cause }
check-not-json = 这不是 JSON：{ $cause }。

check-as-row-column = { $ruling }（数字按先行后列读取，从 { $first } 数起）
check-as-column-row = { $ruling }（数字按先列后行读取，从 { $first } 数起）
check-as-x-y = { $ruling }（数字按 x、y 读取，从左下角的 1 数起）
check-lone-number = 一个格子要用两个数表示，这里只有一个。
check-no-pair = 应先写一个格子，再写方向或第二个格子
check-write-like-this = { $fault }请这样写：{ $example }
check-no-such-number = 没有这个编号的格子。
check-unknown-word = “{ $word }”既不是格子也不是方向。

check-fling-example = c4 right, e4 up
check-fling-fewest-differs = 最佳走法剩下 { $left } 个球，而 `fewestBalls` 是 { $fewest }
check-fling-proof-holds = 这份含 { $positions } 个局面的证明表明棋盘无解
check-fling-reason-holds = 所给理由表明棋盘无解
check-fling-not-in-line = 这两个格子不在同一行或同一列
check-fling-proof-timed-out = 求解器的答案是 No，但时间已到，没有证明可供检查
check-fling-proof-too-large = 求解器的答案是 No，但证明需要超过 { $megabytes } MB 的内存，因此没有证明可供检查
check-fling-move = 第 { $number } 步（第 { $line } 行）：{ $flaw }
check-fling-not-won = 每一步都合法，但最后剩下 { $left } 个球
check-fling-won = 弹射 { $flings } 次后只剩一个球

check-domino-apart = { $one } 和 { $other } 不相邻
check-domino-removed = { $square } 已被挖去，不能放骨牌
check-domino-covered-twice = { $square } 被覆盖了两次
check-domino-bare = { $square } 未被覆盖
check-domino-covers = { $dominoes } 块骨牌恰好覆盖棋盘
check-domino-example = 每块骨牌写成 (1, 1) (2, 1)；或者画成图，横放的用 ><，竖放的用上 v 下 ^
check-domino-number = 第 { $number } 块骨牌（第 { $line } 行）：{ $flaw }
check-domino-reason-holds = 所给理由表明不存在覆盖方案，也放不下更多骨牌
check-domino-row-width = 覆盖方案第 { $row } 行的宽度为 { $width }，而棋盘的宽度为 { $columns }
check-domino-height = 覆盖方案的高度为 { $height }，而棋盘的高度为 { $rows }
check-domino-half = { $square } 处的骨牌缺了另一半
check-domino-lone-label = { $square } 的邻格中没有一个与它标签相同
check-domino-shared-label = { $square } 的邻格中不止一个与它标签相同

check-maze-example = (1, 1) (1, 2) (2, 2) (2, 1)，或 (1, 1) RDLU
check-maze-counts-hold = 通道数和连通块数都正确，由此可知不可能有环
check-maze-no-start = 只给出了移动方向，缺少出发的格子
check-on-line = 第 { $line } 行：{ $flaw }
check-maze-loop-holds = 可以沿这个 { $cells } 格的环走一圈
check-maze-in-route = 在 `route` 中，{ $flaw }
check-maze-other-route = 报告的 `route` 既不是迷宫两端之间的最短路线，也不是把两端隔开的墙

check-on-board = 第 { $number } 个棋盘：{ $ruling }
check-all-right = { $boards } 个棋盘的答案全部正确
check-no-evidence =
    要求提供证据，但 { $said } 后面没有附上{ $field ->
        [moves] 走法
        [tiling] 覆盖方案
       *[cycle] 环
    }
check-no-proof = 要求提供证据，但 { $said } 没有附上能证明它的报告
check-no-verdict = 共有 { $boards } 个棋盘，所以每个答案都必须以 { $yes } 或 { $no } 开头。
check-answer-count =
    共有 { $boards } 个棋盘，{ $answers ->
        [0] 却没有答案
       *[other] 答案却有 { $answers } 个
    }
check-needs-status = 报告中没有 `status`，因此无法检查其 `{ $other }`
check-uncounted = 证据成立，但解太多，无法重新计数
check-wrong-count = 报告的 `{ $field }` 应为 { $count }
check-field-of-other-verdict = 状态为 { $status } 的报告不能有 `{ $field }`
check-count-holds = { $shown }。求解器的计数与之相同
check-leading-count = 列表有 { $items } 项，但开头写的个数是 { $count }
check-fling-fewest-holds = { $shown }。求解器也确认，任何走法都至少剩下 { $left } 个球
check-fling-fewer-possible = 有一种走法只剩 { $left } 个球，而 `fewestBalls` 是 { $claimed }
check-fling-fewest-open = 棋盘无解，但搜索未能确认 `fewestBalls`
check-domino-taken-as-list = { $flaw }。答案是按格子列表读取的；如果它是一幅图，请用字母给骨牌加标签
