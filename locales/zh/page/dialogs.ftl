embed-mode = 读者可以
embed-play = 挑战
embed-edit = 编辑
embed-view = 仅查看
embed-answer = 答案
embed-answer-usual = 随模式而定
embed-answer-hidden = 先隐藏
embed-controls = 控件
embed-controls-usual = 撤销、提示
embed-controls-explore = 加上“探索”
embed-controls-all = 全部
embed-controls-none = 无
embed-theme = 主题
embed-theme-auto = 自动
embed-theme-light = 浅色
embed-theme-dark = 深色
embed-title = 嵌入这个棋盘
embed-too-large = 这个棋盘太大，无法嵌入。
embed-tag = 标签
embed-iframe = iframe
embed-copy = 复制代码
embed-kind = 代码类型
embed-code = 嵌入代码
embed-copied = 已复制代码。
embed-frame-title = 谜题：{ $puzzle }
embed-advice-frame = 这个地址只在你的电脑上有效。请先发布网站，再从那里嵌入。
embed-fence = Markdown
embed-advice-fence =
    { $isOnDisk ->
        [yes] 把 Gridproof 的 <code>dist</code> 文件夹中的 <code>gridproof.zip</code> 解压到你的网站，并在每个页面加载 <code>gridproof/gridproof-auto.js</code>。
       *[no] 把 <link>gridproof.zip</link> 解压到你的网站，并在每个页面加载 <code>gridproof/gridproof-auto.js</code>。
    }
embed-advice-tag =
    { $isOnDisk ->
        [yes] 把 Gridproof 的 <code>dist</code> 文件夹中的 <code>gridproof.js</code> 放到你的页面所在的文件夹。
       *[no] 把本站文件夹中的 <link>gridproof.js</link> 放到你的页面所在的文件夹。
    }
figure-dialog-shows = 内容
figure-dialog-screen = 当前画面
figure-dialog-board = 仅棋盘
figure-dialog-answer = 答案
figure-dialog-colours = 配色
figure-dialog-light = 浅色
figure-dialog-dark = 深色
figure-dialog-print = 黑白
figure-dialog-rulers = 行列标号
figure-dialog-shown = 显示
figure-dialog-hidden = 隐藏
figure-dialog-chequer = 黑白染色
figure-dialog-title = 保存插图
figure-dialog-example = { $marks } 这里
figure-dialog-save = 保存 { $format }
figure-dialog-copy = 复制 { $format }
figure-dialog-marks = 自定义标记
figure-dialog-drawing = 正在绘制…
figure-dialog-copied = 已复制 { $format }。
