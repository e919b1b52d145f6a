claim-not-so = 不对哦
claim-objection =
    { $outlook ->
        [winnable] 这局还能赢。
        [take-back] 当前局面必败，但这个棋盘是有解的。
       *[other] 这个棋盘是有解的。
    }
claim-prove = 来证明吧
claim-loading = 正在准备
claim-heading = 为什么无解？
claim-method = 证明方法
claim-method-colouring = 给棋盘染色
claim-method-bottleneck = 邻格不够
claim-repeat = 每 2 格重复
claim-clear = 清除
claim-coloured = 已染色
claim-plain = 未染色
claim-marked = 已标出
claim-neighbours = 它们的邻格
claim-caption-colouring =
    { $touch ->
        [yes] 轻点
       *[no] 点击
    }格子，给它染色。
claim-caption-bottleneck =
    { $touch ->
        [yes] 轻点
       *[no] 点击
    }格子，把它标出。
claim-keys = 方向键移动光标。空格键给格子染色或做标记，再按则清除。按 Esc 返回游戏。
claim-hint-more = 怎么做？
claim-hint-show = 演示给我看
claim-hint-none = 不用找理由了：这个棋盘可以覆盖。
claim-hint-colouring = 用染色就能证明。要让骨牌无论放在哪里，都盖住一个染色格和一个未染色格。
claim-hint-chequer = 有公共边的格子颜色必须不同，就像国际象棋棋盘那样。给两个斜角相接的格子染色，再让它们重复。
claim-hint-bottleneck = 这里黑白染色后，两种格子一样多。找找邻格不够用的格子。
claim-hint-area =
    { $count ->
        [1] 框出的格子中有一个没有邻格，把它标出来。
       *[other] 框出的格子中，有 { $count } 个互不相邻的格子邻格不够用，把它们标出来。
    }
