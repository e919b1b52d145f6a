### The names of the example boards.

example-fling-nine-balls = Nine balls
example-fling-fourteen-balls = Fourteen balls
example-fling-groups-that-never-meet = Groups that never meet
example-fling-one-ball-too-many = One ball too many
example-fling-judges-sample = The judge’s sample
example-domino-mutilated-chessboard = The mutilated chessboard
example-domino-one-of-each-colour = One of each colour
example-domino-equal-colours-no-tiling = Equal colours, no tiling
example-domino-aztec-diamond = Aztec diamond
example-domino-judges-sample-yes = Judge’s sample: Yes
example-domino-judges-sample-no = Judge’s sample: No
example-maze-one-long-loop = One long loop
example-maze-perfect-maze = A perfect maze
example-maze-separate-regions = Separate regions
example-maze-drawn-in-tiles = Drawn in tiles
example-maze-judges-sample-yes = Judge’s sample: YES
example-maze-judges-sample-no = Judge’s sample: NO
