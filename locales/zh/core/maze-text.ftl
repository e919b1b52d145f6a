-maze-text-collapsed = 从网页复制时，连续的空格符可能被合并；请试着从网页源代码或文件中复制。

maze-text-no-enclosure = 这些线没有围成迷宫。
maze-text-wall-out-of-line = 这堵墙与其他墙没有对齐。{ -maze-text-collapsed }
maze-text-broken-wall = 这堵墙没有从一个角连到下一个角。{ -maze-text-collapsed }
maze-text-short-row = 这一行比迷宫的宽度短。{ -maze-text-collapsed }
maze-text-outside = { $found }在迷宫之外。
maze-text-no-top-or-bottom = 迷宫在这里缺少顶边或底边。
maze-text-framed = 这幅图里有两种墙，像是迷宫外面套了一个边框。请去掉边框。
maze-text-line-of-text = 这一行是文字，不属于迷宫。请删去。
maze-text-full-frame = 这个边框里是方块或文字，不是薄墙。请去掉边框。
maze-text-wrong-line-count = 这幅图有 { $lines } 行文本，但 { $rows } 行的迷宫需要 { $needed } 行：顶边占一行，迷宫的每行各占一行。
maze-text-wrong-width =
    这一行有 { $width } 个字符，但 { $cols } 列的迷宫需要 { $needed } 个。{ $short ->
        [yes] { -maze-text-collapsed }
       *[no] 请检查尺寸行。
    }
maze-text-missing-line = 这一行没有横墙，而格子又比较宽，所以图中可能少了一行。
maze-text-hidden-walls = { $found }所在的位置可能有墙，而它又不属于任何路线。请删去它，或把墙画出来。
maze-text-one-line = 这个迷宫丢失了换行和部分空格符。{ -maze-text-collapsed }

maze-text-not-a-tile = { $found }既不是墙也不是空地。画墙请用 _ 和 |，或用 + - 和 |，或用 #。
maze-text-not-in-matrix = { $found }不是矩阵中的方块。
maze-text-part-tile = { $found }只占了方块的一部分。请使用完整的方块字符或 #。
maze-text-hides-tiles = 这个迷宫是用不完整的方块字符画的，{ $found }遮住了其中好几个方块。请删去。
maze-text-second-wall = { $found }位于外墙上，所以可能也是墙。请用同一种符号画所有的墙。
maze-text-row-of-numbers = 这些数不是迷宫的一行。请删去这一行。
maze-text-short-tile-row =
    这一行比最长的一行短。{ $spaces ->
        [yes] { -maze-text-collapsed }
       *[no] 各行应当一样长。
    }
maze-text-stray = { $found }既不是墙也不是空地，也没有连成路线。请说明它的含义，或删去它。
maze-text-side-by-side = 这几列从上到下都是空白，可能是两个迷宫并排放着。请改为上下排列。
maze-text-second-maze = 第一个迷宫旁边，似乎从这里开始还有第二个。请改为上下排列；如果它们是同一个迷宫，请选择读法 one-board。
maze-text-blank-corner = 这个角上的空格符可能是空地，也可能在迷宫之外。请用墙填满，或用点表示空地。

maze-text-not-a-wall-number = { $found }不是有效的墙壁编码。
maze-text-neighbours-disagree = 这个格子与邻格的编码矛盾：一个表示两格之间有墙，另一个表示没有。
maze-text-end-outside = 这个入口或出口在迷宫之外：x 和 y 都从 0 数起。
maze-text-not-a-cell = 这一行应为一个格子的两个坐标，再用 0 或 1 表示它的每条边。
maze-text-repeated-cell = 这个格子重复列出。
maze-text-missing-cells = { $rows } × { $cols } 的迷宫需要每个格子各占一行，但这里有 { $lines } 行。
maze-text-cells-disagree = 这些行列出了格子，但相邻格子的墙不一致，或者外墙有缺口。
maze-text-missing-side = 这个格子只写了部分边。每个格子都应写全四条边。
maze-text-records-in-no-grid = 这些格子拼不成矩形。请按行给出，或给每个格子写上 x 和 y。
maze-text-records-disagree = 这些格子与邻格的墙不一致，或者外墙有缺口。

maze-text-padded-rows = 较短的行已用空格符补齐。如果迷宫是从网页复制的，请检查连续的空格符是否被合并了。
maze-text-route = 已将其他字符读作路线或标签，而不是墙。
maze-text-short-top = 读出的顶墙在右端有一个缺口。如果第一行开头的空格符丢失了，缺口就应该在左端。
maze-text-narrowest-cells = 从墙无法确定格子的大小，已采用最窄的可行宽度。
maze-text-widest-cells = 从墙无法确定格子的大小，已采用最宽的可行宽度。
maze-text-symbol-is-wall = 已将 { $symbol } 读作墙。
maze-text-symbol-is-floor = 已将 { $symbol } 读作空地。
maze-text-wide-tiles = 已将一行中的每 { $width } 个字符读作一个方块。
maze-text-map = 已将这张地图中的 @、O、T 和 W 读作墙。
maze-text-wall-numbers =
    已将每个数读作格子的{ $ways ->
        [yes] 出口
       *[no] 墙
    }：北 { $north }，东 { $east }，南 { $south }，西 { $west }。
maze-text-skipped-route = 已跳过迷宫下方的路线。
maze-text-cell-lines = 已将每一行读作一个格子及其四条边。
maze-text-mark-is-open = 有标记占了本该画横墙或竖墙的位置，已将该处读作可以通行。
maze-text-mark-is-wall = 有标记占了本该画横墙或竖墙的位置，已将该处读作不能通行。
maze-text-wide-corridors = 走廊画得有好几个字符宽，已一律读作一个方块宽。
maze-text-skipped-pointers = 已跳过出入口外面的内容。
maze-text-records =
    已将每条记录读作一个格子，true 表示{ $ways ->
        [yes] 出口
       *[no] 墙
    }。

maze-reading-usual-walls = # 或 1 是墙
maze-reading-swapped-walls = 墙与空地互换
maze-reading-narrow-cells = 窄格子
maze-reading-wide-cells = 宽格子
maze-reading-wall-numbers = 每格的墙用一个数表示
maze-reading-wide-corridors = 走廊宽一个方块
maze-reading-every-tile = 每个字符是一个方块
maze-reading-marks-are-open = 标记下面没有墙
maze-reading-marks-are-walls = 标记遮住了墙

maze-meaning-wall = 墙
maze-meaning-floor = 空地
maze-meaning-start = 起点
maze-meaning-goal = 终点
