lost-from-start = 这个棋盘从一开始就必败。
lost-at-move = 在第 { $number } 步（{ $name }）之前，这局本来能赢。
lost-start = 开局
lost-step-noun = 弹射

lost-every-fling =
    { $flings ->
        [1] 只有<flings>一种弹法</flings>，而且必败。试一试，看看为什么。
       *[other] 共有 <flings>{ $flings } 种弹法</flings>，每一种都必败。任选一种试试，看看为什么。
    }
lost-no-move = 没有两个球隔着空格相对，所以无法弹射，而棋盘上还剩 { $balls } 个球。
lost-stranded = <stuck>{ $square } 上的球</stuck>永远不会被撞到，也无法弹射，因为这需要同一行或同一列上有一个球与它隔着空格相对。可是球只会移到另外两个球之间，所以没有球能到达<out-of-reach>阴影中的格子</out-of-reach>。
lost-corner = <stuck>{ $squares } 上的球</stuck>无法清除。其他球光靠自己永远出不了<area>框出的区域</area>。就算在区域里的任意位置添上帮手球，最后也总有球被孤立。
lost-weights = 各球所在格的数加起来是 { $total }。这些数选得很巧：在<area>标了数的区域</area>里，任何弹射都不会让这个和变小，球也出不了这个区域。可是最后一个球只能停在区域中某两个格子之间，那些位置上的数都不超过 { $limit }。所以剩下的球总是不止一个。

lost-corner-choice = { $fling }，帮手在 { $squares }
lost-corner-left = <stuck>{ $squares } 上的球</stuck>还没有清除。
lost-corner-frozen =
    <stuck>{ $squares } 上的球</stuck>永远不会被撞到，也无法弹射。其他球永远出不了<area>框出的区域</area>，而在区域里，没有球能与{ $balls ->
        [1] 它
       *[other] 它们
    }隔着空格相对。
lost-corner-stranded = 现在有一个球被孤立了，已用叉号标出。<area>框出的区域</area>里的帮手撞不到它，它也撞不到帮手。退回去换一种走法吧。
lost-corner-no-choice = 这个角落没有这种走法。

lost-short-moves = 怎么弹都必败
lost-short-no-balls = 没有球
lost-short-no-move = 无法弹射
lost-short-stranded = 有球孤立
lost-short-split = 分成几组
lost-short-corner = 角落卡死
lost-short-weights = 总和太大

lost-figure-title = 为什么这个 Fling 局面赢不了
lost-figure-position = 一个必败局面
lost-figure-caption = { $number }. { $name }
lost-figure-board = { $caption }：{ $outcome }。
lost-key-moves = 怎么弹都必败：箭头上的数是弹射后所得棋盘的编号，棋盘可能经过平移、翻转或旋转。
lost-key-stranded = 有球孤立：没有球能到达阴影中的格子，所以打叉的球永远不会被撞到，也无法弹射。
lost-key-split = 分成几组：各组永远撞不到彼此，所以每组都会留下一个球。
lost-key-corner = 角落卡死：无论其他球在框出区域的什么位置，标出的球都无法清除。
lost-key-weights = 总和太大：任何弹射都不会减小各球所在格上数字的总和，而只剩一个球时达不到这个和。

lost-square-stuck = 卡住的球
lost-square-out-of-reach = 空格，任何球都到不了
lost-square-in-area = 在框出的区域内
lost-square-weight = 权值 { $weight }
