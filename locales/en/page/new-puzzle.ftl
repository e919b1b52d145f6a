### The forms that make a new puzzle or an Aztec diamond.

new-puzzle-shape = Shape
new-puzzle-square = Square
new-puzzle-aztec = Aztec diamond
new-puzzle-island = Island
new-puzzle-rooms = Two rooms
new-puzzle-size = Size
new-puzzle-tileable = Can be tiled
new-puzzle-balls = Balls
new-puzzle-winnable = Can be won
new-puzzle-loops = Loops
new-puzzle-surprise = A surprise
new-puzzle-grade = How hard
new-puzzle-easy = Easy
new-puzzle-medium = Medium
new-puzzle-hard = Hard
new-puzzle-answer = Answer
new-puzzle-impossible = Impossible
new-puzzle-number = { $number }
new-puzzle-made =
    { $grade ->
        [easy] A new puzzle, graded easy.
        [medium] A new puzzle, graded medium.
       *[hard] A new puzzle, graded hard.
    }
new-puzzle-make = Make a puzzle
new-puzzle-making = Making a puzzle
new-puzzle-diamond-loading = Loading
new-puzzle-diamond-about = Tile a large Aztec diamond at random, and its corners freeze round a circle.
new-puzzle-diamond-order = Order
new-puzzle-diamond-make = Tile a diamond
new-puzzle-diamond = Arctic circle
