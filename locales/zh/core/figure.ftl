figure-unknown-theme = 主题应为 light、dark 或 print
figure-too-large = { $rows } 行 { $columns } 列的棋盘太大，无法画成矢量图形：插图最多有 { $squares } 个格子，每行或每列最多 { $side } 个。
figure-tikz-too-large = 这幅插图超出了 TeX 的内存限制：它有 { $vertices } 个顶点，而 TikZ 最多容纳 { $most } 个。请保存为 SVG 或 PNG 后再插入文档。
figure-tikz-unprintable = pdflatex 无法排印 { $character }（{ $code }）：TikZ 支持拉丁字母，以及数学中的希腊字母和常用符号。请修改文字，或将插图保存为 SVG 或 PNG。
figure-tikz-script = 需要 \usepackage{"{"}ctex{"}"}。
figure-strip-caption = { $number }. { $step }
figure-strip-end = 结束

figure-marks-shade = 涂色：{ $names }。
figure-marks-outline = 描边：{ $names }。
figure-marks-path = 路径经过：{ $names }。
figure-marks-arrow = 箭头经过：{ $names }。
figure-marks-label = { $names } 上的标签：{ $text }。
figure-square-shaded = 已涂色
figure-square-outlined = 已描边
figure-square-on-path = 在路径上
figure-square-on-arrow = 在箭头上
figure-square-labelled = 标签为“{ $text }”
figure-marks-too-long = 标记最多 { $bytes } 字节。
figure-marks-unknown-kind = 标记应以 shade、outline、path、arrow 或 label 开头。
figure-marks-short-path = 路径或箭头至少需要两个格子。
figure-marks-open-quote = 这个引号没有在本行内闭合。
figure-marks-after-quote = 右引号之后应为英文分号或换行。
figure-marks-empty-label = 标签的格子后面需要写上文字。
figure-marks-long-label = 这个标签有 { $length } 个字符，而标签最多 { $most } 个字符。
figure-marks-range = { $from } 至 { $to }
figure-marks-no-square-or-colour = { figure-marks-no-square }格子前面可用的颜色有：{ $colours }。
figure-marks-no-square =
    { $form ->
        [chess] 此处应为格子，如 b3：列的字母加行号。
        [x-y] 此处应为格子，如 2,3：即 x 和 y，左下角为 1,1。
       *[row-column] 此处应为格子，如 2,3：即行号和列号，左上角为 1,1。
    }
figure-marks-off-board = { $name } 不在棋盘上：棋盘高 { $rows } 格，宽 { $columns } 格。

figure-unknown-layer = 这种谜题没有“{ $asked }”图层，可选的有：{ $known }。
figure-pick-off-board = 所选的 { $pick } 不在棋盘上，行和列都从 0 数起。
figure-nothing-drawn = 这个图层没有可画的内容。{ $why }
figure-stopped = 计算已停止，还没有可画的内容。
figure-in-marks = 标记有误：{ $reason }
figure-shown-after = 共 { $steps } 步，图中是第 { $step } 步之后的情形。
figure-board =
    { $puzzle ->
        [fling] Fling 棋盘
        [domino] 骨牌棋盘
       *[maze] 迷宫
    }，{ $rows } 行 { $columns } 列
figure-title = { $name }：{ $headline }
figure-game = 走了 { $moves } 步的一局
figure-algorithm-step = { $algorithm }，第 { $step } 步
