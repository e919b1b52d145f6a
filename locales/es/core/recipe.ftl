recipe-timed-out = Se agotó el tiempo antes de encontrar un puzle.
recipe-fling-balls = Un puzle nuevo tiene de { $fewest } a { $most } bolas.
recipe-fling-too-few = Un puzle imposible o con dificultad asignada necesita al menos { $fewest } bolas: con menos, la respuesta salta a la vista.
recipe-domino-side = Un tablero nuevo necesita un lado de 4 a 64 casillas.
recipe-domino-reason = Solo un tablero imposible tiene una razón: omítela, o pon "tileable" en false.
recipe-domino-graded-side =
    Para tener dificultad { $grade ->
        [easy] baja
        [medium] media
       *[hard] alta
    }, { $shape ->
        [square] un cuadrado nuevo
        [aztec] un diamante nuevo
        [rooms] un nuevo par de salas
       *[blob] una isla nueva
    } necesita un lado de { $shortest } a { $longest } casillas.
recipe-maze-size = No se puede crear un laberinto así: { $reason }
recipe-maze-loops =
    { $most ->
        [0] No se puede crear un laberinto así: en uno de { $rows } por { $cols } celdas no cabe ningún ciclo.
        [one] No se puede crear un laberinto así: en uno de { $rows } por { $cols } celdas cabe { $most } ciclo.
       *[other] No se puede crear un laberinto así: en uno de { $rows } por { $cols } celdas caben { $most } ciclos.
    }
recipe-maze-graded-side = No se puede crear un laberinto así: uno con dificultad asignada tiene al menos { $shortest } celdas por lado.
recipe-maze-graded-loops =
    { $most ->
        [one] No se puede crear un laberinto así: en uno de { $rows } por { $cols } celdas con dificultad asignada cabe { $most } ciclo.
       *[other] No se puede crear un laberinto así: en uno de { $rows } por { $cols } celdas con dificultad asignada caben { $most } ciclos.
    }
recipe-maze-failed-check = No se puede crear un laberinto así: el resultado no pasó la comprobación.
