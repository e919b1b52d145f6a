route-question = ¿Puedes ir de S a G?
route-rule = Camina del inicio a la meta sin cruzar paredes.
route-rules = Encuentra una ruta del inicio, S, a la meta, G, que no cruce ninguna pared.
route-goal = Camina de S a G.
route-keys = Usa las flechas para caminar.
route-claim = No hay ruta
route-claim-right = Ninguna ruta lleva del inicio a la meta. La razón está debajo.
route-other-game =
    { $goal ->
        [loop] Mejor buscar un ciclo
       *[route] Mejor ir de S a G
    }

route-field-game = Juego
route-game-loop = Buscar un ciclo
route-game-route = Hasta la meta
route-field-rows = Filas
route-field-columns = Columnas
route-size-by-grade = Según dificultad

route-sheet-title = Encuentra la ruta
route-sheet-task = Dibújala de un solo trazo.
route-sheet-example = Un laberinto y su ruta
route-sheet-no-ends = no tiene inicio y meta, ni exactamente dos entradas.
route-sheet-no-way = No hay ruta: la pared marcada separa S de G.
route-sheet-key =
    { $steps ->
        [one] La ruta tiene { $steps } paso.
       *[other] La ruta tiene { $steps } pasos.
    }

route-traced-help = Arrastra por los pasillos. Arrastra hacia atrás para borrar.
route-traced-keys = Usa las flechas para avanzar por los pasillos.
route-traced-won = Llegaste a la meta.
route-traced-loop-won = Cerraste un ciclo.
route-traced-wall = <wall>Esta pared</wall> separa el inicio de la meta.
