square-chess = { $col }{ $row }
square-cartesian = ({ $col }, { $row })
square-row-column = 第 { $row } 行第 { $col } 列
direction =
    { $way ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }

board-wrong-length = 格子数与尺寸不符。
board-not-binary = 有格子的值既不是 0 也不是 1。
board-misplaced-flag = 有格子在不该有墙或标记的地方出现了墙或标记。
board-empty = 棋盘至少要有一行一列。
board-too-large = { $rows } 行 { $cols } 列太大了：{ $limit }。
board-limit-fling = Fling 棋盘最多 16 行 16 列
board-limit-domino = 骨牌棋盘的格子数最多为 2048 × 2048
board-limit-maze = 迷宫的格子数最多为 4096 × 4096
board-change-misfit = 有一处改动与棋盘不符。
board-diamond-order = 钻石的阶数应在 1 到 { $most } 之间。
link-newer = 这个链接由更新版本的 Gridproof 生成。请刷新页面或升级后重试。
link-other-puzzle = 这个链接里是另一种谜题的棋盘。
link-damaged = 这个链接不完整或有误。请复制完整的链接后重试。
