verify-flaw = 证据不成立：{ $flaw }

verify-fling-not-won = 这些走法没有恰好剩下一个球
verify-fling-count-denies = 计数与有解相矛盾
verify-fling-count-claims = 计数声称有解
verify-fling-has-balls = 棋盘上有球
verify-fling-not-stuck = 棋盘并未卡住
verify-fling-best-line-wins = 最佳走法并没有剩下多个球
verify-fling-one-group = 球不足两组
verify-fling-empty-group = 有一组是空的
verify-fling-group-lacks-ball = 有一组列出的格子上没有属于该组的球
verify-fling-ungrouped-ball = 有球不属于任何一组
verify-fling-groups-meet = 有两组球可能相遇
verify-fling-area-gap = 区域在某一行或某一列上不连续
verify-fling-square-off-board = 有格子在棋盘之外
verify-named-twice = 有格子重复列出
verify-off-board = 它在棋盘之外
verify-fling-no-ball = { $square } 上没有球
verify-fling-touching = { $square } 上的球紧挨着 { $next } 上的球，中间没有空格
verify-fling-hits-nothing =
    { $square } 上的球{ $direction ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }弹射，撞不到任何球
verify-fling-move = 第 { $number } 步：{ $flaw }
verify-corner-clears = 这个角落可以清空
verify-corner-last-ball = 最后一个球可能停在这个角落
verify-corner-case-missing = 角落里的球有一种摆法不在所列的情形之中
verify-weights-miscounted = 区域中的格子与权值没有一一对应
verify-weights-ball-outside = 有球在区域之外
verify-weights-fling-lightens = 有一种弹法会减小局面的权值和
verify-weights-too-light = 单个球的权值也可能达到这么大
verify-lemmas-at = 线索的第 { $character } 个字符处：{ $flaw }
verify-lemmas-bad-cue = 线索缺失，或没有指向此处可用的引理
verify-lemmas-not-split = 所称已分成几组的球仍可能相遇
verify-lemmas-area-not-larger = 有一条引理的区域不比前一条的大
verify-lemmas-too-many-cases = 引理区域之外的球摆法太多
verify-proof-position = 证明中的第 { $number } 个局面：{ $flaw }
verify-proof-unlisted =
    将 [{ $row }, { $column }] { $direction ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }弹射，会得到一个未列出的局面
verify-proof-other-board = 证明不是从这个棋盘开始的
verify-proof-is-won = 只剩一个球，已经赢了
verify-proof-has-balls = 其中有球
verify-proof-not-stuck = 有球可以弹射
verify-proof-stranded-missing = 所称孤立的球并不存在
verify-proof-not-stranded = 所称孤立的球仍可能被撞到

verify-domino-count = 计数与结论不符
verify-domino-bare = 有格子未被覆盖
verify-domino-size = 覆盖方案与棋盘尺寸不同
verify-domino-other-board = 这是另一个棋盘的覆盖方案
verify-domino-half = 有骨牌缺了另一半
verify-domino-miscounted = 骨牌数不对
verify-domino-colours-miscounted = 黑白格数不对
verify-domino-colours-equal = 黑白格一样多，证明不了什么
verify-domino-enough-neighbours = 瓶颈的邻格是够用的
verify-domino-absent-square = 瓶颈中列出了不存在的格子
verify-domino-mixed-colours = 瓶颈中混有两种颜色
verify-domino-neighbour-missing = 漏掉了一个邻格
verify-domino-neighbour-apart = 所列的一个邻格与这些格子都不相邻
verify-domino-more-fit = 还能放下更多骨牌
verify-at-square = { $flaw }（位置：{ $square }）

verify-maze-counts-loops = 无环迷宫的环数只能是 0
verify-maze-passages = 通道数不对
verify-maze-regions = 连通块数不对
verify-maze-loops = 环数不对
verify-maze-loop-too-short = 环至少要有 4 个格子
verify-maze-off-board = 环的第 { $number } 个格子在棋盘之外
verify-maze-solid = { $square }是实心的
verify-maze-jumps = 环从{ $from }跳到了{ $to }
verify-maze-through-wall = 环从{ $from }到{ $to }穿过了墙
verify-maze-visits-twice = 环两次经过{ $square }
