import-title = 这段文本该怎么读？
import-rivals-title = 你指的是哪个棋盘？
import-cancel = 取消
import-use = 使用这个棋盘
import-pick-cells = 都不是，我自己选单元格
import-sheet = 分成单元格的文本
import-first-corner = 请选出棋盘对角上的两个单元格。点击编号可加入或排除该行或该列。
import-second-corner = 现在请选对角上的另一格。
import-cut = 只显示前 { $rows } 行和前 { $cols } 列。
import-rows = 行
import-columns = 列
import-separator = 分隔符
import-separator-none = 无
import-separator-space = 空格符
import-separator-tab = 制表符
import-separator-comma = 逗号
import-separator-semicolon = 分号
import-separator-bar = 竖线
import-separator-punctuation = 括号和逗号
import-meanings = 符号的含义
import-meaning-of = { $symbol } 的含义
import-blank = 空白
import-no-meaning = 请选择…
import-detect = 自动判断符号的含义，比如用线条画的墙
import-as-option = 写成读法选项：
import-bad-choice = 还不行：{ $reason }
import-needs-meaning = 请说明“{ $symbol }”的含义，或将它排除。
import-pending = 正在计算…
import-size =
    { $boards ->
        [1] { $rows } 行 { $cols } 列
       *[other] { $rows } 行 { $cols } 列，{ $boards } 个棋盘中的第一个
    }
