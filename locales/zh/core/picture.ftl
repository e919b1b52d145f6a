picture-empty = 图片中没有像素。
picture-unknown-kind = 无法读取这种图片。请保存为 PNG、JPEG、GIF、BMP、WebP 或 SVG。
picture-too-large = { $width } × { $height } 像素的图片太大：上限为 { $millions },000,000 像素。
picture-wrong-length = 这个尺寸的图片应有 { $needed } 字节的像素数据，但给出了 { $given } 字节。
picture-no-grid = 图片中没有找到方格网。只能识别行列整齐的棋盘；如果图中确有这样的棋盘，请裁剪到只剩棋盘。
picture-unclear =
    图片中没有能识别为{ $puzzle ->
        [fling] {" "}Fling 棋盘
        [domino] 骨牌棋盘
       *[maze] 迷宫
    }的方格网。如果图中确实有，请裁剪到只剩棋盘，或在均匀的光线下从正上方重拍。
picture-twisted = 四个角必须在图片范围附近，并按顺时针方向围住棋盘。
picture-too-fine = 分成 { $rows } × { $cols } 个格子后，每格还不到一个像素。
picture-stopped = 图片还没识别完就已停止。

picture-first-of-several = 图片中有多个棋盘，已识别第一个。要识别其他棋盘，请裁剪图片。
picture-cut-to-balls = 图中没有画出空格，所以棋盘只取到球所在的范围。这不影响答案。
picture-cut-outs = 被墙封住的空白区域已视为不属于迷宫。
picture-drawn-on-paper = 方格延伸到了图形之外，所以只把图形内的格子识别为棋盘。
picture-no-balls = 网格上没有看到球。
picture-dark-is-wall = 已将较深的方块识别为墙。
picture-light-is-wall = 已将较浅的方块识别为墙。
picture-no-outer-wall = 迷宫没有清晰的外墙。请检查是否识别完整。
picture-rarer-colour-removed = 已将颜色较少见的格子识别为挖去的格子。
picture-no-outline = 白格与纸面同色，所以边上即使缺了白格也看不出来。

picture-unsettled = 图片有些地方不清楚，可能影响答案。请检查：{ $places }。
picture-unsure-harmless = 图片有些地方不清楚，但无论是哪种情况，答案都一样：{ $places }。
picture-unsure-placement = 从图片无法确定哪些格子属于棋盘。请裁剪到只剩棋盘，或在应用中手动放置网格。
picture-more-places = 另外 { $count } 处
picture-wall =
    { $square }{ $side ->
        [up] 上方
        [down] 下方
        [left] 左侧
       *[right] 右侧
    }的墙
