marking-compared = 共 { $boards } 个棋盘，已比较 { $compared } 个。
marking-differs =
    { $wrong ->
        [0] 结论全部一致。
       *[other] 有 { $wrong } 个棋盘的结论不一致。
    }
marking-open = 还有 { $open } 个棋盘在这里尚未算出答案。
marking-out-of-step = 第一处不一致在第 { $number } 个棋盘，但原因也可能是漏了或多了一个答案。
marking-answer-count =
    { $answers ->
        [0] 程序没有输出答案。
       *[other] 共有 { $boards } 个棋盘，程序却输出了 { $answers } 个答案。
    }
marking-stray = 第 { $line } 行是“{ $text }”，但评测系统只接受 { $yes } 或 { $no }。
marking-more-strays = 另有 { $lines } 行也含有其他文字。
marking-capitals = 第 { $line } 行把“{ $right }”写成了“{ $word }”，评测区分大小写。
marking-case-numbers = 评测系统不要求输出测试数据的编号，请去掉。
