clipboard-refused = 浏览器不允许复制。
task-retry = 重试
task-stop = 停止
task-progress =
    { $seconds ->
        [0] { $doing }…
       *[other] { $doing }… { $seconds } 秒
    }
toolbox-missing = 这个组件加载失败。是不是断网了？
toolbox-reader-missing = Gridproof 中负责读取此内容的组件加载失败。
toolbox-batch = { $count } 个棋盘
toolbox-explore = 探索
toolbox-generator = 新谜题
toolbox-picture = 从图片导入
toolbox-tests = 编程工具
toolbox-text = 文本
kit-no-png = 浏览器未能生成 PNG。
