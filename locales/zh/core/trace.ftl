trace-unknown-algorithm =
    这种谜题没有“{ $asked }”算法：请选择 { $count ->
        [1] { $last }
       *[other] { $others } 或 { $last }
    }。
trace-unknown-moment = 步骤应为非负整数、key 或 end
trace-elided = +{ $count }
trace-more-below = 下面还有 { $hidden } 个
trace-more = 还有 { $hidden } 个
trace-column-step = 步骤
trace-column-line = 代码行
trace-column-says = 说明
trace-end-not-reached = 运行 { $limit } 步后仍未结束，已达到这个棋盘的步数上限。请按编号指定某一步，或换一个小些的棋盘。
trace-table-cut = 从第 { $step } 步起，运行仍在继续。
trace-then = { $first } → { $next }
trace-last-few = … { $names }
trace-step-noun = 步骤

trace-backtrack-title = 回溯
trace-backtrack-code-start = 求解(棋盘)
trace-backtrack-code-no = 回答“无解”
trace-backtrack-code-solve = 求解(局面)：
trace-backtrack-code-won = 若只剩一个球：回答“有解”
trace-backtrack-code-known = 若已知局面必败：返回
trace-backtrack-code-each = 对每种合法的弹法：
trace-backtrack-code-make = 弹射，然后求解(新局面)
trace-backtrack-code-undo = 撤销这次弹射
trace-backtrack-code-remember = 记下这个局面必败
trace-backtrack-note-dead-end = 死胡同
trace-backtrack-note-lost = 必败
trace-backtrack-note-repeat = 遇到过
trace-backtrack-start = 棋盘上有 { $balls } 个球，{ $flings } 种合法的弹法。
trace-backtrack-fling = 将 <fling>{ $fling }</fling>弹射，剩下 { $balls } 个球。
trace-backtrack-dead-end = 还有 { $balls } 个球，却没有合法的弹法，这个局面是死胡同。
trace-backtrack-lost =
    { $flings ->
        [1] 这里唯一的弹法
        [2] 这里的两种弹法都
       *[other] 这里的 { $flings } 种弹法全都
    }失败了，所以把这个局面记为必败。
trace-backtrack-met-before = 第 { $step } 步已经发现这个局面必败，不必再搜索。
trace-backtrack-undo =
    撤销 <fling>{ $fling }</fling>；这里{ $left ->
        [0] 没有别的弹法可试了
       *[other] 还有 { $left } 种弹法可试
    }。
trace-backtrack-won = 只剩一个球，弹射 { $flings } 次就赢了。
trace-backtrack-failed = 已搜索 { $positions } 个局面，再没有可试的走法，所以棋盘无解。
trace-backtrack-column = 已走的步骤
trace-backtrack-note-won = 获胜
trace-backtrack-earlier = 之前的 { $top } 个局面
trace-backtrack-tree = 搜索树
trace-backtrack-note-tried = 已试 { $positions } 个
trace-backtrack-root = 开局
trace-backtrack-square =
    { $direction ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }{ $failed ->
        [yes] 已失败
       *[no] 尚未尝试
    }

trace-cell = ({ $row },{ $column })
trace-dfs-title = 深度优先搜索
trace-dfs-code-each = 对每个格子：
trace-dfs-code-start = 若未访问：访问(格子, 无)
trace-dfs-code-no-loop = 回答“无环”
trace-dfs-code-visit = 访问(格子, 父结点)：
trace-dfs-code-mark = 把格子标记为已访问
trace-dfs-code-passages = 对每个有通道相连的邻格：
trace-dfs-code-skip = 若邻格是父结点：跳过
trace-dfs-code-loop = 否则若邻格已访问：回答“有环”
trace-dfs-code-descend = 否则：访问(邻格, 格子)
trace-dfs-code-back = 退回父结点
trace-dfs-start = 还没有访问任何格子，栈为空。
trace-dfs-first = 从 { $cell } 开始，也就是第 { $row } 行第 { $column } 列的格子。
trace-dfs-restart = 之前没有通道连到 { $cell }，所以从这里重新开始。
trace-dfs-visit =
    { $direction ->
        [up] 向上
        [down] 向下
        [left] 向左
       *[right] 向右
    }走到未访问的 { $cell }，将它入栈。
trace-dfs-skip = 跳过 { $parent }：它虽已访问，但只是进入 { $cell } 的来路。
trace-dfs-back = { $cell } 已没有可试的通道，退回 { $parent }。
trace-dfs-region-done = { $cell } 已没有可试的通道，它所在的连通块搜索完毕。
trace-dfs-loop = 从 { $from } 有通道连到 { $at }，它已访问过，又不是父结点：这就连成了<loop>一个 { $cells } 格的环</loop>。
trace-dfs-done = 搜索访问了 { $regions } 个连通块中的 { $cells } 个格子，从未遇到自己的足迹，所以没有环。
trace-dfs-stack = 栈
trace-dfs-note-parent = 父结点
trace-dfs-square-unseen = 未访问；{ $plain }
trace-dfs-square-finished = 第 { $order } 个访问，已完成；{ $plain }
trace-dfs-square-on-loop = 第 { $order } 个访问，在环上；{ $plain }
trace-dfs-square-on-stack = 第 { $order } 个访问，在栈中；{ $plain }

trace-sets-title = 并查集
trace-sets-code-start = 让每个格子自成一棵树
trace-sets-code-each = 对每条连接格子 a 和 b 的通道：
trace-sets-code-find = 从 a 和 b 分别向上找到根
trace-sets-code-loop = 若两个根相同：回答“有环”
trace-sets-code-join = 把较小的树挂到另一棵下面
trace-sets-code-no-loop = 回答“无环”
trace-sets-start = 关闭所有通道后，每个格子各自独立，共有 { $regions } 个连通块。
trace-sets-own-roots = 一条通道连接 { $one } 和 { $other }，它们的根都是自己。
trace-sets-find = 一条通道连接 { $one } 和 { $other }，它们的根分别是 { $first } 和 { $second }。
trace-sets-join = 两个根不同，把 { $child } 挂到 { $root } 下面，还剩 { $regions } 个连通块。
trace-sets-loop = { $one } 和 { $other } 的根都是 { $root }，说明它们早已连通，这条通道连成了一个环。
trace-sets-done = 每条通道连接的都是两个不同的连通块，所以迷宫有 { $regions } 个连通块，没有环。
trace-sets-column = 连通块
trace-count = { $count }
trace-sets-more-trees = 还有 { $trees } 棵树
trace-sets-forest = 森林
trace-sets-square-child = 父结点 { $parent }，根 { $root }；{ $plain }
trace-sets-square-root =
    { $cells ->
        [1] 单独一格
       *[other] { $cells } 个格子的根
    }；{ $plain }

trace-colouring-title = 染色
trace-colouring-code-start = 取出所有要覆盖的格子
trace-colouring-code-colour = 对它们黑白染色
trace-colouring-code-while = 当两种颜色都有剩余时：
trace-colouring-code-pair = 把一个黑格与一个白格配对
trace-colouring-code-surplus = 若有格子剩下：回答“无法覆盖”
trace-colouring-code-balanced = 否则：单凭颜色无法判断
trace-colouring-start = 棋盘有 { $squares } 个格子，一块骨牌盖住两个有公共边的格子。
trace-colouring-colour = 黑白染色后，有 { $dark } 个黑格、{ $light } 个白格：骨牌无论放在哪里，都盖住一黑一白。
trace-colouring-pair =
    { $colour ->
        [dark] 把黑格 { $one } 与白格 { $other } 配对
       *[light] 把白格 { $one } 与黑格 { $other } 配对
    }{ $touch ->
        [yes] 。
       *[no] ：它们并不相邻，但这里只看个数。
    }
trace-colouring-surplus =
    剩下 <surplus>{ $count } 个{ $colour ->
        [dark] 黑
       *[light] 白
    }格</surplus>，而骨牌不可能只盖住一种颜色，所以无法覆盖。
trace-colouring-balanced = 没有格子剩下，所以从颜色上看不排除覆盖的可能，但也不保证一定能覆盖。
trace-colour =
    { $colour ->
        [dark] 黑格
       *[light] 白格
    }
trace-colouring-all = 全部
trace-colouring-pairs = 已配成 { $pairs } 对
trace-colouring-tally = 未配对的格子
trace-colouring-column = 未配对
trace-colouring-state = { $dark } 黑，{ $light } 白
trace-square-removed = 已挖去
trace-square-present = 未挖去
trace-colouring-square-single = { trace-colour }，未配对
trace-colouring-square-paired = { trace-colour }，与 { $partner } 配对

trace-augment-title = 增广路
trace-augment-code-link = 在相邻的格子之间连边
trace-augment-code-fill = 哪里放得下就放骨牌
trace-augment-code-each = 对每个未覆盖的格子：入队，然后
trace-augment-code-while = 当队列中还有格子时：
trace-augment-code-found = 若有邻格未覆盖：找到增广路
trace-augment-code-queue = 否则：将各邻格的配对格入队
trace-augment-code-follow = 若找到增广路，沿着它：
trace-augment-code-lift = 若前方有骨牌，拿起来
trace-augment-code-lay = 在两个未覆盖的格子上放骨牌
trace-augment-code-bottleneck = 否则：搜到的格子构成瓶颈
trace-augment-code-answer = 若所有格子都已覆盖：回答“可以覆盖”
trace-augment-start = 棋盘上有 { $squares } 个未覆盖的格子。
trace-augment-graph = 在相邻的格子之间连边：一块骨牌就是一条边，任何两块都不能共用格子。
trace-augment-fill = 在 { $squares } 上放一块骨牌。
trace-augment-search = 眼下 { $start } 上放不下骨牌，于是从这里出发，搜索另一个未覆盖的格子。
trace-augment-nothing-new = 从队列中取出 { $at }：它通不到新的格子。
trace-augment-reach = 从队列中取出 { $at }，把它旁边骨牌的另一端入队：{ $ends }。
trace-augment-path = { $before } 旁边是未覆盖的格子 { $end }，这就找到了<path>一条穿过 { $dominoes } 块骨牌的增广路</path>。
trace-augment-lift = 拿起 { $squares } 上的骨牌。
trace-augment-slide = 把它放到 { $squares } 上，空缺就移到了 { $gap }。
trace-augment-gain = 现在 { $squares } 都未覆盖，可以多放一块骨牌。
trace-augment-path-title = 增广路
trace-augment-reached-title = 搜到的格子
trace-augment-neighbours-title = 它们的邻格
trace-augment-queue-title = 队列
trace-augment-column = 骨牌
trace-augment-walled-in = 队列已空：{ $square } 没有邻格，所以盖不住。
trace-augment-bottleneck =
    队列已空：搜到的 <squares>{ $squares } 个{ $colour ->
        [dark] 黑
       *[light] 白
    }格</squares>总共只有 <neighbours>{ $neighbours } 个邻格</neighbours>，所以必有一个盖不住。
trace-augment-tiled = 所有格子都已覆盖，共用了 { $dominoes } 块骨牌。
trace-augment-untileable = 最多只能放下 { $dominoes } 块骨牌，还有 { $bare } 个格子盖不住，所以无法覆盖。
trace-augment-square-covered = { trace-colour }，骨牌连到 { $other }
trace-augment-square-bare = { trace-colour }，未覆盖
trace-augment-square-on-path = { $cover }，在增广路上
trace-augment-square-queued = { $cover }，在队列中
trace-augment-square-searched = { $cover }，已搜索
