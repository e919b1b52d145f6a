### The chapters of the domino and maze levels, the daily puzzle, and the line to share after a win.

# A chapter’s name stands beside five buttons, so it must be short.
levels-domino-chapter =
    { $chapter ->
        [dead-ends] Dead ends
        [rooms] Rooms
        [colouring] Colouring
        [bottlenecks] Bottlenecks
       *[mixed] On your own
    }
# What each level teaches, shown above its board. “It’s impossible” and “Too few neighbours” are buttons.
levels-domino-tip =
    { $number ->
        [1] Drag across two squares to lay a domino. Tap one to lift it.
        [2] A square with only one neighbour is a dead end. Cover it first.
        [3] Filling one dead end can make another. Follow the chain.
        [4] No dead end? Take a square with two ways, and try each in your head.
        [5] Start where there is least room, and leave open ground for last.
        [6] A room with an even number of squares needs no help from its corridor.
        [7] A room with an odd number of squares must send a domino through its door.
        [8] Count the room at the end first. Its door decides the next room’s count.
        [9] With two doors, count a room’s dark and light squares to see which it needs.
        [10] Settle the doors first. Then each room is a small puzzle of its own.
        [11] From here on, some boards cannot be covered. Press “It’s impossible”, and show why.
        [12] An even number of squares is not enough. What does every domino cover?
        [13] Look at the colours of the holes before you lay a domino.
        [14] The classic: a chessboard with two opposite corners cut off.
        [15] On a ragged board, cancel dark against light row by row.
        [16] Equal colours are not enough. Do two squares need the same neighbour?
        [17] Mark a cramped square, and then others that share its neighbours.
        [18] A tight spot may have just enough neighbours. Then its dominoes come first.
        [19] A room’s extra squares need partners outside. Is its door the right colour?
        [20] To mark a room, take all of its squares of the commoner colour.
        [21] Count the colours, look for tight spots, and only then start laying.
        [22] Count each room by itself, and then add the rooms up.
        [23] Never lay a domino that cuts off an odd number of squares.
        [24] If you keep getting stuck in one place, the reason may lie there.
       *[25] The last one. If there is no tiling, there is always a bottleneck to find.
    }
levels-maze-chapter =
    { $chapter ->
        [routes] Start to goal
        [wrong-turns] Wrong turns
        [many-ways] Many ways
        [loops] Loops
       *[long-loops] Long loops
    }
levels-maze-tip =
    { $number ->
        [1] Drag along the corridors from the start to the goal.
        [2] In a dead end, tap your trail to go back to a fork.
        [3] At a fork, look down each branch before you walk it.
        [4] The right way may first lead away from the goal.
        [5] Try looking from the goal back towards the start.
        [6] Keep one hand on the wall. In a maze with no loop, that always gets you through.
        [7] Rule out a dead end all the way back to its fork.
        [8] A long wall can fence off a whole region. If neither end is in it, stay out.
        [9] With no loop there is exactly one route, so no branch needs a second try.
        [10] Search from both ends, and meet in the middle.
        [11] This maze has loops, so two passages can lead to the same place.
        [12] If you come round to your own trail, treat it as a dead end.
        [13] Try each fork’s branches in a fixed order. That is depth-first search.
        [14] Picture water spreading from the start. That is breadth-first search.
        [15] Look for a gap that every route must pass. It splits the maze in two.
        [16] A new game, with no start or goal: walk until you meet your own trail.
        [17] Every loop goes round an island: walls that do not reach the border.
        [18] A dead end is never part of a loop.
        [19] Follow the walls in from the border. Any that you cannot reach are an island.
        [20] Keep one hand on an island, and you come back to where you began.
        [21] Fill in every dead end in your mind. What is left is the loop.
        [22] You need not start on the loop. Your trail may meet itself anywhere.
        [23] If the same wall is on both sides of a corridor, no loop runs along it.
        [24] Two loops mean two islands. Either will do.
       *[25] The last one: a single island, with a long way round.
    }
# $chapter is a name such as “Dead ends” or “5 balls”, and $left is how many of its levels are unsolved.
levels-chapter-left =
    { $left ->
        [0] { $chapter }: chapter complete!
       *[other] { $chapter }: { $left } to go
    }

# $run is how many days in a row have been solved.
daily-heading =
    { $run ->
        [0] Daily puzzle
        [one] Daily puzzle (1 day solved)
       *[other] Daily puzzle ({ $run } days in a row)
    }
daily-today = Today
# On a narrow button: three letters at most.
daily-weekday =
    { $weekday ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
# $day is “Today” or a weekday.
daily-button =
    { $isSolved ->
        [yes] Daily puzzle: { $day }, solved
       *[no] Daily puzzle: { $day }
    }
daily-making = Making the puzzle…
daily-label =
    { $grade ->
        [easy] Puzzle of { $date }, easy
        [medium] Puzzle of { $date }, medium
       *[hard] Puzzle of { $date }, hard
    }
# $isDone is whether today’s puzzle is solved.
daily-won =
    { $run ->
        [0] The day is yours.
        [one] The day is yours.
       *[other] { $run } days in a row!
    } { $isDone ->
        [yes] A new puzzle comes tomorrow.
       *[no] Today’s is still waiting.
    }
daily-play-today = Today’s puzzle

share-button = Share
share-copied = Copied, with a link that gives nothing away.
share-by-hand = The browser would not copy this, so please copy it by hand: { $text }
# Each line to share is followed by a link to the board. $puzzle is “Fling”, “Dominoes” or “Maze”.
share-board = Gridproof · { $puzzle }: I solved this one. Can you?
share-level = Gridproof · { $puzzle }: I solved level { $number }. Can you?
share-daily =
    Gridproof · { $puzzle } · { $date }: { $grade ->
        [easy] I solved the day’s easy puzzle.
        [medium] I solved the day’s medium puzzle.
       *[hard] I solved the day’s hard puzzle.
    } { $run ->
        [0] Can you?
        [one] Can you?
       *[other] That makes { $run } days in a row.
    }
