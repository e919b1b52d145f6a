verdict-panel-judge-about = Lo que el juez en línea de este puzle espera que imprima un programa
verdict-panel-judge = juez:
verdict-panel-pending = Calculando…
verdict-panel-no-walkthrough = { $puzzle } no tiene ningún paso a paso llamado «{ $name }».
verdict-panel-searching = Buscando
verdict-panel-again = Buscar de nuevo
verdict-panel-reveal = Ver la respuesta
verdict-panel-figure = { $value }
game-panel-restarted = De vuelta en el inicio.
game-panel-hint = Pista
game-panel-where = ¿Dónde?
game-panel-which = ¿Qué jugada?
game-panel-take-back =
    { $count ->
        [one] Deshacer 1 jugada
       *[other] Deshacer { $count } jugadas
    }
game-panel-taken-back = Deshecho.
game-panel-won-in =
    { $count ->
        [one] En 1 jugada.
       *[other] En { $count } jugadas.
    }
game-panel-nothing-to-do = No hay nada que hacer en este tablero.
game-panel-no-move-left = No quedan jugadas.
game-panel-no-move-at-all = En este tablero no se puede hacer ninguna jugada.
game-panel-hinting = Buscando una pista
game-panel-make-move = Hacer esa jugada
game-panel-show-why = Ver por qué
game-panel-again = Jugar otra vez
game-panel-won = ¡Resuelto!
game-panel-won-already = Ya está resuelto
game-panel-stuck = Sin salida
game-panel-no-move = Sin jugadas
game-panel-your-move = Te toca
game-panel-back = Volver a la partida
game-panel-claim-right = ¡Tienes razón!
game-panel-answer = La respuesta
game-panel-from-start = Empieza desde el inicio, sin contar tus jugadas.
explore-panel-working = Calculando
explore-panel-loading = Cargando
explore-panel-close = Cerrar «{ $layer }»
explore-panel-pick =
    { $touch ->
        [yes] Toca el tablero para elegir.
       *[no]
            { $canLeave ->
                [yes] Haz clic en el tablero para elegir. Escape para salir.
               *[no] Haz clic en el tablero para elegir.
            }
    }
explore-panel-random = Recubrimientos al azar
