why-not-panel-ask-game = 哪一步错了？为什么？
why-not-panel-ask = 为什么不行？
why-not-panel-winnable = 没有走错：这局还能赢。
why-not-panel-searching = 正在寻找原因
why-not-panel-caption = { $instructions }这只是试走。
why-not-panel-title-game = 错在哪里
why-not-panel-close = 关闭
why-not-panel-back = 返回
why-not-panel-save = 保存为插图
why-not-panel-flings = 可试的弹法
why-not-panel-proof = 完整证明
why-not-panel-after = 走了 { $flings }之后：
why-not-panel-then = { $first }，再走 { $next }
why-not-panel-leads-to = 怎么弹都会走到棋盘 { $boards }
why-not-panel-corner = 试着清空角落
why-not-panel-cases =
    { $hasCrosses ->
        [yes] 这个角落可能出现的 { $count } 种情形都在这里。叉号表示被孤立的球。
       *[no] 这个角落可能出现的 { $count } 种情形都在这里，没有一种是清空的。
    }
why-not-panel-cases-name = 角落的 { $count } 种情形
why-not-panel-proof-about = 完整的证明，共 { $count } 个棋盘。只差平移、翻转或旋转的棋盘算作同一个。
