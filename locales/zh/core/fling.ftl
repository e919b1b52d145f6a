fling-move = { $square } { direction }
fling-move-noun = 走法

fling-solvable = 有解
fling-unsolvable = 无解
fling-figure-positions = 已搜索局面
fling-figure-groups = 组数
fling-one-ball = 只有一个球，棋盘已经解开了。
fling-solution = <moves>弹射 { $flings } 次</moves>后只剩一个球。
fling-solution-from-here = 从这里起，<moves>再弹射 { $flings } 次</moves>就只剩一个球。
fling-no-balls = 棋盘上没有球，而解开的棋盘应剩下一个球。
fling-no-move = 没有两个球隔着空格相对，所以哪个球都不能弹射。
fling-split = { $groups }，彼此永远撞不到，所以剩下的球总是不止一个。
fling-split-ball =
    { $first ->
        [yes] { $square } 上的球
       *[no] { $square } 上的球
    }
fling-split-group =
    { $first ->
        [yes] { $square } 处的一组 { $balls } 个球
       *[no] { $square } 处的一组 { $balls } 个球
    }
fling-split-others = 另外 { $groups } 组球
fling-dead-end =
    { $exact ->
        [yes] 无论怎么走都会卡住，即使是<best>最佳走法</best>也会剩下 { $left } 个球。
       *[no] 无论怎么走都会卡住，<best>已找到的最佳走法</best>会剩下 { $left } 个球。
    }
fling-stuck-corner =
    无论其他球怎么走，要清除 { $squares } 上的球，总会有球被孤立；{ $exact ->
        [yes] 即使是<best>最佳走法</best>也
       *[no] <best>已找到的最佳走法</best>
    }会剩下 { $left } 个球。
fling-stopped = 搜索在得出答案之前已停止，<best>已找到的最佳走法</best>会剩下 { $left } 个球。
fling-fewest-is-bound = 对最少剩余球数的搜索提前结束。已找到的最佳走法剩下 { $left } 个球，这只是上界，也许还能更少。
fling-count-too-large = 未给出解的个数：这个棋盘能走出的局面太多，无法全部记录。
fling-proof-timed-out = 未给出证明：时间已到。
fling-proof-too-large = 未给出证明：所需内存超过 { $megabytes } MB。

fling-no-ball-there = { $square } 上没有球。
fling-no-gap = { $square } 上的球紧挨着 { $other } 上的球，中间要有空格才能弹射。
fling-hits-nothing = { $square } 上的球{ direction }弹射，撞不到任何球。
fling-turn = 已将 { $square } { direction }弹射。还剩 { $balls } 个球。
fling-turn-won = 已将 { $square } { direction }弹射。只剩 1 个球，解开了！
fling-turn-stuck = 已将 { $square } { direction }弹射。还剩 { $balls } 个球，但都不能弹射了。
fling-hint-look = 看看 { $square } 上的球。
fling-hint-move = 将 { $square } { direction }弹射。
fling-hint-impossible = 无论怎么走，这个棋盘都赢不了。

fling-layer-first-moves = 第一步
fling-layer-count = 解的个数
fling-what-if =
    { $squares ->
        [0] 无论在哪一格添加或拿走一个球，棋盘都不会
       *[other] 有 { $squares } 个格子，在其中任一格添加或拿走一个球，棋盘就会
    }变为{ $solvable ->
        [yes] 有解
       *[no] 无解
    }。
fling-what-if-undecided = 圆点标出了 { $squares } 个尚未判定的格子。
fling-no-first-move = 没有球可以弹射。
fling-first-moves = 第一步有 { $moves } 种走法，其中 { $winners } 种能赢。
fling-first-moves-named = 第一步有 { $moves } 种走法，其中 { $winners } 种能赢：{ $names }。
fling-first-moves-undecided = 还有 { $moves } 种尚未判定。
fling-count =
    { $count ->
        [0] 这个棋盘无解。
       *[other] 这个棋盘恰有 { $count } 个解。
    }
fling-count-digits = 解的准确个数有 { $digits } 位：

fling-balls = 球的位置：{ $squares }。
fling-line = { $moves }。
fling-line-move = { $number }. { $name }
fling-group = { $letter } 组：{ $squares }。
fling-square-ball = 球
fling-square-empty = 空格
fling-square-in-group = { $letter } 组的球
fling-square-flung-next = 下一步{ direction }弹射
fling-square-what-if =
    { $solvable ->
        [yes] 改动此格后棋盘有解
       *[no] 改动此格后棋盘无解
    }
fling-square-rated =
    { $verdict ->
        [yes] { direction }能赢
        [no] { direction }必败
       *[unknown] { direction }尚未判定
    }
