new-puzzle-shape = 形状
new-puzzle-square = 正方形
new-puzzle-aztec = 阿兹特克钻石
new-puzzle-island = 岛屿
new-puzzle-rooms = 双房间
new-puzzle-size = 尺寸
new-puzzle-tileable = 可以覆盖
new-puzzle-balls = 球数
new-puzzle-winnable = 有解
new-puzzle-loops = 环
new-puzzle-surprise = 随机
new-puzzle-grade = 难度
new-puzzle-easy = 简单
new-puzzle-medium = 中等
new-puzzle-hard = 困难
new-puzzle-answer = 答案
new-puzzle-impossible = 无解
new-puzzle-number = { $number }
new-puzzle-made =
    已生成新谜题，难度为{ $grade ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }。
new-puzzle-make = 生成谜题
new-puzzle-making = 正在生成谜题
new-puzzle-diamond-loading = 正在加载
new-puzzle-diamond-about = 随机覆盖一个很大的阿兹特克钻石，它的四角会“冻结”，中间留下一个圆。
new-puzzle-diamond-order = 阶数
new-puzzle-diamond-make = 覆盖钻石
new-puzzle-diamond = 北极圈
