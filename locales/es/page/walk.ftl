walk-your-turn = Te toca
walk-which = ¿Por dónde?
walk-make = Ir por ahí
walk-none = Sin salida
walk-none-left = No quedan pasos.
walk-none-at-all = En este laberinto no se puede dar ningún paso.
walk-from-start = Empieza desde el inicio, sin contar tu rastro.
walk-take-back =
    { $count ->
        [one] Deshacer 1 paso
       *[other] Deshacer { $count } pasos
    }
walk-won-in =
    { $count ->
        [one] En 1 paso.
       *[other] En { $count } pasos.
    }
