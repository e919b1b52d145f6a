domino-name = { $square } 和 { $other }
domino-step-noun = 骨牌

domino-can-be-tiled = 可以覆盖
domino-cannot-be-tiled = 无法覆盖
domino-figure-fit = 能放下的骨牌
domino-figure-bare = 未覆盖的格子
domino-no-squares = 一个格子也不剩，无需覆盖。
domino-tileable = <dominoes>{ $dominoes } 块骨牌</dominoes>恰好覆盖棋盘。
domino-tileable-from-here = 从这里起，<dominoes>再放 { $dominoes } 块骨牌</dominoes>就能覆盖棋盘。
domino-colour-count = 每块骨牌都盖住一黑一白，但棋盘上有 <dark>{ $dark } 个黑格</dark>、<light>{ $light } 个白格</light>。
domino-walled-in = <squares>格子 { $square }</squares> 四面都被堵住，任何骨牌都盖不到它。
domino-bottleneck =
    <squares>{ $squares } 个{ $dark ->
        [yes] 黑
       *[no] 白
    }格</squares>总共只有 <neighbours>{ $neighbours } 个邻格</neighbours>，而每个格子都得独占一个邻格才能放骨牌。

domino-sticks-out = 格子 { $square } 在边上，骨牌会伸出棋盘。
domino-already-covered = 格子 { $square } 已被覆盖。
domino-on-removed = 格子 { $square } 已被挖去。
domino-turn = 在 { $square } 和 { $other } 上放了一块骨牌。还剩 { $bare } 个格子。
domino-turn-won = 在 { $square } 和 { $other } 上放了一块骨牌。棋盘已全部覆盖。
domino-turn-stuck = 在 { $square } 和 { $other } 上放了一块骨牌。还剩 { $bare } 个格子，但再也放不下骨牌了。
domino-lifted = 已拿起骨牌。
domino-hint-impossible = 无论怎么放，这个棋盘都无法覆盖。
domino-hint-one-way = 看看 { $square }：要盖住它只有一种放法。
domino-hint-forced = 看看 { $square }：盖住它的放法中，只有一种能铺满棋盘。
domino-hint-free = 看看 { $square }：现在还没有非放不可的骨牌，就从最挤的地方开始吧。
domino-hint-move = 在 { $square } 和 { $other } 上放一块骨牌。
domino-hint-walled-in = 这局已经赢不了了。格子 { $square } 四面都被堵住了。
domino-hint-cramped = 这局已经赢不了了。标出的 { $squares } 个格子，邻格不够分。
domino-hint-lift =
    { $dominoes ->
        [1] 请拿起标出的骨牌。
       *[other] 请拿起标出的 { $dominoes } 块骨牌，再少就不行了。
    }

domino-layer-count = 覆盖方案数
domino-layer-forced = 必放的骨牌
domino-layer-another = 换一种覆盖
domino-layer-heights = 高度
domino-layer-chances = 各骨牌的概率
domino-layer-growth = 钻石生长
domino-layer-tour = 戈莫里回路
domino-no-tiling = 这个棋盘没有覆盖方案。
domino-count =
    { $count ->
        [0] 这个棋盘没有覆盖方案。
       *[other] 这个棋盘恰有 { $count } 种覆盖方案。
    }
domino-count-digits = 覆盖方案的准确数目有 { $digits } 位：
domino-what-if-pick = 这个棋盘的格子数是偶数，所以需要改动两处。请先选一个要挖去或补回的格子。
domino-what-if =
    { $places ->
        [0] 无论挖去或补回哪一个格子，棋盘都无法覆盖。
       *[other] 有 { $places } 个位置，挖去或补回其中任一格，棋盘就可以覆盖。
    }
domino-what-if-after =
    { $places ->
        [0] 改动 { $square } 之后，无论再挖去或补回哪一个格子，棋盘都无法覆盖。
       *[other] 改动 { $square } 之后，有 { $places } 个位置，再挖去或补回其中任一格，棋盘就可以覆盖。
    }
domino-forced =
    { $dominoes ->
        [0] 没有哪块骨牌在所有覆盖方案中都处于同一位置。
       *[other] 每种覆盖方案都含有图中这 { $dominoes } 块骨牌。
    }
domino-no-tour = 这条回路要求棋盘是面积为偶数的矩形，且恰好挖去两个格子。
domino-tour-one-stretch = 挖去的两格颜色不同，走遍棋盘的回路被它们截得只剩一段，长 { $squares } 格。长度为偶数的一段，总能用骨牌从头铺到尾。
domino-tour-even = 挖去的两格颜色不同，把走遍棋盘的回路截成两段，分别长 { $first } 格和 { $second } 格。长度为偶数的一段，总能用骨牌从头铺到尾。
domino-tour-odd = 挖去的两格颜色相同，把走遍棋盘的回路截成两段，分别长 { $first } 格和 { $second } 格。两段的长度都是奇数，所以各有一格盖不住。

domino-too-large-to-count = 未给出方案数：计算大约需要一分钟以上。计算量的上限相当于一个 400 × 400 的完整棋盘。
domino-too-large-to-sample = 这个棋盘太大，无法等概率地抽取覆盖方案。上限约为 950 × 950 格，若挖去百分之一的格子则约为 600 × 600；阿兹特克钻石的阶数不限。
domino-not-a-tiling = 当前的方案不是这个棋盘的覆盖方案：{ $flaw }。
domino-only-tiling = 这是唯一的覆盖方案。
domino-shuffle-again = 再随机一次
domino-another =
    { $same ->
        [yes] 这次抽到的正是求解器给出的覆盖方案
       *[no] 这是另一种覆盖方案
    }，每种方案被抽到的概率都相同。横放和竖放的骨牌各有两种颜色，表示它始于黑格还是白格。
domino-heights =
    把{ $random ->
        [yes] 一种随机的
       *[no] 唯一的
    }覆盖方案画成地形。沿骨牌的边走，黑格在右手边时，每走一步就升高 1。低处为蓝色，高处为橙色。
domino-heights-cliff = 绕洞一圈后回不到原来的高度，所以出现了断崖。
domino-chances = 每块骨牌在全部覆盖方案中出现的比例：低于 1/4 为蓝色，高于 1/4 为橙色。缩小后，每个格子显示最可能盖住它的骨牌。
domino-growth = 点击播放，看看这个覆盖方案如何长成。迎面相对的骨牌被拿走，其余的向前滑动，再抛硬币决定每处空缺怎么填。每种覆盖方案出现的概率都相同。
domino-growth-no-diamond = 洗牌算法生成的是阿兹特克钻石，而这个棋盘不是。
domino-growth-use-diamond = 改用钻石
domino-growth-lift = 拿走迎面相对的骨牌
domino-growth-slide = 每块骨牌向前滑动一格
domino-growth-fill = 抛硬币填上每处空缺，得到 { $order } 阶钻石

domino-removed = 挖去的格子：{ $squares }。
domino-list = { $dominoes }。
domino-left-bare = 一种最佳放法中未覆盖的格子：{ $squares }。
domino-marked = 标出的格子：{ $squares }。它们的邻格：{ $neighbours }。
domino-square-removed = 已挖去
domino-square-colour =
    { $dark ->
        [yes] 黑格
       *[no] 白格
    }
domino-square-covered = 骨牌连到 { $other }
domino-square-bare = 未覆盖
domino-square-marked = 已标出
domino-square-neighbour = 所标格子的邻格
domino-square-what-if = 改动此格后可以覆盖
domino-square-on-tour = 回路的第 { $number } 步
domino-square-height = 左上角高度为 { $height }
domino-square-chance = 连到 { $other } 的概率为 { $chance }
domino-square-heading = { direction }移动
