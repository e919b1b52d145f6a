maze-has-loop = 有环
maze-no-loops = 无环
maze-figure-loops = 环
maze-figure-regions = 连通块
maze-figure-passages = 通道
maze-all-solid = 所有方块都是实心的，无路可走。
maze-one-cell = 只有一个格子，无路可走。
maze-perfect = 任意两个格子之间都恰有一条路，所以不掉头就回不到原处。
maze-forest = 迷宫分成 <regions>{ $regions } 个连通块</regions>，在每一块里，不掉头就回不到原处。
maze-loop =
    可以沿<cycle>这个 { $cells } 格的环</cycle>走一圈，{ $loops ->
        [1] 它是迷宫中唯一的环
       *[other] 它是迷宫中 { $loops } 个环之一
    }。
maze-loop-in-regions =
    可以沿<cycle>这个 { $cells } 格的环</cycle>走一圈，{ $loops ->
        [1] 它是迷宫中唯一的环
       *[other] 它是迷宫中 { $loops } 个环之一
    }。迷宫分成 <regions>{ $regions } 个连通块</regions>。
maze-loop-from-here = 从这里起，<cycle>再走 { $steps } 步</cycle>就能连成一个 { $cells } 格的环。
maze-wide-corridors = 有些走廊不止一个方块宽，所以含有许多小环：任何 2 × 2 的空地都是一个环。

maze-turn-won = 你走出了一个 { $cells } 格的环。
maze-turn-empty = 足迹已清空。任选一个格子重新出发吧。
maze-turn-dead-end = { $square }是死胡同。往回退吧。
maze-turn-back = 退回到{ $square }。足迹长 { $steps } 步。
maze-turn-onward = 来到{ $square }。足迹长 { $steps } 步。
maze-back-along-trail = 已沿足迹退回。
maze-doubles-back = 已走的路线中有原路折返。
maze-closed-already = 环已经连成了。
maze-outside = 这个格子在迷宫之外。
maze-carry-on = 请从足迹的末端（{ $square }）接着走。
maze-solid = { $square }的方块是实心的。
maze-wall-blocks = 从{ $square }{ direction }走，有墙挡着。
maze-leads-out = 从{ $square }{ direction }走，就出了迷宫。
maze-hint-impossible = 这个迷宫没有环，怎么走都绕不成一圈。
maze-hint-look = 再走 { $steps } 步就能连成环。看看{ $square }附近。
maze-hint-move = 从{ $square }{ direction }走一步。

maze-layer-route = 最短路线
maze-layer-dead-ends = 死胡同
maze-layer-repair = 改成完美迷宫
maze-what-if-tiles = 打通标有圆点的方块，或填上标有小方形的方块，环的个数就会改变。
maze-what-if-walls = 圆点标出拆掉后会多一个环的墙，短线标出砌墙后会断开一个环的位置。
maze-pick-two = 选两个格子，查看它们之间的最短路线。
maze-pick-solid = { $square }的方块是实心的。请选一块空地。
maze-pick-outside = 这个位置在迷宫之外。请选迷宫里的格子。
maze-pick-goal = 从{ $square }出发。现在请选终点。
maze-route = 从{ $from }到{ $to }的最短路线要走 { $steps } 步。
maze-route-solid = 没有路线：{ $square }是实心方块。
maze-route-outside = 没有路线：{ $square }在迷宫之外。
maze-route-apart = 从{ $from }到{ $to }没有路线：它们在不同的连通块中。
maze-dead-ends =
    { $ends ->
        [0] 迷宫中没有死胡同。
       *[other] 迷宫中有 { $ends } 个死胡同。
    }
maze-dead-ends-and-corridors = 迷宫中有 { $ends } 个死胡同，另有 { $cells } 个格子只通向死胡同。
maze-repair-apply = 应用改动
maze-repair-needless = 这已经是完美迷宫了：没有环，而且处处连通。
maze-repair-build = 砌 { $built } 堵墙就能得到完美迷宫，改动不能再少了。
maze-repair-remove = 拆 { $removed } 堵墙就能得到完美迷宫，改动不能再少了。
maze-repair-build-and-remove = 砌 { $built } 堵墙、拆 { $removed } 堵墙就能得到完美迷宫，改动不能再少了。
maze-repair-no-tunnel = 这个迷宫没有环，但它的 { $regions } 个连通块仍互不相通：没有找到不产生环的打通办法。
maze-repair-result =
    { $regions ->
        [1] 就能得到完美迷宫
       *[other] 就不再有环，但 { $regions } 个连通块仍互不相通：没有找到不产生环的打通办法
    }
maze-repair-fill = 填上 { $filled } 个方块{ maze-repair-result }。
maze-repair-open = 打通 { $opened } 个方块{ maze-repair-result }。
maze-repair-fill-and-open = 填上 { $filled } 个方块、打通 { $opened } 个方块{ maze-repair-result }。
maze-repair-not-fewest = 改动的方块数不一定是最少的。

maze-solid-tiles = 实心方块：{ $squares }。
maze-inner-walls = 内墙：{ $walls }。
maze-wall-right = { $square }右侧
maze-wall-below = { $square }下方
maze-the-loop = 环：{ $squares }。
maze-walk-on = 接着走到：{ $squares }。
maze-step-to = 走到{ $square }
maze-square-solid = 实心
maze-square-open = 空地
maze-square-start = 起点
maze-square-goal = 终点
maze-square-no-walls = 没有墙
maze-square-walls = { $sides }有墙
maze-square-side =
    { $way ->
        [up] 上方
        [down] 下方
        [left] 左侧
       *[right] 右侧
    }
maze-square-on-loop = 在环上
maze-square-on-route = 在路线上
maze-square-on-trail = 在足迹上
maze-square-dead-end = 死胡同
maze-square-what-if = 会改变环数：{ $parts }
maze-square-repair = 需要改动：{ $parts }
maze-square-tile = 这个方块
