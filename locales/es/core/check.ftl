check-time-ran-out = se agotó el tiempo
check-accepted = Aceptada: { $shown }.
check-rejected = Rechazada: { $flaw }.
check-undecided = Sin comprobar: { $why }.
check-too-long = la respuesta es demasiado larga: el límite es de { $limit } MB.
check-goes-on =
    la respuesta dice { $said } y continúa, pero solo { $meant } va seguido de { $field ->
        [moves] jugadas
        [tiling] un recubrimiento
       *[cycle] un ciclo
    }
check-wrong-verdict = la respuesta es { $truth }, no { $said }
check-right-verdict = { $said } es correcto. Venía sin demostración, así que se generó una y se comprobó
check-other-size = el informe es para { $rows } por { $columns } casillas, y el tablero tiene { $boardRows } por { $boardColumns }
check-no-status = el informe no tiene `status` ni `{ $field }`
check-unknown-status = el estado del informe no es { $yes } ni { $no }
check-status-disagrees = la respuesta y el estado del informe se contradicen
check-ill-formed = el informe está mal formado: { $cause }
check-not-json = esto no es JSON: { $cause }.

check-as-row-column = { $ruling } (leyendo los números como fila y columna desde { $first })
check-as-column-row = { $ruling } (leyendo los números como columna y fila desde { $first })
check-as-x-y = { $ruling } (leyendo los números como x e y desde 1, abajo a la izquierda)
check-lone-number = una casilla lleva dos números, y este está solo.
check-no-pair = hace falta una casilla y, después, una dirección u otra casilla
check-write-like-this = { $fault } Escríbelo así: { $example }
check-no-such-number = ninguna casilla tiene este número.
check-unknown-word = «{ $word }» no es una casilla ni una dirección.

check-fling-example = c4 right, e4 up
check-fling-fewest-differs =
    la mejor secuencia deja { $left ->
        [one] 1 bola
       *[other] { $left } bolas
    }, y `fewestBalls` es { $fewest }
check-fling-proof-holds =
    la demostración, de { $positions ->
        [one] 1 posición
       *[other] { $positions } posiciones
    }, muestra que el tablero no se puede ganar
check-fling-reason-holds = la razón muestra que el tablero no se puede ganar
check-fling-not-in-line = sus dos casillas no están en la misma fila ni en la misma columna
check-fling-proof-timed-out = el solucionador dice No, pero no hay demostración que comprobar, porque se agotó el tiempo
check-fling-proof-too-large = el solucionador dice No, pero no hay demostración que comprobar, porque ocuparía más de { $megabytes } MB de memoria
check-fling-move = jugada { $number }, en la línea { $line }: { $flaw }
check-fling-not-won = las jugadas son válidas, pero dejan { $left } bolas
check-fling-won =
    { $flings ->
        [one] 1 lanzamiento deja una sola bola
       *[other] { $flings } lanzamientos dejan una sola bola
    }

check-domino-apart = { $one } y { $other } no son contiguas
check-domino-removed = { $square } está eliminada, así que ninguna ficha puede cubrirla
check-domino-covered-twice = { $square } se cubre dos veces
check-domino-bare = { $square } queda sin cubrir
check-domino-covers =
    { $dominoes ->
        [one] 1 ficha cubre exactamente el tablero
       *[other] { $dominoes } fichas cubren exactamente el tablero
    }
check-domino-example = (1, 1) (2, 1) para cada ficha, o un dibujo con >< para las horizontales y v sobre ^ para las verticales
check-domino-number = ficha { $number }, en la línea { $line }: { $flaw }
check-domino-reason-holds = la razón muestra que no hay recubrimiento, y no cabrían más fichas
check-domino-row-width = la fila { $row } del recubrimiento mide { $width } de ancho, y el tablero, { $columns }
check-domino-height = el recubrimiento mide { $height } de alto, y el tablero, { $rows }
check-domino-half = a la ficha de { $square } le falta su otra mitad
check-domino-lone-label = ninguna casilla vecina de { $square } tiene su etiqueta
check-domino-shared-label = más de una casilla vecina de { $square } tiene su etiqueta

check-maze-example = (1, 1) (1, 2) (2, 2) (2, 1), o bien (1, 1) RDLU
check-maze-counts-hold = los pasajes y las regiones están bien contados, y no dejan lugar a un ciclo
check-maze-no-start = los pasos necesitan una celda de partida
check-on-line = en la línea { $line }, { $flaw }
check-maze-loop-holds = se puede recorrer este ciclo de { $cells } celdas
check-maze-in-route = en `route`, { $flaw }
check-maze-other-route = el campo `route` del informe no es una ruta más corta entre los extremos del laberinto, ni la pared que los separa

check-on-board = tablero { $number }: { $ruling }
check-all-right = cada uno de los { $boards } tableros tiene una respuesta correcta
check-no-evidence =
    { $said } viene sin { $field ->
        [moves] sus jugadas
        [tiling] un recubrimiento
       *[cycle] un ciclo
    }, y se pidió evidencia
check-no-proof = { $said } viene sin un informe que lo demuestre, y se pidió evidencia
check-no-verdict = hay { $boards } tableros, así que cada respuesta debe empezar por { $yes } o { $no }.
check-answer-count =
    { $answers ->
        [0] no hay ninguna respuesta
        [one] hay 1 respuesta
       *[other] hay { $answers } respuestas
    } para { $boards ->
        [one] 1 tablero
       *[other] { $boards } tableros
    }
check-needs-status = el informe no tiene `status`, así que no se puede comprobar su `{ $other }`
check-uncounted = la evidencia es válida, pero hay demasiadas soluciones para volver a contarlas
check-wrong-count = el campo `{ $field }` del informe debería ser { $count }
check-field-of-other-verdict = un informe cuyo estado es { $status } no puede tener `{ $field }`
check-count-holds = { $shown }. El recuento del solucionador coincide
check-leading-count =
    la lista tiene { $items ->
        [one] 1 elemento
       *[other] { $items } elementos
    }, pero empieza con el recuento { $count }
check-fling-fewest-holds = { $shown }. El solucionador confirma que ninguna secuencia deja menos de { $left } bolas
check-fling-fewer-possible = una secuencia deja { $left } bolas, y `fewestBalls` es { $claimed }
check-fling-fewest-open = el tablero está perdido, pero la búsqueda no pudo confirmar `fewestBalls`
check-domino-taken-as-list = { $flaw }. Se leyó como una lista de casillas; si es un dibujo, etiqueta sus fichas con letras
