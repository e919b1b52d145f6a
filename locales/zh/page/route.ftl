route-question = 你能从 S 走到 G 吗？
route-rule = 从起点走到终点，不能穿墙。
route-rules = 找出一条从起点 S 到终点 G 的路线，不能穿墙。
route-goal = 从 S 走到 G。
route-keys = 用方向键行走。
route-claim = 走不通
route-claim-right = 没有从起点到终点的路线，理由见下。
route-other-game =
    { $goal ->
        [loop] 改为找环
       *[route] 改为从 S 走到 G
    }

route-field-game = 玩法
route-game-loop = 找环
route-game-route = 从起点到终点
route-field-rows = 行数
route-field-columns = 列数
route-size-by-grade = 随难度而定

route-sheet-title = 走迷宫
route-sheet-task = 用一条线画出路线。
route-sheet-example = 一个迷宫和走通它的路线
route-sheet-no-ends = 它既没有起点和终点，也不是恰好有两个入口。
route-sheet-no-way = 走不通：标出的墙把 S 和 G 隔开了。
route-sheet-key = 这条路线要走 { $steps } 步。

route-traced-help = 沿着走廊拖动，往回拖可擦除。
route-traced-keys = 用方向键沿走廊行走。
route-traced-won = 你到达了终点。
route-traced-loop-won = 你走出了一个环。
route-traced-wall = <wall>这堵墙</wall>把起点和终点隔开了。
