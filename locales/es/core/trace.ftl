trace-unknown-algorithm =
    este puzle no tiene el algoritmo «{ $asked }»: elige { $count ->
        [1] { $last }
       *[other] { $others } o { $last }
    }.
trace-unknown-moment = un paso es un entero desde 0, key o end
trace-elided = +{ $count }
trace-more-below = { $hidden } más debajo
trace-more = { $hidden } más
trace-column-step = Paso
trace-column-line = Línea
trace-column-says = Qué ocurre
trace-end-not-reached = La ejecución no ha terminado tras { $limit } pasos, el límite para este tablero. Pide un paso por su número, o usa un tablero más pequeño.
trace-table-cut = La ejecución continúa desde el paso { $step }.
trace-then = { $first } → { $next }
trace-last-few = … { $names }
trace-step-noun = Paso

trace-backtrack-title = Vuelta atrás
trace-backtrack-code-start = resolver(el tablero)
trace-backtrack-code-no = responder «no»
trace-backtrack-code-solve = resolver(posición):
trace-backtrack-code-won = si queda una bola: responder «sí»
trace-backtrack-code-known = si posición consta como perdida: volver
trace-backtrack-code-each = para cada lanzamiento válido:
trace-backtrack-code-make = hacerlo y resolver(la nueva posición)
trace-backtrack-code-undo = deshacerlo
trace-backtrack-code-remember = recordar que posición está perdida
trace-backtrack-note-dead-end = sin salida
trace-backtrack-note-lost = perdida
trace-backtrack-note-repeat = ya vista
trace-backtrack-start =
    El tablero tiene { $balls ->
        [one] 1 bola
       *[other] { $balls } bolas
    } y { $flings ->
        [one] 1 lanzamiento válido
       *[other] { $flings } lanzamientos válidos
    }.
trace-backtrack-fling =
    Lanza <fling>{ $fling }</fling>: { $balls ->
        [one] queda 1 bola
       *[other] quedan { $balls } bolas
    }.
trace-backtrack-dead-end =
    Con { $balls ->
        [one] 1 bola
       *[other] { $balls } bolas
    } y ningún lanzamiento válido, esta posición es un callejón sin salida.
trace-backtrack-lost =
    { $flings ->
        [1] El único lanzamiento desde aquí falló
        [2] Los dos lanzamientos desde aquí fallaron
       *[other] Los { $flings } lanzamientos desde aquí fallaron
    }, así que recuerda esta posición como perdida.
trace-backtrack-met-before = En el paso { $step } se vio que esta posición está perdida, así que no se vuelve a explorar.
trace-backtrack-undo =
    Deshaz <fling>{ $fling }</fling>; aquí { $left ->
        [0] no queda ningún lanzamiento
        [one] queda 1 lanzamiento
       *[other] quedan { $left } lanzamientos
    } por probar.
trace-backtrack-won =
    Queda una bola, así que el tablero se gana en { $flings ->
        [one] 1 lanzamiento
       *[other] { $flings } lanzamientos
    }.
trace-backtrack-failed =
    La búsqueda examinó { $positions ->
        [one] 1 posición
       *[other] { $positions } posiciones
    } y no le queda nada por probar, así que el tablero no se puede ganar.
trace-backtrack-column = Lanzamientos hechos
trace-backtrack-note-won = ganada
trace-backtrack-earlier =
    { $top ->
        [one] 1 posición anterior
       *[other] { $top } posiciones anteriores
    }
trace-backtrack-tree = Árbol de búsqueda
trace-backtrack-note-tried = probadas: { $positions }
trace-backtrack-root = inicio
trace-backtrack-square =
    { $direction ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
       *[right] a la derecha
    } { $failed ->
        [yes] falló
       *[no] está sin probar
    }

trace-cell = f{ $row }c{ $column }
trace-dfs-title = Búsqueda en profundidad
trace-dfs-code-each = para cada celda:
trace-dfs-code-start = si no está visitada: visitar(celda, nada)
trace-dfs-code-no-loop = responder «sin ciclos»
trace-dfs-code-visit = visitar(celda, padre):
trace-dfs-code-mark = marcar celda como visitada
trace-dfs-code-passages = para cada pasaje a una celda vecina:
trace-dfs-code-skip = si vecina es padre: saltarla
trace-dfs-code-loop = si no, si está visitada: responder «ciclo»
trace-dfs-code-descend = si no: visitar(vecina, celda)
trace-dfs-code-back = volver a padre
trace-dfs-start = Aún no se ha visitado ninguna celda, y la pila está vacía.
trace-dfs-first = Empieza en { $cell }, la celda de la fila { $row } y la columna { $column }.
trace-dfs-restart = Ningún pasaje llevó a { $cell }, así que empieza de nuevo desde ahí.
trace-dfs-visit =
    { $direction ->
        [up] Sube
        [down] Baja
        [left] Ve a la izquierda,
       *[right] Ve a la derecha,
    } a { $cell }, que es nueva, y ponla en la pila.
trace-dfs-skip = Salta { $parent }: ya está visitada, pero solo porque por ella se llegó a { $cell }.
trace-dfs-back = No queda nada por probar en { $cell }, así que vuelve a { $parent }.
trace-dfs-region-done = No queda nada por probar en { $cell }, así que su región está terminada.
trace-dfs-loop = Desde { $from }, un pasaje lleva a { $at }, que ya está visitada y no es el padre: eso cierra <loop>un ciclo de { $cells } celdas</loop>.
trace-dfs-done =
    La búsqueda visitó { $cells ->
        [one] 1 celda
       *[other] { $cells } celdas
    } en { $regions ->
        [one] 1 región
       *[other] { $regions } regiones
    } sin encontrarse nunca con su propio rastro, así que no hay ciclos.
trace-dfs-stack = Pila
trace-dfs-note-parent = padre
trace-dfs-square-unseen = sin visitar; { $plain }
trace-dfs-square-finished = visita { $order }, terminada; { $plain }
trace-dfs-square-on-loop = visita { $order }, en el ciclo; { $plain }
trace-dfs-square-on-stack = visita { $order }, en la pila; { $plain }

trace-sets-title = Conjuntos disjuntos
trace-sets-code-start = hacer de cada celda un árbol aparte
trace-sets-code-each = para cada pasaje entre celdas a y b:
trace-sets-code-find = subir desde a y desde b hasta sus raíces
trace-sets-code-loop = si las raíces coinciden: responder «ciclo»
trace-sets-code-join = colgar el árbol menor del otro
trace-sets-code-no-loop = responder «sin ciclos»
trace-sets-start =
    Con todos los pasajes cerrados, cada celda está sola: hay { $regions ->
        [one] 1 región
       *[other] { $regions } regiones
    }.
trace-sets-own-roots = Un pasaje conecta { $one } y { $other }, y cada una es su propia raíz.
trace-sets-find = Un pasaje conecta { $one } y { $other }, y sus raíces son { $first } y { $second }.
trace-sets-join =
    Las raíces son distintas, así que cuelga { $child } de { $root }: { $regions ->
        [one] queda 1 región
       *[other] quedan { $regions } regiones
    }.
trace-sets-loop = Tanto { $one } como { $other } tienen la raíz { $root }, así que ya estaban unidas y este pasaje cierra un ciclo.
trace-sets-done =
    Cada pasaje unió dos regiones distintas, así que el laberinto tiene { $regions ->
        [one] 1 región
       *[other] { $regions } regiones
    } y ningún ciclo.
trace-sets-column = Regiones
trace-count = { $count }
trace-sets-more-trees =
    { $trees ->
        [one] 1 árbol más
       *[other] { $trees } árboles más
    }
trace-sets-forest = Bosque
trace-sets-square-child = padre { $parent }, raíz { $root }; { $plain }
trace-sets-square-root =
    { $cells ->
        [1] sola
       *[other] raíz de { $cells } celdas
    }; { $plain }

trace-colouring-title = Coloración
trace-colouring-code-start = tomar las casillas que hay que cubrir
trace-colouring-code-colour = colorearlas como en el ajedrez
trace-colouring-code-while = mientras queden de ambos colores:
trace-colouring-code-pair = emparejar una oscura con una clara
trace-colouring-code-surplus = si sobra alguna: responder «imposible»
trace-colouring-code-balanced = si no: los colores no deciden
trace-colouring-start =
    El tablero tiene { $squares ->
        [one] 1 casilla
       *[other] { $squares } casillas
    }, y una ficha cubre dos que comparten un lado.
trace-colouring-colour = Coloréalo como un tablero de ajedrez, { $dark } de color oscuro y { $light } de color claro: esté donde esté, una ficha cubre una de cada.
trace-colouring-pair =
    { $colour ->
        [dark] Empareja la oscura { $one } con la clara { $other }
       *[light] Empareja la clara { $one } con la oscura { $other }
    }{ $touch ->
        [yes] .
       *[no] : no se tocan, pero aquí solo importan las cantidades.
    }
trace-colouring-surplus =
    { $count ->
        [one] Sobra <surplus>1 casilla { $colour ->
            [dark] oscura
           *[light] clara
        }</surplus>
       *[other] Sobran <surplus>{ $count } casillas { $colour ->
            [dark] oscuras
           *[light] claras
        }</surplus>
    }, y ninguna ficha cubre dos del mismo color, así que no hay recubrimiento.
trace-colouring-balanced = No sobra ninguna casilla, así que los colores no impiden un recubrimiento, aunque tampoco lo garantizan.
trace-colour =
    { $colour ->
        [dark] oscura
       *[light] clara
    }
trace-colouring-all = todas
trace-colouring-pairs =
    { $pairs ->
        [one] 1 pareja formada
       *[other] { $pairs } parejas formadas
    }
trace-colouring-tally = Casillas sin pareja
trace-colouring-column = Sin pareja
trace-colouring-state = oscuras: { $dark }, claras: { $light }
trace-square-removed = eliminada
trace-square-present = presente
trace-colouring-square-single = { trace-colour }, sin pareja
trace-colouring-square-paired = { trace-colour }, emparejada con { $partner }

trace-augment-title = Caminos de aumento
trace-augment-code-link = conectar casillas que comparten lado
trace-augment-code-fill = colocar fichas donde quepan
trace-augment-code-each = para cada casilla libre: encolarla, y
trace-augment-code-while = mientras la cola no esté vacía:
trace-augment-code-found = si una vecina está libre: hay camino
trace-augment-code-queue = si no: encolar las parejas de sus vecinas
trace-augment-code-follow = si hay camino, recorrerlo:
trace-augment-code-lift = levantar la ficha siguiente, si la hay
trace-augment-code-lay = colocar una ficha en las dos libres
trace-augment-code-bottleneck = si no: lo explorado es un cuello de botella
trace-augment-code-answer = responder «cubierto» si no hay libres
trace-augment-start =
    El tablero tiene { $squares ->
        [one] 1 casilla libre
       *[other] { $squares } casillas libres
    }.
trace-augment-graph = Conecta las casillas que comparten un lado: una ficha es una arista, y dos fichas no pueden compartir casilla.
trace-augment-fill = Coloca una ficha en { $squares }.
trace-augment-search = Tal como están las fichas, no cabe ninguna en { $start }, así que busca desde ahí otra casilla libre.
trace-augment-nothing-new = Saca { $at } de la cola: no lleva a nada nuevo.
trace-augment-reach =
    Saca { $at } de la cola y añade el otro extremo de { $added ->
        [one] la ficha vecina
       *[other] cada ficha vecina
    }: { $ends }.
trace-augment-path =
    Junto a { $before } está la casilla libre { $end }, al final de <path>un camino que atraviesa { $dominoes ->
        [one] 1 ficha
       *[other] { $dominoes } fichas
    }</path>.
trace-augment-lift = Levanta la ficha de { $squares }.
trace-augment-slide = Colócala en { $squares }, con lo que el hueco pasa a { $gap }.
trace-augment-gain = Ahora { $squares } están libres, así que cabe una ficha más.
trace-augment-path-title = Camino
trace-augment-reached-title = Casillas alcanzadas
trace-augment-neighbours-title = Sus vecinas
trace-augment-queue-title = Cola
trace-augment-column = Fichas
trace-augment-walled-in = La cola está vacía: { $square } no tiene vecinas, así que queda libre.
trace-augment-bottleneck =
    La cola está vacía: la búsqueda alcanzó <squares>{ $squares } casillas { $colour ->
        [dark] oscuras
       *[light] claras
    }</squares> con solo <neighbours>{ $neighbours ->
        [one] 1 vecina
       *[other] { $neighbours } vecinas
    }</neighbours> en total, así que una tiene que quedar libre.
trace-augment-tiled =
    No queda ninguna casilla libre, así que el tablero está cubierto, con { $dominoes ->
        [one] 1 ficha
       *[other] { $dominoes } fichas
    }.
trace-augment-untileable =
    { $dominoes ->
        [one] Cabe 1 ficha
       *[other] Caben { $dominoes } fichas
    } y ninguna más, así que { $bare ->
        [one] queda 1 casilla libre
       *[other] quedan { $bare } casillas libres
    } y no hay recubrimiento.
trace-augment-square-covered = { trace-colour }, ficha con { $other }
trace-augment-square-bare = { trace-colour }, libre
trace-augment-square-on-path = { $cover }, en el camino
trace-augment-square-queued = { $cover }, en la cola
trace-augment-square-searched = { $cover }, explorada
