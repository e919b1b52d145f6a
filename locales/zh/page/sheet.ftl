sheet-heading = 练习卷
sheet-default-title = 能做到吗？
sheet-print = 打印
sheet-copy-link = 复制链接
sheet-making = 正在生成谜题…
sheet-stop = 停止
sheet-undo = 撤销
sheet-redo = 重做

sheet-puzzles = 谜题
sheet-field-puzzle = 谜题
sheet-field-variant = 题型
sheet-domino-tiling = 覆盖
sheet-domino-colouring = 染色
sheet-field-count = 题数
sheet-field-grade = 难度
sheet-grade-rising = 由易到难
sheet-grade-easy = 简单
sheet-grade-medium = 中等
sheet-grade-hard = 困难
sheet-field-answers = 答案
sheet-answers-mixed = 混合
sheet-answers-possible = 全部有解
sheet-answers-impossible = 全部无解
sheet-make = 生成新练习卷
sheet-add = 添加到本卷

sheet-own-boards = 你自己的棋盘
sheet-add-from-tab = 添加“{ $puzzle }”标签页中的棋盘
sheet-own-text = 棋盘或其链接
sheet-own-placeholder = 粘贴棋盘或其链接
sheet-add-text = 添加这个棋盘

sheet-page = 页面
sheet-field-title = 标题
sheet-field-paper = 纸张
sheet-paper-a4 = A4
sheet-paper-letter = Letter
sheet-field-direction = 方向
sheet-upright = 纵向
sheet-landscape = 横向
sheet-field-per-page = 每页题数
sheet-per-page-limit = 每页再多放，格子就太小，不便用铅笔作答了。
sheet-field-language = 练习卷语言
sheet-field-lines = 留出写理由的横线
sheet-field-key = 另页附上参考答案
sheet-field-chequer = 题目上显示黑白染色

sheet-instructions = 答题说明
sheet-field-instructions = 答题说明：{ $problem }
sheet-usual-instructions = 恢复默认文字
sheet-field-example = 附带图示例题

sheet-list = 你的练习卷
sheet-list-empty = 你制作或修改的练习卷会列在这里，保存在本浏览器中。
sheet-list-detail = { $count } 道题，{ $ago }
sheet-remove = 删除练习卷“{ $title }”
sheet-removed = 已删除练习卷。

sheet-swap-puzzle = 更换第 { $number } 题
sheet-remove-puzzle = 删除第 { $number } 题
sheet-slide = 第 { $number } 题

sheet-grade =
    { $grade ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
sheet-pupil-name = 姓名
sheet-folio = 第 { $number } 页，共 { $count } 页
sheet-key = 参考答案
sheet-key-titled = 参考答案：{ $title }
sheet-key-verdict = { $choice }。
sheet-fling-possible = 有解
sheet-fling-impossible = 无解
sheet-fling-task = 写出每一步弹射，如“b2 向右”；如果做不到，请说明理由。
sheet-fling-example = 弹射前与弹射后
sheet-fling-proof = 从开局起，无论怎么弹射，都会得到这些棋盘之一；它们都必败，理由写在各自的下方。
sheet-domino-possible = 可以覆盖
sheet-domino-impossible = 无法覆盖
sheet-domino-task = 打叉的格子不属于棋盘。画出骨牌；如果做不到，请说明理由。
sheet-domino-colouring-task = 打叉的格子不属于棋盘。画出骨牌；如果做不到，请给格子染色并数一数，说明理由。有时只需数棋盘的一部分。
sheet-domino-example = 一个棋盘和它的一种覆盖方案
sheet-maze-possible = 有环
sheet-maze-impossible = 无环
sheet-maze-task = 画出环；如果没有环，请说明你是怎么知道的。
sheet-maze-example = 一个迷宫和其中的环
sheet-maze-check = { $summary }检验方法：把死胡同一个接一个涂掉，最后一个格子也不剩。

sheet-not-opened = 无法打开这份练习卷：{ $cause }
sheet-link-damaged = 它已损坏或不完整。
sheet-link-too-many = 它的题目超过了 { $most } 道。
sheet-too-many = 一份练习卷最多 { $most } 道题。
sheet-too-long = 这份练习卷已满：再加上这个棋盘，就大得无法生成链接了。
sheet-board-refused = 这个棋盘不能放入练习卷：{ $cause }
sheet-problem-unknown = 当前版本的 Gridproof 不支持它的题型。
sheet-board-too-large = 它的行数或列数超过了 { $most }。
sheet-board-too-slow = 求出它的答案耗时太长。
