puzzle-fling-title = Fling
puzzle-fling-question = 你能只留下一个球吗？
puzzle-fling-rule = 隔着空格把一个球弹向另一个：前者停下，后者被撞出棋盘。
puzzle-fling-rules = 把一个球沿所在的行或列弹向另一个球，两球之间至少要有一个空格。它会停在被撞球的前一格，撞击沿直线依次传递，最后一个球离开棋盘。如此继续，直到只剩一个球。
puzzle-fling-goal = 把球撞出棋盘，直到只剩一个。
puzzle-fling-editing-keys = 方向键移动光标，空格键添加或拿走球。
puzzle-fling-playing-keys = 方向键移动光标。按空格键选中球，再按方向键弹射。
puzzle-fling-playing = 把球拖向另一个球，或依次点两球。
puzzle-fling-claim = 这题无解
puzzle-fling-algorithm-backtrack = 回溯
puzzle-fling-editing =
    { $touch ->
        [yes] 轻点
       *[no] 点击
    }格子，添加或拿走球。
puzzle-domino-title = 骨牌
puzzle-domino-question = 骨牌能覆盖整个棋盘吗？
puzzle-domino-rule = 每块盖住相邻的两格，不能重叠。
puzzle-domino-rules = 用骨牌盖住所有格子。每块骨牌盖住两个有公共边的格子。骨牌不能重叠，也不能伸出棋盘。
puzzle-domino-goal = 用骨牌盖住所有格子。
puzzle-domino-editing-keys = 方向键移动光标，空格键挖去或补回格子。
puzzle-domino-playing-keys = 方向键移动光标。先按空格键再按方向键可放骨牌，在骨牌上按空格键可拿起它。
puzzle-domino-playing = 拖动可放骨牌，点骨牌可拿起它。
puzzle-domino-claim = 这题无解
puzzle-domino-algorithm-colouring = 染色
puzzle-domino-algorithm-augment = 增广路
puzzle-domino-editing =
    { $touch ->
        [yes] 轻点
       *[no] 点击
    }格子，将它挖去或补回。
puzzle-maze-title = 迷宫
puzzle-maze-question = 这个迷宫有环吗？
puzzle-maze-rule = 不走重复的通道，又能回到原处，就是环。
puzzle-maze-rules = 找出一个环：一格一格地走，最后回到出发点，不穿墙，也不重复经过任何通道。迷宫外面不算格子。
puzzle-maze-goal = 一直走，直到遇上自己的足迹。
puzzle-maze-editing-keys = 方向键移动光标。Shift 加方向键可砌上或拆掉那一侧的墙。空格键改变右侧和下方的墙，或改变方块。
puzzle-maze-playing-keys = 方向键移动光标。按空格键出发，再用方向键行走。
puzzle-maze-playing = 拖动可行走，点足迹可退回。
puzzle-maze-claim = 没有环
puzzle-maze-algorithm-dfs = 深度优先搜索
puzzle-maze-algorithm-union-find = 并查集
puzzle-maze-editing-tiles =
    { $touch ->
        [yes] 轻点可改变方块，长按后拖动可连续修改。
       *[no] 点击或拖动，填上或打通方块。
    }
puzzle-maze-editing-walls =
    { $touch ->
        [yes] 轻点可砌墙或拆墙，长按后拖动可连续修改。
       *[no] 点击或拖动，砌墙或拆墙。
    }
puzzle-maze-use-walls = 改用薄墙
puzzle-maze-use-tiles = 改用方块
puzzle-domino-lift = 拿起 { $count } 块骨牌
puzzle-fling-claim-right = 这个棋盘无解，理由见下。
puzzle-domino-claim-right = 这个棋盘无法覆盖，理由见下。
puzzle-maze-claim-right = 这个迷宫没有环，理由见下。
