levels-domino-chapter =
    { $chapter ->
        [dead-ends] Callejones
        [rooms] Salas
        [colouring] Coloración
        [bottlenecks] Cuellos de botella
       *[mixed] Por tu cuenta
    }
levels-domino-tip =
    { $number ->
        [1] Arrastra sobre dos casillas para colocar una ficha. Tócala para levantarla.
        [2] Una casilla con una sola vecina es un callejón sin salida. Cúbrela primero.
        [3] Al llenar un callejón puede aparecer otro. Sigue la cadena.
        [4] ¿No hay callejones? Busca una casilla con dos opciones y prueba ambas mentalmente.
        [5] Empieza donde haya menos espacio, y deja lo despejado para el final.
        [6] Una sala con un número par de casillas no necesita ayuda de su pasillo.
        [7] Una sala con un número impar de casillas debe sacar una ficha por su puerta.
        [8] Cuenta primero la sala del fondo. Su puerta decide la cuenta de la siguiente.
        [9] Si hay dos puertas, cuenta las casillas oscuras y claras de la sala para ver cuál necesita.
        [10] Resuelve primero las puertas. Después, cada sala es un pequeño puzle aparte.
        [11] Desde aquí, algunos tableros no se pueden cubrir. Elige «Es imposible» y demuestra por qué.
        [12] No basta con un número par de casillas. ¿Qué cubre cada ficha?
        [13] Mira los colores de los huecos antes de colocar una ficha.
        [14] El clásico: un tablero de ajedrez sin dos esquinas opuestas.
        [15] En un tablero irregular, cancela oscuras con claras fila por fila.
        [16] No basta con que los colores empaten. ¿Hay dos casillas que necesiten la misma vecina?
        [17] Marca una casilla con poco espacio, y luego otras que compartan sus vecinas.
        [18] Un lugar estrecho puede tener las vecinas justas. Entonces sus fichas van primero.
        [19] Las casillas que sobran en una sala necesitan pareja fuera. ¿Su puerta es del color adecuado?
        [20] Para marcar una sala, toma todas sus casillas del color más abundante.
        [21] Cuenta los colores, busca lugares estrechos y solo entonces coloca fichas.
        [22] Cuenta cada sala por separado, y luego súmalas.
        [23] Nunca coloques una ficha que aísle un número impar de casillas.
        [24] Si te atascas siempre en el mismo lugar, puede que la razón esté ahí.
       *[25] El último. Si no hay recubrimiento, siempre hay un cuello de botella que encontrar.
    }
levels-maze-chapter =
    { $chapter ->
        [routes] Hasta la meta
        [wrong-turns] Desvíos
        [many-ways] Varias rutas
        [loops] Ciclos
       *[long-loops] Ciclos largos
    }
levels-maze-tip =
    { $number ->
        [1] Arrastra por los pasillos desde el inicio hasta la meta.
        [2] En un callejón sin salida, toca tu rastro para volver a un cruce.
        [3] En un cruce, mira adónde va cada rama antes de tomarla.
        [4] El camino correcto puede empezar alejándose de la meta.
        [5] Prueba a mirar desde la meta hacia el inicio.
        [6] Mantén una mano en la pared. En un laberinto sin ciclos, así siempre llegas.
        [7] Descarta cada callejón sin salida entero, hasta su cruce.
        [8] Una pared larga puede cercar toda una zona. Si no contiene el inicio ni la meta, no entres.
        [9] Sin ciclos hay exactamente una ruta, así que no hace falta probar dos veces ninguna rama.
        [10] Busca desde los dos extremos, hasta que los caminos se junten.
        [11] Este laberinto tiene ciclos, así que dos pasajes pueden llevar al mismo lugar.
        [12] Si das con tu propio rastro, trátalo como un callejón sin salida.
        [13] Prueba las ramas de cada cruce en un orden fijo. Eso es la búsqueda en profundidad.
        [14] Imagina agua que se extiende desde el inicio. Eso es la búsqueda en anchura.
        [15] Busca una abertura por la que deba pasar toda ruta. Parte el laberinto en dos.
        [16] Un juego nuevo, sin inicio ni meta: camina hasta dar con tu propio rastro.
        [17] Todo ciclo rodea una isla: paredes que no llegan al borde.
        [18] Un callejón sin salida nunca forma parte de un ciclo.
        [19] Sigue las paredes desde el borde. Las que no puedas alcanzar forman una isla.
        [20] Mantén una mano en la pared de una isla y volverás adonde empezaste.
        [21] Rellena mentalmente todos los callejones sin salida. Lo que queda es el ciclo.
        [22] No hace falta empezar en el ciclo. Tu rastro puede cerrarse en cualquier punto.
        [23] Si un pasillo tiene la misma pared a ambos lados, ningún ciclo pasa por él.
        [24] Dos ciclos significan dos islas. Sirve cualquiera.
       *[25] El último: una sola isla, con un largo rodeo.
    }
levels-chapter-left =
    { $left ->
        [0] { $chapter }: ¡capítulo completado!
        [one] { $chapter }: falta { $left }
       *[other] { $chapter }: faltan { $left }
    }

daily-heading =
    { $run ->
        [0] Puzle del día
        [one] Puzle del día (1 día resuelto)
       *[other] Puzle del día ({ $run } días seguidos)
    }
daily-today = Hoy
daily-weekday =
    { $weekday ->
        [0] Lun
        [1] Mar
        [2] Mié
        [3] Jue
        [4] Vie
        [5] Sáb
       *[6] Dom
    }
daily-button =
    { $isSolved ->
        [yes] Puzle del día: { $day }, resuelto
       *[no] Puzle del día: { $day }
    }
daily-making = Creando el puzle…
daily-label =
    { $grade ->
        [easy] Puzle del { $date }, fácil
        [medium] Puzle del { $date }, intermedio
       *[hard] Puzle del { $date }, difícil
    }
daily-won =
    { $run ->
        [0] Día superado.
        [one] Día superado.
       *[other] ¡{ $run } días seguidos!
    } { $isDone ->
        [yes] Mañana habrá un puzle nuevo.
       *[no] El de hoy aún te espera.
    }
daily-play-today = Puzle de hoy

share-button = Compartir
share-copied = Copiado, con un enlace que no revela nada.
share-by-hand = El navegador no permitió copiar esto, así que cópialo a mano: { $text }
share-board = Gridproof · { $puzzle }: resolví este. ¿Te animas?
share-level = Gridproof · { $puzzle }: resolví el nivel { $number }. ¿Te animas?
share-daily =
    Gridproof · { $puzzle } · { $date }: { $grade ->
        [easy] resolví el puzle fácil del día.
        [medium] resolví el puzle intermedio del día.
       *[hard] resolví el puzle difícil del día.
    } { $run ->
        [0] ¿Te animas?
        [one] ¿Te animas?
       *[other] Ya van { $run } días seguidos.
    }
