text-found-character = “{ $character }”
text-found-space = 空格符
text-found-control = 控制字符
text-found-blank-cell = 空白单元格

text-no-board = 这段文本中没有棋盘。
text-too-long = 文本太长：最多能读取 128 MiB。
text-too-many-boards = 从这个棋盘起超出了上限：一段文本最多包含 1,000,000 个棋盘，共 134,217,728 个格子。请拆分成几个文件。
text-is-svg = 这是 SVG 图片，不是文本。请作为图片打开。
text-unknown-reading = 没有名为“{ $name }”的读法。可选的有：{ $names }。
text-other-puzzle =
    这看起来是{ $owner ->
        [fling] {" "}Fling 棋盘
        [domino] 骨牌棋盘
       *[maze] 迷宫
    }，而不是{ $asked ->
        [fling] {" "}Fling 棋盘
        [domino] 骨牌棋盘
       *[maze] 迷宫
    }。
text-empty = 内容是空的，其中没有棋盘。
text-not-text = 这个文件无法解码为文本，也不是能读取的图片。如果是文本，请保存为 UTF-8 编码。
text-undecodable = 这个字符无法解码。请将文件保存为 UTF-8 编码。
text-is-pdf = 这是 PDF。请从中复制棋盘的文本，或给棋盘截图后打开截图。
text-is-document = 这是工作簿、文档或压缩包。请从中复制棋盘再粘贴，或将棋盘保存为 CSV 或纯文本。
text-is-picture = 这是图片或图片的开头部分，不是文本。
text-rival-readings = 这段文本有两种读法，答案取决于选哪一种：“{ $one }”或“{ $other }”。

text-bad-range = “{ $term }”应给出从 1 数起的编号，如 rows=2-9 或 columns=1,3-12。
text-bad-separator = “{ $term }”没有给出有效的分隔符。可选的有：{ $names }。
text-bad-term = “{ $term }”不是读法的有效部分。= 前面可以写：{ $names }。
text-nothing-picked = 所选的行和列中没有内容。
text-no-meaning = { $found }还没有指定含义。

text-wrong-count = 这里应是棋盘的个数，但文本中有 { $boards } 个棋盘。
text-wrong-rows =
    尺寸行写的是 { $stated } 行，但棋盘有 { $actual } 行。{ $swapped ->
        [yes] 尺寸行应先写行数，再写列数。
       *[no] {""}
    }
text-wrong-columns = 尺寸行写的是 { $stated } 列，但棋盘有 { $actual } 列。
text-row-against-size = 这一行有 { $width } 个格子，但尺寸行写的是 { $cols } 个。
text-row-against-first = 这一行有 { $width } 个格子，但第一行有 { $cols } 个。
text-too-much-padding = 补齐较短的行之后，棋盘就太大了。
text-not-one-square = 这不是一个格子。格子应为单个字符，或者 true、false。
text-lone-line = 这一行与棋盘分开，又不是标题。请删去；如果它也是棋盘，请选择读法 separate-boards。
text-flat-row = 这一行可能是丢失了换行的整个棋盘。请让棋盘的每行各占一行；如果它确实只有一行，请选择读法 one-board。
text-wrapped-columns = 矩阵是分段打印的，其余的列从这里开始。请把每行打印在同一行内，或将矩阵保存为 CSV。
text-lone-rows = 这些行彼此分开且长短不一，可能是省略了空白格子的同一个棋盘。请写全每一行的所有格子。
text-unclear-legend = 这一行可能在说明各符号的含义，但无法理解。请删去；如果符号的含义与通常不同，请指明文本的读法。
text-scattered-rows = 这一行与上一行分开，但它们可能属于同一个棋盘。请把各行上下排列，周围不要有别的内容；或者选择读法 separate-boards。

text-list-cut-off = 缺少右括号。文本可能被截断了。
text-list-unclosed-row = 此处之前缺少右括号。
text-list-row-without-brackets = 这里应和前面各行一样，是用括号括起的一行。
text-list-row-without-quotes = 这里应和前面各行一样，是用引号括起的一行。
text-list-abridged = 打印数组时，这里省略了一些格子。请打印完整的数组。
text-outside-list = 这部分在棋盘的括号之外。
text-flat-list = 看不出这个列表的各行在哪里结束。请让每行各占一行，或各加一对括号。
text-unlike-lists = 这个列表与前一个名称不同，可能不是棋盘。请只保留棋盘，或选择读法 separate-boards。

text-skipped-titles = 已跳过从第 { $line } 行起的 { $count } 行标题或注释。
text-skipped-output = 已跳过“Output”标题下的内容。
text-skipped-code = 已跳过棋盘括号之外的代码。
text-skipped-numbers = 已跳过行数和列数后面的数。
text-blank-lines-are-rows = 已将空行读作同一个棋盘中全空的行。
text-blank-lines-skipped = 已跳过空行，将各行读作一个棋盘。
text-blank-lines-are-gaps = 已将空行读作棋盘之间的分隔。
text-pairs-are-rows = 已将括号中的每个数对读作含两个格子的一行，而不是坐标。
text-prefix-is-comment = 已将每行开头的 { $mark } 读作注释符。
text-prefix-is-board = 已将每行开头的 { $mark } 读作棋盘的一部分。
text-two-forms = 这段文本符合两种格式，已按“{ $form }”读取。
text-reading-unused = 读法“{ $name }”对这段文本没有影响。
text-skipped-statement = 只读取了这个页面中的样例。
text-skipped-labels = 已跳过行或列的标签。
text-skipped-totals = 已跳过行或列的合计。
text-skipped-comments = 已跳过行末的注释。
text-legend = 已按文本中的图例读取各符号。
text-read-as-chosen = 已按你选择的方式读取文本。

text-reading-detected = 自动识别
text-reading-grid = 方格网
text-reading-one-board = 一个棋盘
text-reading-separate-boards = 多个棋盘
text-reading-totals = 最后一列或一行是合计
text-reading-no-totals = 没有合计
text-reading-prefix = 行首是注释符
text-reading-no-prefix = 整行都是棋盘
