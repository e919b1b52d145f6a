mistake-left-over = 多组数据之间没有清空，比如网格、标志变量或局面表。这些棋盘单独测试时答案都正确。
mistake-swapped-sides = 某处把行和列弄反了。这个棋盘不是正方形，而测试过的正方形棋盘答案都正确。
mistake-swapped-answers = 两种答案输出反了。请再读一遍题目要求。
mistake-always-yes = 程序对每个棋盘都给出肯定的答案。
mistake-always-no = 程序对每个棋盘都给出否定的答案。

mistake-fling-touching = 程序允许把球弹向紧挨着的球。中间要有空格才能弹射。
mistake-fling-struck-leaves = 被撞的球总是直接离开棋盘。它应当在同一直线上的下一个球前停下，把撞击传下去。
mistake-fling-short-chain = 撞击最多只再传给一个球。它应当沿整条直线一直传下去。
mistake-fling-later-touching = 直线上更远处有球紧挨着时，程序不允许弹射。其实只有被弹射的球前面需要空格。
mistake-fling-takes-square = 被弹射的球停在了被撞球的格子上。它应当停在前一格。
mistake-fling-stays-put = 被弹射的球留在了原地。它应当滚到被撞球的跟前。
mistake-fling-two-directions = 只向右和向下弹射。四个方向都要考虑。

mistake-domino-only-x = 格子的颜色只由 x 决定，比如按 y * n + x 的奇偶性染色。应当按 x + y 的奇偶性。
mistake-domino-only-y = 格子的颜色只由 y 决定，比如按 x * n + y 的奇偶性染色。应当按 x + y 的奇偶性。
mistake-domino-negative-remainder = 用 % 2 == 1 判断差的奇偶。在 C、Java 等许多语言中，负奇数的余数是 -1。
mistake-domino-share-a-side = 程序要求两个格子必须相邻。其实挖去任意两个异色格，都可以覆盖。
mistake-domino-either-axis = 只要某个方向上的距离是奇数，就当作异色。其实两个方向都是奇数时，颜色相同。
mistake-domino-product = 按 x * y 确定颜色。应当按 x + y 的奇偶性。

mistake-maze-walls-from-above = 从上一行文本读取了本行的竖墙。竖墙与本行下方的横墙在同一行文本中，最上面一行文本不属于迷宫的任何一行。
mistake-maze-floors-from-above = 从上一行文本读取了本行下方的横墙，可那里画的是本行上方的墙。
mistake-maze-first-region = 默认迷宫是连通的，只搜索了第一个格子能到达的部分。应当从每个未访问的格子重新开始搜索。
mistake-maze-counts-passages = 默认迷宫是连通的，只比较了通道数和格子数。有多个连通块时，通道更少也可能有环。
mistake-maze-exact-count = 默认迷宫是连通的，要求通道数恰好比格子数少一。有多个连通块的迷宫通道更少，也可能没有环。
mistake-maze-all-reachable = 程序要求每个格子都能到达。题目只问有没有环。
mistake-maze-four-cells = 只查找了四个格子的环。环可以是任意长度。
mistake-maze-step-back = 把退回上一个格子也算成了环，或者每条通道加了两次。
