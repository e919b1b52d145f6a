fling-move =
    { $square } { $way ->
        [up] arriba
        [down] abajo
        [left] izquierda
       *[right] derecha
    }
fling-move-noun = Jugada

fling-solvable = Tiene solución
fling-unsolvable = Sin solución
fling-figure-positions = Posiciones exploradas
fling-figure-groups = Grupos
fling-one-ball = Solo hay una bola, así que el tablero ya está resuelto.
fling-solution =
    { $flings ->
        [one] <moves>{ $flings } lanzamiento</moves> deja una sola bola.
       *[other] <moves>{ $flings } lanzamientos</moves> dejan una sola bola.
    }
fling-solution-from-here =
    { $flings ->
        [one] Desde aquí, <moves>{ $flings } lanzamiento más</moves> deja una sola bola.
       *[other] Desde aquí, <moves>{ $flings } lanzamientos más</moves> dejan una sola bola.
    }
fling-no-balls = No hay bolas, y un tablero resuelto tiene una.
fling-no-move = No se puede lanzar ninguna bola: ninguna tiene otra enfrente con espacio de por medio.
fling-split = { $groups } nunca podrán chocar entre sí, así que siempre quedará más de una bola.
fling-split-ball =
    { $first ->
        [yes] La bola de { $square }
       *[no] la bola de { $square }
    }
fling-split-group =
    { $first ->
        [yes] El grupo de { $balls } en { $square }
       *[no] el grupo de { $balls } en { $square }
    }
fling-split-others =
    { $groups ->
        [one] { $groups } grupo más
       *[other] { $groups } grupos más
    }
fling-dead-end =
    { $exact ->
        [yes] Juegues como juegues, te quedas sin jugadas, e incluso <best>el mejor intento</best> deja { $left } bolas.
       *[no] Juegues como juegues, te quedas sin jugadas, y <best>el mejor intento encontrado</best> deja { $left } bolas.
    }
fling-stuck-corner =
    { $stuck ->
        [one] No se puede sacar la bola
       *[other] No se pueden sacar las bolas
    } de { $squares } sin dejar alguna aislada, hagan lo que hagan las demás, { $exact ->
        [yes] e incluso <best>el mejor intento</best>
       *[no] y <best>el mejor intento encontrado</best>
    } deja { $left } bolas.
fling-stopped =
    { $left ->
        [one] La búsqueda se detuvo antes de dar con la respuesta, y <best>el mejor intento encontrado</best> deja { $left } bola.
       *[other] La búsqueda se detuvo antes de dar con la respuesta, y <best>el mejor intento encontrado</best> deja { $left } bolas.
    }
fling-fewest-is-bound = La búsqueda del mínimo de bolas se interrumpió. Las { $left } que deja el mejor intento encontrado son solo una cota superior, y quizá puedan quedar menos.
fling-count-too-large = Se omite el recuento: este tablero lleva a demasiadas posiciones para registrarlas todas.
fling-proof-timed-out = Se omite la demostración: se agotó el tiempo.
fling-proof-too-large = Se omite la demostración: ocuparía más de { $megabytes } MB de memoria.

fling-no-ball-there = No hay ninguna bola en { $square }.
fling-no-gap = La bola de { $square } toca a la de { $other }, y para lanzarla hace falta espacio por donde rodar.
fling-hits-nothing = Lanzada { direction }, la bola de { $square } no chocaría con nada.
fling-turn =
    { $balls ->
        [one] Lanzaste { $square } { direction }. Queda { $balls } bola.
       *[other] Lanzaste { $square } { direction }. Quedan { $balls } bolas.
    }
fling-turn-won = Lanzaste { $square } { direction }. Queda 1 bola: ¡resuelto!
fling-turn-stuck = Lanzaste { $square } { direction }. Quedan { $balls } bolas, y no se puede lanzar ninguna.
fling-hint-look = Mira la bola de { $square }.
fling-hint-move = Lanza { $square } { direction }.
fling-hint-impossible = Este tablero no se puede ganar, juegues como juegues.

fling-layer-first-moves = Primeras jugadas
fling-layer-count = Contar soluciones
fling-what-if =
    { $squares ->
        [0] No hay ninguna casilla
        [one] Hay { $squares } casilla
       *[other] Hay { $squares } casillas
    } donde poner o quitar una bola { $solvable ->
        [yes] daría solución al tablero
       *[no] dejaría el tablero sin solución
    }.
fling-what-if-undecided =
    { $squares ->
        [one] Un punto marca { $squares } casilla aún sin decidir.
       *[other] Los puntos marcan { $squares } casillas aún sin decidir.
    }
fling-no-first-move = No se puede lanzar ninguna bola.
fling-first-moves =
    { $winners ->
        [one] Gana
       *[other] Ganan
    } { $winners } de { $moves } { $moves ->
        [one] primera jugada
       *[other] primeras jugadas
    }.
fling-first-moves-named =
    { $winners ->
        [one] Gana
       *[other] Ganan
    } { $winners } de { $moves } { $moves ->
        [one] primera jugada
       *[other] primeras jugadas
    }: { $names }.
fling-first-moves-undecided = Sin decidir: { $moves }.
fling-count =
    { $count ->
        [0] Este tablero no tiene solución.
        [one] Este tablero tiene exactamente { $count } solución.
       *[other] Este tablero tiene exactamente { $count } soluciones.
    }
fling-count-digits = El número exacto de soluciones tiene { $digits } cifras:

fling-balls = Bolas: { $squares }.
fling-line = { $moves }.
fling-line-move = { $number }. { $name }
fling-group = Grupo { $letter }: { $squares }.
fling-square-ball = bola
fling-square-empty = vacía
fling-square-in-group = bola del grupo { $letter }
fling-square-flung-next = la próxima en lanzarse, { direction }
fling-square-what-if =
    { $solvable ->
        [yes] cambiarla da solución al tablero
       *[no] cambiarla deja el tablero sin solución
    }
fling-square-rated =
    { $verdict ->
        [yes] { direction } gana
        [no] { direction } pierde
       *[unknown] { direction } está sin decidir
    }
