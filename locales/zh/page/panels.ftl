verdict-panel-judge-about = 这道题的在线评测系统要求程序输出的内容
verdict-panel-judge = 评测：
verdict-panel-pending = 正在计算…
verdict-panel-no-walkthrough = “{ $puzzle }”没有名为“{ $name }”的逐步演示。
verdict-panel-searching = 正在搜索
verdict-panel-again = 重新搜索
verdict-panel-reveal = 显示答案
verdict-panel-figure = { $value }
game-panel-restarted = 已回到开局。
game-panel-hint = 提示
game-panel-where = 在哪里？
game-panel-which = 怎么走？
game-panel-take-back = 退回 { $count } 步
game-panel-taken-back = 已退回。
game-panel-won-in = 共用了 { $count } 步。
game-panel-nothing-to-do = 这个棋盘不需要任何操作。
game-panel-no-move-left = 已经无步可走。
game-panel-no-move-at-all = 这个棋盘一步也走不了。
game-panel-hinting = 正在寻找提示
game-panel-make-move = 就走这步
game-panel-show-why = 查看原因
game-panel-again = 再玩一次
game-panel-won = 解开了！
game-panel-won-already = 已经解开
game-panel-stuck = 卡住了
game-panel-no-move = 无步可走
game-panel-your-move = 该你走了
game-panel-back = 返回游戏
game-panel-claim-right = 你说对了！
game-panel-answer = 答案
game-panel-from-start = 这个答案从开局走起，不接着你已走的步骤。
explore-panel-working = 正在计算
explore-panel-loading = 正在加载
explore-panel-close = 关闭“{ $layer }”
explore-panel-pick =
    { $touch ->
        [yes] 轻点棋盘来选择。
       *[no]
            { $canLeave ->
                [yes] 点击棋盘来选择。按 Esc 退出。
               *[no] 点击棋盘来选择。
            }
    }
explore-panel-random = 随机覆盖
