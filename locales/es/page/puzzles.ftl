puzzle-fling-title = Fling
puzzle-fling-question = ¿Puedes dejar una sola bola?
puzzle-fling-rule = Lanza una bola contra otra, con espacio de por medio. La tuya se detiene, y la otra sale del tablero.
puzzle-fling-rules = Lanza una bola por su fila o columna contra otra, con al menos una casilla vacía entre ambas. Se detiene justo antes, el impulso se transmite por la línea y la última bola sale del tablero. Sigue hasta que quede una sola.
puzzle-fling-goal = Saca bolas hasta que quede una.
puzzle-fling-editing-keys = Las flechas mueven el cursor. Espacio pone o quita una bola.
puzzle-fling-playing-keys = Las flechas mueven el cursor. Espacio toma una bola, y luego una flecha la lanza.
puzzle-fling-playing = Arrastra una bola hacia otra, o toca una y luego la otra.
puzzle-fling-claim = Es imposible
puzzle-fling-algorithm-backtrack = Vuelta atrás
puzzle-fling-editing =
    { $touch ->
        [yes] Toca una casilla para poner o quitar una bola.
       *[no] Haz clic en una casilla para poner o quitar una bola.
    }
puzzle-domino-title = Dominó
puzzle-domino-question = ¿Se puede cubrir el tablero con dominós?
puzzle-domino-rule = Cada ficha cubre dos casillas contiguas, sin solaparse con otra.
puzzle-domino-rules = Cubre todas las casillas con fichas de dominó. Cada ficha cubre dos casillas que comparten un lado. Ninguna puede solaparse con otra ni salirse del tablero.
puzzle-domino-goal = Cubre todas las casillas con fichas.
puzzle-domino-editing-keys = Las flechas mueven el cursor. Espacio elimina una casilla o la repone.
puzzle-domino-playing-keys = Las flechas mueven el cursor. Espacio y luego una flecha colocan una ficha. Espacio sobre una ficha la levanta.
puzzle-domino-playing = Arrastra para colocar una ficha. Tócala para levantarla.
puzzle-domino-claim = Es imposible
puzzle-domino-algorithm-colouring = Coloración
puzzle-domino-algorithm-augment = Caminos de aumento
puzzle-domino-editing =
    { $touch ->
        [yes] Toca una casilla para eliminarla o reponerla.
       *[no] Haz clic en una casilla para eliminarla o reponerla.
    }
puzzle-maze-title = Laberinto
puzzle-maze-question = ¿Tiene un ciclo este laberinto?
puzzle-maze-rule = Un ciclo es un recorrido que vuelve a su inicio sin repetir ningún pasaje.
puzzle-maze-rules = Encuentra un ciclo: un recorrido de celda en celda que vuelve adonde empezó, sin cruzar paredes ni repetir ningún pasaje. El exterior no es una celda.
puzzle-maze-goal = Camina hasta dar con tu propio rastro.
puzzle-maze-editing-keys = Las flechas mueven el cursor. Mayús con una flecha pone o quita la pared de ese lado. Espacio cambia las paredes de la derecha y de abajo, o una baldosa.
puzzle-maze-playing-keys = Las flechas mueven el cursor. Espacio empieza un recorrido, y luego caminas con las flechas.
puzzle-maze-playing = Arrastra para caminar. Toca el rastro para volver.
puzzle-maze-claim = No hay ciclos
puzzle-maze-algorithm-dfs = Búsqueda en profundidad
puzzle-maze-algorithm-union-find = Conjuntos disjuntos
puzzle-maze-editing-tiles =
    { $touch ->
        [yes] Toca una baldosa para cambiarla. Para varias, mantén y arrastra.
       *[no] Haz clic o arrastra para rellenar o abrir baldosas.
    }
puzzle-maze-editing-walls =
    { $touch ->
        [yes] Toca para poner o borrar una pared. Para varias, mantén y arrastra.
       *[no] Haz clic o arrastra para poner o borrar paredes.
    }
puzzle-maze-use-walls = Usar paredes finas
puzzle-maze-use-tiles = Usar baldosas
puzzle-domino-lift =
    { $count ->
        [one] Levantar 1 ficha
       *[other] Levantar { $count } fichas
    }
puzzle-fling-claim-right = Este tablero no se puede ganar. La razón está debajo.
puzzle-domino-claim-right = Este tablero no se puede cubrir. La razón está debajo.
puzzle-maze-claim-right = Este laberinto no tiene ciclos. La razón está debajo.
