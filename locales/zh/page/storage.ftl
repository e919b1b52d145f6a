storage-full = 浏览器的存储空间已满，离开后最新的进度将不会保留。请导出进度，或从“最近”中删除较大的棋盘和图片，腾出空间。
storage-blocked = 浏览器的存储已被禁用，离开后你的改动可能不会保留。
storage-parted = 这局游戏也在别处玩过。两份记录都在“最近”中。
storage-unreadable =
    无法打开你保存的{ $part ->
        [board] 棋盘
        [lesson] 课程
        [sheet] 练习卷
        [ladder] 进度
       *[work] 游戏
    }，已将其原样保留：{ $cause }

progress-title = 我的进度
progress-held = 这个浏览器中存有 { $work }。
progress-none = 这个浏览器中还没有任何进度。
progress-advice = 浏览器可能会清除网站存储的数据，比如一周没有访问，Safari 就会清除。导出为文件既能妥善保存，也能带到其他设备。导入的内容会添加到现有进度中。
progress-export = 导出为文件
progress-import = 导入文件…
progress-not-exported = 无法导出你的进度。{ $cause }
progress-delete = 删除全部…
progress-delete-cancel = 全部保留
progress-delete-warning = 这会删除你在这个浏览器中的全部进度，且无法撤销。
progress-delete-confirm = 确认全部删除
progress-levels = { $count } 个已通过的关卡
progress-dailies = { $count } 道每日一题
progress-boards = { $count } 个棋盘
progress-sheets = { $count } 份练习卷
progress-lessons = { $count } 个课程棋盘
progress-nothing-new = 没有导入任何内容，因为文件中的内容这个浏览器里都已经有了。
progress-imported =
    已导入 { $work }。{ $hasBoards ->
        [yes] 棋盘都在“最近”中。
       *[no] {""}
    }{ $parted ->
        [0] {""}
       *[other] 有 { $parted } 项与其另一份副本不同，已全部保留。
    }{ $isStored ->
        [yes] {""}
       *[no] 浏览器未能存下全部内容，请保留这个文件。
    }

progress-not-json = 它已损坏或不完整。
progress-damaged-at = 它在 { $place } 处损坏。
