batch-differs-here = 你的输出在这里不一致
batch-difference = 应为 { $word }，你输出 { $printed }
batch-earlier =
    { $list ->
        [all] 前面的棋盘
       *[differing] 前面的差异
    }
batch-later =
    { $list ->
        [all] 后面的棋盘
       *[differing] 后面的差异
    }
batch-kept-back = 比较会泄露答案。请先显示答案，再做比较。
batch-output = 你的程序的输出
batch-paste-output = 粘贴你的程序的输出，即可比较。
batch-comparing = 正在比较
batch-copied = 已复制标准答案。
batch-answering = 正在求解
batch-copy = 复制输出
batch-answer-rest = 求解其余棋盘
batch-close-list = 关闭列表
batch-previous = 上一个棋盘
batch-next = 下一个棋盘
batch-close = 关闭
batch-board-of = 棋盘 { $number }/{ $total }

test-set-option = { $name }：{ $about }
test-set-test = 测试点
test-set-open = 打开
test-set-copy-input = 复制输入
test-set-copy-answers = 复制答案
test-set-copied-input = 已复制测试点 { $name } 的输入。
test-set-copied-answers = 已复制测试点 { $name } 的答案。
test-set-save = 保存全部 { $count } 个
test-set-steps = 复制一个测试点的输入，用它运行你的程序，再把输出粘贴到下面。
test-set-output = 你的程序在测试点 { $name } 上的输出
test-set-next = 下一个测试点
test-set-difference = 第 { $number } 个棋盘：应为 { $word }，你输出 { $printed }
test-set-tally = 已通过：{ $passed }。未通过：{ $failed }。未测试：{ $left }。
test-set-clear = 清除记录
test-set-command = 要测试数千组输入并找出最小的出错输入，请运行这条命令：
test-set-making = 正在生成测试点
