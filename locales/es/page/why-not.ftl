why-not-panel-ask-game = ¿Qué jugada falló, y por qué?
why-not-panel-ask = ¿Por qué no?
why-not-panel-winnable = No hay ningún error: aún se puede ganar.
why-not-panel-searching = Buscando la razón
why-not-panel-caption = { $instructions } Esto es solo un ensayo.
why-not-panel-title-game = Qué salió mal
why-not-panel-close = Cerrar
why-not-panel-back = Atrás
why-not-panel-save = Guardar como figura
why-not-panel-flings = Lanzamientos para probar
why-not-panel-proof = Toda la demostración
why-not-panel-after = Tras { $flings }:
why-not-panel-then = { $first }, luego { $next }
why-not-panel-leads-to = todo lanzamiento lleva a { $boards }
why-not-panel-corner = Intenta despejar la esquina
why-not-panel-cases =
    { $hasCrosses ->
        [yes] Estas son las { $count } formas en que puede quedar la esquina. Una cruz marca una bola aislada.
       *[no] Estas son las { $count } formas en que puede quedar la esquina, y en ninguna está despejada.
    }
why-not-panel-cases-name = Los { $count } casos de la esquina
why-not-panel-proof-about = Toda la demostración, en { $count } tableros. Uno que solo esté desplazado, reflejado o girado cuenta como el mismo.
