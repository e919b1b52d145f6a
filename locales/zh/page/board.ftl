toolbar-bad-size = 尺寸应为正整数。
toolbar-rows = 行数
toolbar-columns = 列数
toolbar-restart = 重来
toolbar-undo = 撤销
toolbar-redo = 重做
toolbar-clear = 清空棋盘
stage-view = 视图
stage-jump = 跳到证据处
stage-pan = 拖动平移
stage-zoom-in = 放大
stage-zoom-out = 缩小
stage-fit = 显示整个棋盘
stage-panning = 拖动可平移。
stage-chequer = 黑白染色
stage-far-out =
    { $touch ->
        [yes] 轻点
       *[no] 点击
    }可放大，拖动可平移。
stage-keys-picking = 方向键移动光标，空格键选中格子。
stage-keys = 方向键移动光标。
timeline-start = 开始
timeline-step = { $noun } { $number }/{ $count }：{ $label }
timeline-name = 时间轴
timeline-position = 进度
timeline-pause = 暂停
timeline-play = 播放答案
timeline-back = 上一步
timeline-forward = 下一步
stage-rewound = 已回到开始，可以编辑棋盘了。
stage-nothing-picked = 未选中任何格子。
stage-picked = 已选中。可走的方向：{ $ways }。
stage-picked-stuck = 已选中。没有可走的方向。
stage-way =
    { $way ->
        [up] 上
        [down] 下
        [left] 左
       *[right] 右
    }
stage-square = { $square }：{ $contents }。
stage-name = 棋盘（{ $puzzle }），{ $rows } 行 { $cols } 列
timeline-next = 下一步
timeline-done =
    { $count ->
        [1] 这一步已走完。
       *[other] { $count } 步已全部走完。
    }
