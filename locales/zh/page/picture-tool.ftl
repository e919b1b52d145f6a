picture-file-undecodable = 图片已损坏，或这个浏览器不支持其格式。请保存为 PNG 或 JPEG。
picture-file-svg-unparsed = 无法读取 SVG：文件已损坏，或缺少 xmlns。
picture-file-svg-forbidden = 无法绘制 SVG。页面的 img-src 策略必须允许 data:。
picture-file-pixels-hidden = 这个浏览器不让页面读取图片的像素。在 Firefox 中，请点击地址栏的图片图标，允许使用画布数据，然后重新打开图片。
picture-other-puzzle =
    图片中似乎是{ $puzzle ->
        [fling] {" "}Fling 棋盘
       *[maze] 迷宫
    }，属于另一种谜题。

picture-tool-about =
    { $puzzle ->
        [fling] 打开一张关卡截图。
        [domino] 打开一张黑白相间或画有格线的棋盘图片。
       *[maze] 打开一张迷宫图片，形状不限。
    }图片只会留在本设备上。
picture-tool-open = 打开图片
picture-tool-camera = 拍照
picture-tool-reading = 正在识别图片
picture-tool-checking = 正在检查不清楚的地方
picture-tool-stopped = 图片未被识别。
picture-tool-read = 已从图片中识别出 { $rows } 行 { $cols } 列。
picture-tool-traced = 已描出图片中的迷宫。
picture-tool-place = 手动放置网格
picture-tool-dismiss = 关闭
picture-tool-adjust = 调整网格
picture-tool-hide = 隐藏图片
picture-tool-show = 显示图片
picture-tool-save = 连同标记保存

picture-ask-count =
    { $count ->
        [1] 有一处不清楚，答案取决于它。
       *[other] 有 { $count } 处不清楚，可能影响答案。
    }
picture-ask-question =
    { $thing ->
        [ball] 这里有球吗？
        [removed] 这个格子被挖去了吗？
       *[wall] 这里有墙吗？
    }
picture-ask-yes =
    { $thing ->
        [ball] 有球
        [removed] 已挖去
       *[wall] 有墙
    }
picture-ask-no =
    { $thing ->
        [ball] 没有球
        [removed] 未挖去
       *[wall] 没有墙
    }
picture-ask-close-up =
    图片局部放大：{ $square }{ $side ->
        [up] 上方
        [down] 下方
        [left] 左侧
        [right] 右侧
       *[none] {""}
    }
picture-ask-accept-all = 画出的棋盘没错
picture-ask-extent-why = 从图片无法确定。
picture-ask-extent = 框出的部分就是整个棋盘吗？
picture-ask-extent-yes = 是
picture-ask-trace = 不用网格，改为沿墙描出
picture-ask-harmless =
    { $count ->
        [1] 圈出的一处不清楚，但无论是哪种情况，答案都一样。
       *[other] 圈出的 { $count } 处不清楚，但无论是哪种情况，答案都一样。
    }
picture-ask-accept =
    { $count ->
        [1] 没错
       *[other] 都没错
    }

picture-grid-corner =
    { $corner ->
        [top-left] 左上角
        [top-right] 右上角
        [bottom-right] 右下角
       *[bottom-left] 左下角
    }
picture-grid-rows = 行数
picture-grid-columns = 列数
picture-grid-done = 完成
picture-grid-cancel = 取消
picture-grid-help = 把每个角拖到棋盘对应的角上，也可以用方向键移动。

picture-traced-label = 你的图片上的迷宫
picture-traced-tools = 指针工具
picture-traced-ends = 起点和终点
picture-traced-wall = 墙
picture-traced-gap = 缺口
picture-traced-zoom-in = 放大
picture-traced-zoom-out = 缩小
picture-traced-help =
    { $tool ->
        [wall] 画一堵墙，截断走廊。
        [gap] 擦掉一段墙。
        [goal] 现在请选终点。
       *[start] 选出起点和终点，即可查看路线。
    }
picture-traced-keys = 方向键移动光标。空格键选定位置，或开始、结束一笔。
picture-traced-start-letter = S
picture-traced-goal-letter = G
picture-traced-loop =
    { $loops ->
        [1] <loop>这个环</loop>绕着一段与其他墙都不相连的墙。
       *[other] <loop>这个环</loop>是 { $loops } 个环之一，它绕着一段与其他墙都不相连的墙。
    }
picture-traced-no-loop = 没有哪段墙与其他墙脱开，所以没有走廊能绕回原处。
picture-traced-route = <route>这条路线</route>从起点通到终点。
