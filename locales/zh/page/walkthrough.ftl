walkthrough-pseudocode = 伪代码
walkthrough-algorithm = 算法
walkthrough-copied-all = 已将各步骤复制为 Markdown 表格。
walkthrough-copied-some = 已将从这里起的至多 { $rows } 步复制为 Markdown 表格。
walkthrough-rewind =
    { $touch ->
        [yes] 轻点
       *[no] 点击
    }棋盘，即可回到开始并编辑。
walkthrough-leave = 返回答案
walkthrough-copy = 复制为表格
walkthrough-step-of =
    第 { $position }/{ $last }{ $complete ->
        [yes] {""}
       *[no] +
    } 步
walkthrough-seeking = 正在跳转…
walkthrough-times = { $speed }×
walkthrough-steps = 步骤
walkthrough-step = 步骤
walkthrough-speed = 速度
walkthrough-key-moment = 关键一步
walkthrough-pause = 暂停
walkthrough-play = 播放逐步演示
walkthrough-back = 上一步
walkthrough-forward = 下一步
walkthrough-count = { $count }
walkthrough-item-under = 在 { $above } 之下
walkthrough-item-current = 当前
walkthrough-item-marked = 已标出
walkthrough-item-elided = 未显示
walkthrough-empty = 空
walkthrough-stack = { $title }，自底向上
