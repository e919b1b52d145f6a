verify-flaw = la evidencia no es válida: { $flaw }

verify-fling-not-won = las jugadas no dejan exactamente una bola
verify-fling-count-denies = un recuento niega la solución
verify-fling-count-claims = un recuento afirma que hay solución
verify-fling-has-balls = el tablero tiene bolas
verify-fling-not-stuck = el tablero no está atascado
verify-fling-best-line-wins = la mejor secuencia no deja varias bolas
verify-fling-one-group = hay menos de dos grupos
verify-fling-empty-group = un grupo está vacío
verify-fling-group-lacks-ball = un grupo nombra una casilla en la que no tiene bola
verify-fling-ungrouped-ball = una bola no está en ningún grupo
verify-fling-groups-meet = dos grupos podrían encontrarse
verify-fling-area-gap = la zona tiene un hueco en una línea
verify-fling-square-off-board = una casilla está fuera del tablero
verify-named-twice = una casilla se nombra dos veces
verify-off-board = está fuera del tablero
verify-fling-no-ball = no hay ninguna bola en { $square }
verify-fling-touching = la bola de { $square } toca a la de { $next }, sin espacio por donde rodar
verify-fling-hits-nothing =
    lanzada { $direction ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
       *[right] a la derecha
    }, la bola de { $square } no choca con nada
verify-fling-move = jugada { $number }: { $flaw }
verify-corner-clears = la esquina se puede despejar
verify-corner-last-ball = la última bola podría quedar en la esquina
verify-corner-case-missing = las bolas de la esquina pueden quedar de una forma que no figura entre sus casos
verify-weights-miscounted = la zona no tiene un peso por casilla
verify-weights-ball-outside = una bola está fuera de la zona
verify-weights-fling-lightens = un lanzamiento puede reducir el peso de la posición
verify-weights-too-light = una sola bola podría pesar lo mismo
verify-lemmas-at = en el carácter { $character } de sus indicaciones, { $flaw }
verify-lemmas-bad-cue = falta una indicación, o no nombra ningún lema aplicable ahí
verify-lemmas-not-split = las bolas que da por separadas podrían encontrarse
verify-lemmas-area-not-larger = la zona de un lema no es mayor que la anterior
verify-lemmas-too-many-cases = las bolas de fuera de la zona de un lema pueden quedar de demasiadas formas
verify-proof-position = posición { $number } de la demostración: { $flaw }
verify-proof-unlisted =
    lanzar [{ $row }, { $column }] { $direction ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
       *[right] a la derecha
    } lleva a una posición que no está en la lista
verify-proof-other-board = la demostración no empieza con este tablero
verify-proof-is-won = queda una sola bola, y eso es ganar
verify-proof-has-balls = tiene bolas
verify-proof-not-stuck = se puede lanzar una bola
verify-proof-stranded-missing = la bola aislada no está ahí
verify-proof-not-stranded = la bola que da por aislada podría ser golpeada

verify-domino-count = el recuento no concuerda con el veredicto
verify-domino-bare = una casilla queda sin cubrir
verify-domino-size = el recubrimiento no tiene el tamaño del tablero
verify-domino-other-board = el recubrimiento es de otro tablero
verify-domino-half = a una ficha le falta su otra mitad
verify-domino-miscounted = el número de fichas es incorrecto
verify-domino-colours-miscounted = los colores están mal contados
verify-domino-colours-equal = que los colores empaten no demuestra nada
verify-domino-enough-neighbours = el cuello de botella tiene vecinas suficientes
verify-domino-absent-square = el cuello de botella nombra una casilla que no existe
verify-domino-mixed-colours = el cuello de botella mezcla colores
verify-domino-neighbour-missing = falta una vecina
verify-domino-neighbour-apart = una vecina no toca ninguna de las casillas
verify-domino-more-fit = cabrían más fichas
verify-at-square = { $flaw }, en { $square }

verify-maze-counts-loops = un laberinto sin ciclos no puede contar ninguno
verify-maze-passages = el número de pasajes es incorrecto
verify-maze-regions = el número de regiones es incorrecto
verify-maze-loops = el número de ciclos es incorrecto
verify-maze-loop-too-short = un ciclo necesita al menos 4 celdas
verify-maze-off-board = la celda { $number } del ciclo está fuera del tablero
verify-maze-solid = la baldosa de la { $square } es maciza
verify-maze-jumps = el ciclo salta de la { $from } a la { $to }
verify-maze-through-wall = el ciclo atraviesa una pared al ir de la { $from } a la { $to }
verify-maze-visits-twice = el ciclo pasa dos veces por la { $square }
