judge-board-count =
    { $most ->
        [1] 这道题的每组输入恰好包含 1 个棋盘。
       *[other] 这道题的每组输入包含 1 到 { $most } 个棋盘。
    }
judge-no-room = 这个尺寸的棋盘容不下“{ $name }”类型。
judge-size-refused = 评测系统不允许这个尺寸：{ $limits }。
judge-unknown-kind = 没有“{ $name }”这种类型。可用的类型有：{ $kinds }。
judge-fling-limits = Fling 棋盘的行数和列数都在 1 到 10 之间
judge-domino-limits = 骨牌棋盘是正方形，边长为 2 到 100 之间的偶数
judge-maze-limits = 迷宫有 1 到 100,000 个格子

judge-test-kind =
    { $kind ->
        [smallest] 最小数据
        [random] 随机数据
       *[other] { $kind }
    }
judge-test-of-size = { $kind }，{ $rows } × { $columns }
judge-test-of-boards = { $kind }，{ $boards } 个棋盘

judge-sketch-moves = 依次弹射：{ $moves }。
judge-sketch-best-line = 已找到的最佳走法：{ $moves }。
judge-sketch-groups = 每个字母代表一组球。
judge-sketch-tiling = # 是挖去的格子；>< 和上 v 下 ^ 是骨牌。
judge-sketch-colours = # 是挖去的格子；d 是黑格，l 是白格。
judge-sketch-loop = {"*"} 标出了一个环。

hunt-trying-earlier = 正在测试之前未通过的输入
hunt-trying-smallest = 正在测试最小的棋盘
hunt-trying-random = 正在测试随机棋盘
hunt-trying-limits = 正在测试极限数据
hunt-shrinking = 发现错误，正在缩减输入
hunt-guessing = 正在排查常见错误
hunt-confirming = 正在单独运行，确认是否超时

hunt-endless-recursion = 递归没有终止。请检查每次调用是否都做了标记或删去了什么。
hunt-deep-recursion = 递归太深。请改用循环，自己维护栈或队列。
hunt-small-array = 数组开得太小，小于题目的数据范围，或者递归太深。测试过的较小棋盘都没有让程序崩溃。
hunt-uses-file = 程序使用了文件 { $file }。应当使用标准输入和标准输出。
