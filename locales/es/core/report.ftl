report-undecided = Sin decidir
report-stopped = La búsqueda se detuvo antes de dar con la respuesta.
report-count-timed-out = Se omite el recuento: se agotó el tiempo.
report-and-more = y { $count } más
report-step-noun = Paso

play-off-board = Esa casilla no está en el tablero.
hint-winnable = Aún se puede ganar.
hint-take-back =
    { $moves ->
        [one] Ya no se puede ganar. Deshaz { $moves } jugada.
       *[other] Ya no se puede ganar. Deshaz { $moves } jugadas.
    }
hint-won = La partida ya está ganada.
hint-stopped = La búsqueda se detuvo antes de encontrar una pista.

layer-what-if = ¿Y si…?
layer-try-again = Reintentar
layer-search-stopped = La búsqueda se detuvo antes de terminar.
layer-count-stopped = El recuento se detuvo antes de terminar.
