tab-bad-link = No se pudo abrir este enlace: { $cause }
tab-too-large-for-link = Este tablero es demasiado grande para un enlace.
tab-save-file = Guardar como archivo
tab-examples = Ejemplos
tab-projector = Proyector
tab-retry = Reintentar

levels-heading =
    { $solved ->
        [0] Niveles
       *[other] Niveles (resueltos: { $solved } de { $count })
    }
levels-balls =
    { $count ->
        [one] 1 bola
       *[other] { $count } bolas
    }
levels-place = Nivel { $number } de { $count }
levels-solved = resuelto
levels-button =
    { $isSolved ->
        [yes] Nivel { $number }, { $size }, resuelto
       *[no] Nivel { $number }, { $size }
    }
levels-next = Siguiente nivel
levels-go-to = Ir al nivel { $number }
levels-left =
    { $count ->
        [one] Ese era el último nivel. Aún queda uno sin resolver.
       *[other] Ese era el último nivel. Aún quedan { $count } sin resolver.
    }
levels-all-solved = Has resuelto los { $count } niveles.
levels-make-more = Con «Nuevo puzle», más abajo, puedes crear todos los que quieras.

recent-heading = Recientes
recent-empty = Los tableros que crees, abras o juegues se guardan aquí, en este navegador.
recent-more = Ver tableros anteriores
recent-level = Nivel { $number }
recent-daily = Puzle del { $date }
recent-solved = { $board }, resuelto
recent-moves =
    { $moves ->
        [one] { $board }, 1 jugada
       *[other] { $board }, { $moves } jugadas
    }
recent-steps =
    { $steps ->
        [one] { $board }, 1 paso
       *[other] { $board }, { $steps } pasos
    }
recent-remove = Quitar el tablero { $name }
recent-removed = Se quitó el tablero.
recent-not-removed = No se pudo quitar. { $cause }
recent-put-back = Recuperar
recent-just-now = ahora mismo
recent-minutes-ago = hace { $minutes } min
recent-hours-ago = hace { $hours } h
recent-days-ago =
    { $days ->
        [one] ayer
       *[other] hace { $days } días
    }

lesson-title = Lección de { $puzzle }
lesson-to-solver = Prueba tus propios tableros en el solucionador de { $puzzle }.
lesson-reset = Reiniciar la lección
lesson-was-reset = La lección volvió a su inicio.
lesson-source = El HTML de esta lección, para usarlo en tu sitio
lesson-source-name = HTML de esta lección
lesson-other-copy = Ver tu otra copia
