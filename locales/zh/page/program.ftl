problem-input = 输入格式
problem-output = 输出格式
problem-sample-input = 样例输入
problem-sample-output = 样例输出
problem-fling-title = 这个 Fling 棋盘有解吗？
problem-fling-task = 把一个球弹向同一行或同一列的另一个球，两球之间至少要有一个空格。它会停在被撞球的前一格，被撞的球以同样的方式继续滚动，直到这条线上的最后一个球离开棋盘。问能否只剩下一个球。
problem-fling-input = 第一行是棋盘的个数，不超过 100。每个棋盘先是一行 <code>rows cols</code>，即行数和列数，均在 1 到 10 之间；接着是棋盘的各行，<code>B</code> 表示球，<code>.</code> 表示空格。每个棋盘有 1 到 12 个球。
problem-fling-output = 每个棋盘输出一行：有解输出 <code>Yes</code>，否则输出 <code>No</code>。
problem-domino-title = 骨牌能覆盖这个棋盘吗？
problem-domino-task = 从正方形棋盘上挖去两个格子。一块骨牌盖住两个有公共边的格子。问能否用骨牌恰好覆盖剩下的格子。
problem-domino-input = 第一行是边长 <code>n</code>，为 2 到 100 之间的偶数。接下来两行，每行 <code>x y</code> 表示一个挖去的格子。坐标从 1 开始，两个格子互不相同。
problem-domino-output = 能覆盖输出 <code>Yes</code>，否则输出 <code>No</code>。
problem-maze-title = 这个迷宫是否无环？
problem-maze-task = 如果不掉头就能回到走过的地方，就说迷宫有环。迷宫可能分成多个连通块。
problem-maze-input = 第一行是 <code>rows cols</code>，即行数和列数，格子总数不超过 100,000。第二行是顶墙，之后每行对应迷宫的一行。下标从 0 开始：若格子 <code>c</code> 下方有墙，则第 <code>2c+1</code> 个字符为 <code>_</code>；若其右侧有墙，则第 <code>2c+2</code> 个字符为 <code>|</code>。
problem-maze-output = 迷宫无环输出 <code>YES</code>，有环输出 <code>NO</code>。
problem-your-turn =
    { $puzzle ->
        [fling] 棋盘有解输出 Yes，否则输出 No。
        [domino] 骨牌能覆盖剩下的格子则输出 Yes，否则输出 No。
       *[maze] 迷宫无环输出 YES，有环输出 NO。
    }

program-language-name =
    { $language ->
        [python] Python
        [javascript] JavaScript
       *[cpp] C++
    }
program-language = 编程语言
program-other = 其他
program-editor = 你的程序
program-run = 运行
program-stop = 停止
program-keys = 按 Ctrl+Enter 运行。先按 Esc 再按 Tab 可离开编辑器。
program-start-again = 恢复初始代码
program-started-again = 这是初始代码。在编辑器中按 Ctrl+Z 可找回你的代码。
program-no-puzzle = 评测需要指定谜题：请把 "puzzle" 属性设为 fling、domino 或 maze。

program-downloading = 正在下载 { program-language-name }：{ $soFar }/{ $inAll } MB。只需下载一次。
program-starting = 正在启动 { program-language-name }
program-compiling =
    { $language ->
        [cpp] 正在编译
       *[other] 正在读取你的程序
    }
program-progress = 已通过：{ $passed }。{ $doing }。

program-outcome =
    { $outcome ->
        [passed] 未发现错误
        [wrong-answer] 答案错误
        [crash] 运行错误
        [time-out] 运行超时
        [unreadable] 输出无法识别
        [compile-error] 编译错误
       *[browser-limit] 超出浏览器的能力
    }
program-invitation = 点击“运行”，即可在浏览器里用大量输入测试你的程序。如果未通过，你会看到让它出错的最小棋盘。
program-why = 为什么答案是 { $word }
program-why-board = 为什么第 { $number } 个棋盘是 { $word }
program-changed = 得出这个结果后，你又修改了程序。请重新运行。
program-passed =
    你的程序通过了{ $inputs ->
        [1] {" "}1 组输入
       *[other] 全部 { $inputs } 组输入
    }。这很有说服力，但还不算证明。
program-count = { $count }
program-tally-earlier = 之前未通过
program-tally-smallest = 最小数据
program-tally-random = 随机数据
program-tally-extreme = 极限数据
program-slowest = 在这里，最慢的一次运行用了 { $ms } 毫秒。评测系统的时限是 { $judgeSeconds } 秒。
program-wrong = 这个棋盘的答案是 { $right }，你的程序输出了 { $got }。
program-wrong-board = 共 { $boards } 个棋盘，第 { $number } 个的答案是 { $right }，你的程序输出了 { $got }。
program-flood = 你的程序在这组输入上的输出超过了 1 MB，已被终止。
program-time-out = 这组输入很小，但你的程序运行 { $seconds } 秒后仍未结束。请检查是否有死循环。
program-crash = 你的程序在这组输入上出错退出。
program-crash-status = 你的程序在这组输入上的退出码为 { $status }。评测系统只接受 0。
program-crash-memory = 你的程序在这组输入上耗尽了内存，已被终止。
program-crash-stack = 你的程序在这组输入上发生了栈溢出。
program-not-compiled = 由于下面的错误，你的程序没有运行。
program-other-language = 这看起来是 { program-language-name }。
program-run-as = 按 { program-language-name } 运行
program-guess = 可能的原因：{ $guess }
program-erratic = 再次用这组输入运行时，程序通过了。请检查是否有变量未初始化，或下标越界。
program-short-long = 这里的“long”是 32 位的，与 Windows 上的评测系统相同。如果需要更大的范围，请用“long long”。
program-failed-before = 之前未通过的一组输入仍未通过。
program-earlier-pass =
    { $count ->
        [1] 之前未通过的那组输入现在通过了。
       *[other] 之前未通过的 { $count } 组输入现在通过了。
    }
program-shrunk = 最先出错的输入有 { $from } 个字符，已缩减到 { $to } 个。
program-input = 输入
program-expected = 期望输出
program-got = 实际输出
program-errors = 错误输出
program-compiler-errors = 错误
program-nothing = 空
program-more-lines = 还有 { $lines } 行
program-go-to-line = 跳到第 { $line } 行
program-copy-input = 复制输入
program-copied-input = 已复制输入。
program-stopped = 已停止
program-stopped-after =
    { $passed ->
        [0] 还没有完成任何测试。
       *[other] 已通过 { $passed } 组输入。
    }

program-limit-stack = 你的程序在这组输入上的递归深度超过了浏览器的限制。评测系统的栈更大，在那里很可能可以通过。
program-limit-time = 在这里，你的程序没能在 { $seconds } 秒内算完这组输入。评测系统的时限是 { $judgeSeconds } 秒，但它比浏览器快，所以只有提交后才知道结果。
program-limit-lacks = 你的程序用到了评测系统可能提供、但本页面没有的功能：{ $lacks }。这不是程序的错。
program-limit-others = 没有输入暴露出错误。已通过：{ $passed }。无法在此评测：{ $setAside }。
program-unable = 无法在此运行
program-runtime-absent =
    { $language ->
        [cpp] 本站没有 C++ 扩展包，网站管理员可以用“npm run add-cpp”安装。在此之前，请选择“其他”，粘贴程序的输出来测试。
       *[python] 本站缺少存放 Python 的文件夹 gridproof-runtimes。请选择“其他”，粘贴程序的输出来测试。
    }
program-needs-server = 只有通过 Web 服务器打开本页面，才能加载 { program-language-name }。请选择“其他”，粘贴程序的输出来测试。
program-download-failed = { program-language-name } 下载失败。请检查网络连接，然后重新运行程序。
program-sandbox-forbidden = 本站的内容安全策略禁止使用运行程序所需的沙箱。网站管理员需要对文件夹 gridproof-runtimes 取消该策略。请选择“其他”，粘贴程序的输出来测试。
program-runtime-failed = 程序无法在这个浏览器中启动：{ $cause }
program-loading-stuck = { program-language-name } 准备时间过长。请重新运行程序。
program-hunt-lost = 测试意外停止。请重新运行程序。

program-site-link = 评测
program-site-title = 测试你的程序：{ $puzzle }
program-site-invitation = 在这里运行你的程序，看看让它出错的最小棋盘
program-site-missing = 评测系统加载失败。它需要完整的网站，单文件版应用不包含它。
program-copy-link = 复制这个程序的链接
program-link-too-long = 这个程序太长，无法生成链接。
program-from-link = 这个程序来自链接，点击“运行”后才会运行。你自己的程序仍然保留着。
program-link-damaged = 这个链接中的程序不完整，或来自更新版本的 Gridproof。
program-copies = 你的程序
program-copy = { $length } 行，{ $when }
program-copy-linked = 来自链接
program-delete = 删除这个程序
program-deleted = 程序已删除。
progress-programs = { $count } 个程序
