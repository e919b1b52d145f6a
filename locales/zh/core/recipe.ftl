recipe-timed-out = 时间已到，还没有找到谜题。
recipe-fling-balls = 新谜题可以有 { $fewest } 到 { $most } 个球。
recipe-fling-too-few = 指定难度或无解的谜题至少需要 { $fewest } 个球：再少的话，答案一眼就能看出来。
recipe-domino-side = 新棋盘的边长应为 4 到 64 格。
recipe-domino-reason = 只有无法覆盖的棋盘才有理由：请去掉理由，或把 "tileable" 设为 false。
recipe-domino-graded-side =
    要生成{ $grade ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }难度的{ $shape ->
        [square] 正方形
        [aztec] 钻石
        [rooms] 双房间
       *[blob] 岛屿
    }棋盘，边长应为 { $shortest } 到 { $longest } 格。
recipe-maze-size = 无法生成这样的迷宫：{ $reason }
recipe-maze-loops =
    无法生成这样的迷宫：{ $rows } × { $cols } 的迷宫{ $most ->
        [0] 容不下环
       *[other] 最多容纳 { $most } 个环
    }。
recipe-maze-graded-side = 无法生成这样的迷宫：指定难度时，长和宽都至少要有 { $shortest } 格。
recipe-maze-graded-loops = 无法生成这样的迷宫：指定难度时，{ $rows } × { $cols } 的迷宫最多容纳 { $most } 个环。
recipe-maze-failed-check = 无法生成这样的迷宫：结果未通过检查。
