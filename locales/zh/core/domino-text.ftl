domino-text-not-a-square = { $found }不是这种棋盘的格子：请用 . 表示格子，用 # 表示挖去的格子。
domino-text-walls = 这些看起来像墙。请用 . 表示格子，用 # 表示挖去的格子。
domino-text-lone-half = { $found }是半块骨牌，但它指向的位置上没有另一半。

-domino-text-our-forms = 请在第一行只写边长，再逐个列出挖去的格子；或者直接画出棋盘。
domino-text-two-numbers = 格子列表上方的两个数，在不同评测系统中含义不同。{ -domino-text-our-forms }
domino-text-two-lines = 两行各一个数，在不同评测系统中含义不同。{ -domino-text-our-forms }
domino-text-run-together = 这一行也可能是行数、列数和洞数。{ -domino-text-our-forms }
domino-text-chessboards = 这可能是棋盘的个数，后面每行一个棋盘。{ -domino-text-our-forms }
domino-text-wrong-hole-count = 这一行应为行数、列数和洞数，但列表中有 { $holes } 个洞。{ -domino-text-our-forms }
domino-text-not-a-side = 棋盘的边长应为正整数。
domino-text-not-a-pair = 挖去的格子应写成两个整数，如 2 3，或写成 b3 这样的名称。
domino-text-lone-number = 这个数落单了。每个格子都需要 x 和 y；多个棋盘连着写时，每个棋盘至少要挖去两个格子。
domino-text-square-off-board = 这个格子在棋盘之外：x 和 y 的范围都是 1 到 { $side }。
domino-text-hole-off-board = 若把这些数读作行数、列数和从 { $origin } 数起的洞的坐标，这个洞就在棋盘之外。
domino-text-no-size = 洞的列表前面需要写出棋盘尺寸，如 n = 2, m = 3, broken = [[1, 0], [1, 1]]。
domino-text-other-names = 从这些名称看不出是尺寸和洞的列表。请写成 rows = 2, cols = 3, holes = [[1, 0], [1, 1]] 的形式。
domino-text-squares-in-words = 这一行可能是在列出挖去的格子，但其中夹有文字。{ -domino-text-our-forms }
domino-text-pairs = 这些数对可能是挖去的格子，也可能是要覆盖的格子，而且没有给出尺寸。{ -domino-text-our-forms }

domino-text-tiling = 棋盘是从一个覆盖方案中读出的，上面的骨牌已拿走。
domino-text-chequer = 已将这两种符号读作棋盘的黑白两色，其余符号读作洞。
domino-text-mark-is-present = 已将 { $symbol } 读作要覆盖的格子。
domino-text-mark-is-removed = 已将 { $symbol } 读作挖去的格子。
domino-text-spaces-are-removed = 已将空格符读作挖去的格子。
domino-text-counted-holes =
    已将第一行读作行数、列数和洞数；每个洞的坐标{ $column_first ->
        [yes] 先列后行
       *[no] 先行后列
    }，从左上角数起。
domino-text-named-holes =
    已将这两个数读作尺寸，将列表读作洞；每个洞的坐标{ $column_first ->
        [yes] 先列后行
       *[no] 先行后列
    }，从左上角的 { $origin } 数起。
domino-text-side-and-two-squares = 已将第一个数读作边长，其余的数读作两个挖去的格子。

domino-reading-marks-removed = # 或 1 是挖去的格子
domino-reading-marks-present = # 或 1 是要覆盖的格子
domino-reading-hole-list = 尺寸和洞的列表
domino-reading-column-row = 洞的坐标先列后行
domino-reading-row-column = 洞的坐标先行后列
domino-reading-from-zero = 洞的坐标从 0 数起
domino-reading-from-one = 洞的坐标从 1 数起
domino-reading-dots-present = 点是要覆盖的格子
domino-reading-dots-removed = 点是挖去的格子

domino-meaning-removed = 挖去
domino-meaning-square = 格子
