site-solver = 求解器
site-lesson = 课程
site-puzzles = 谜题
site-embedded-failed = 无法打开这个棋盘：{ $cause }
site-board-failed =
    无法{ $what ->
        [opened] 打开
        [stored] 存储
        [saved] 保存
       *[copied] 复制
    }棋盘。{ $cause }
site-part-missing = Gridproof 的这个组件加载失败。{ $cause }
site-reload = 刷新
site-dismiss = 关闭
site-updated = Gridproof 的新版本已就绪。
site-drop = 把棋盘拖放到这里即可打开
site-link-refused = 浏览器不允许复制。链接就在地址栏中。
site-link-copied = 已复制链接。
site-link-local = 已复制链接。它只能在这台电脑上直接打开，但任何人都可以把它粘贴到自己的 Gridproof 中。
site-print-headline = { $headline }。
site-browser-too-old = 浏览器版本过旧。Gridproof 至少需要 Chrome { $chrome }、Firefox { $firefox } 或 Safari { $safari }。
site-description = 求解 Fling、骨牌覆盖和迷宫找环，并在棋盘上看到证据。
site-no-script = Gridproof 在你的浏览器中求解谜题，需要启用 JavaScript。
site-not-loaded = Gridproof 无法加载所需的文件。如果本页面位于某个文件夹中，请在地址里的文件夹名后加上斜杠。否则，请检查 dist/ 是否已完整上传。
site-file-damaged = 文件 { $file } 已损坏，或服务器返回了别的文件。
site-file-missing = 请检查网络是否连通，以及 { $file } 是否存在。
site-script-untagged = { $file } 需要通过 script 标签加载，才能找到其他组件。
site-heading = 求解器：{ $puzzle }
site-fence-unknown-attribute = 无法显示这个棋盘，因为 Gridproof 没有“{ $attribute }”属性。
site-fence-unknown-value = 无法显示这个棋盘，因为“{ $attribute }”不能是“{ $value }”。可用的值有：{ $choices }。
site-language = 语言
