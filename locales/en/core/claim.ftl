### The ruling on a player’s reason why dominoes cannot cover a board. The player either colours some
### squares and leaves the others plain, or marks squares that have too few neighbours.

claim-colouring-empty = Colour squares so that every domino must cover one coloured square and one plain.
# $square and $other are names such as “(1, 4)”.
claim-colouring-clash =
    { $isColoured ->
        [yes] A domino on { $square } and { $other } covers two coloured squares, so the counts prove nothing yet.
       *[no] A domino on { $square } and { $other } covers two plain squares, so the counts prove nothing yet.
    }
claim-colouring-equal = Every domino covers one square of each kind, but the counts are equal. This colouring proves nothing.
claim-colouring-holds =
    Every domino covers one square of each kind, but { $coloured ->
        [one] <coloured>1 is coloured</coloured>
       *[other] <coloured>{ $coloured } are coloured</coloured>
    } and { $plain ->
        [one] <plain>1 is plain</plain>.
       *[other] <plain>{ $plain } are plain</plain>.
    }
claim-colouring-outnumbers =
    { $isColoured ->
        [yes] Every coloured square needs a plain partner, but there are <coloured>{ $coloured } coloured</coloured> to <plain>{ $plain } plain</plain>.
       *[no] Every plain square needs a coloured partner, but there are <plain>{ $plain } plain</plain> to <coloured>{ $coloured } coloured</coloured>.
    }
claim-bottleneck-empty = Mark squares that have too few neighbours to give each a partner.
claim-bottleneck-clash = { $square } and { $other } touch, so one domino could cover both. Mark only squares that do not touch.
# $needed is how many more marked squares it would take, if they added no neighbour.
claim-bottleneck-enough =
    { $needed ->
        [one] There are just enough neighbours. One more square that adds no neighbour would prove it.
       *[other] There are neighbours to spare. Look for squares that share them, or start somewhere tighter.
    }
claim-bottleneck-walled-in =
    { $marked ->
        [one] The <squares>marked square</squares> has no neighbour, so no domino can cover it.
       *[other] The <squares>{ $marked } marked squares</squares> have no neighbour, so no domino can cover them.
    }
# There are always at least 2 marked squares here.
claim-bottleneck-holds =
    { $neighbours ->
        [one] Each of the <squares>{ $marked } marked squares</squares> needs a partner of its own, but they have only <neighbours>1 neighbour</neighbours>.
       *[other] Each of the <squares>{ $marked } marked squares</squares> needs a partner of its own, but they have only <neighbours>{ $neighbours } neighbours</neighbours>.
    }
# What a screen reader says of a square.
claim-square =
    { $isColoured ->
        [yes] coloured
       *[no] plain
    }
