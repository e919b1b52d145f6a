saved-newer = 它来自更新版本的 Gridproof。
saved-not-a-state = 它不是保存的状态。
saved-other-puzzle = 它属于另一种谜题。
saved-damaged = 它已损坏。

element-no-board = 还没有棋盘。
element-empty = 这个元素没有棋盘。请在元素内的 {"<pre>"} 中写一个，或为它设置“board”属性。
element-work-not-kept = 这个浏览器无法保存你的进度，刷新后就会丢失。
