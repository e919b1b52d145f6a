square-chess = { $col }{ $row }
square-cartesian = ({ $col }, { $row })
square-row-column = fila { $row }, columna { $col }
direction =
    { $way ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
       *[right] a la derecha
    }

board-wrong-length = el número de casillas no coincide con el tamaño.
board-not-binary = una casilla contiene algo distinto de 0 o 1.
board-misplaced-flag = una casilla tiene una pared o una marca donde no puede haberla.
board-empty = un tablero necesita al menos una fila y una columna.
board-too-large =
    un tamaño de { $rows } { $rows ->
        [one] fila
       *[other] filas
    } por { $cols } { $cols ->
        [one] columna
       *[other] columnas
    } es demasiado grande: { $limit }.
board-limit-fling = un tablero de Fling tiene como máximo 16 de cada
board-limit-domino = un tablero de dominó tiene como máximo tantas casillas como uno de 2048 por 2048
board-limit-maze = un laberinto tiene como máximo tantas celdas como uno de 4096 por 4096
board-change-misfit = un cambio no encaja en su tablero.
board-diamond-order = el orden de un diamante va de 1 a { $most }.
link-newer = este enlace se creó con una versión más reciente de Gridproof. Recarga la página o actualiza, y vuelve a intentarlo.
link-other-puzzle = este enlace contiene un tablero de otro puzle.
link-damaged = este enlace está cortado o mal escrito. Cópialo entero y vuelve a intentarlo.
