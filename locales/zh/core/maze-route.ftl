maze-has-route = 走得通
maze-no-route = 走不通
maze-way-through = 从 S 到 G 的<route>最短路线</route>要走 { $steps } 步。
maze-cut-apart = <wall>这堵墙</wall>把 S 和 G 隔开了。
maze-route-from-here = 从这里起，<route>再走 { $steps } 步</route>就到终点。
maze-route-stopped = 未给出路线：搜索已停止。

maze-turn-arrived = 你走了 { $steps } 步，到达了终点。
maze-turn-at-start = 已回到起点。
maze-arrived-already = 已经到达终点了。
maze-too-far = 请从足迹的末端接着走，每次走几步。
maze-hint-no-route = 没有从起点到终点的路线。
maze-hint-stretch = 标出的这段路通往终点。
maze-hint-set-off = { direction }走，沿着标出的这段路前进。

maze-the-route = 路线：{ $squares }。
maze-the-wall = 这堵墙经过：{ $squares }。
maze-square-end = 路线的一端

maze-what-if-too-large = 这个迷宫太大，无法列出各种改动：上限为 { $most } 个格子，例如 1024 × 1024。
