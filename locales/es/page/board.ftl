toolbar-bad-size = El tamaño es un número entero, de 1 en adelante.
toolbar-rows = Filas
toolbar-columns = Columnas
toolbar-restart = Reiniciar
toolbar-undo = Deshacer
toolbar-redo = Rehacer
toolbar-clear = Vaciar el tablero
stage-view = Vista
stage-jump = Ir a la evidencia
stage-pan = Arrastrar para desplazar
stage-zoom-in = Acercar
stage-zoom-out = Alejar
stage-fit = Ver todo el tablero
stage-panning = Arrastra para desplazarte.
stage-chequer = Ajedrezado
stage-far-out =
    { $touch ->
        [yes] Toca para acercar. Arrastra para desplazarte.
       *[no] Haz clic para acercar. Arrastra para desplazarte.
    }
stage-keys-picking = Las flechas mueven el cursor. Espacio elige la casilla.
stage-keys = Las flechas mueven el cursor.
timeline-start = El inicio
timeline-step = { $noun } { $number } de { $count }: { $label }
timeline-name = Línea de tiempo
timeline-position = Posición
timeline-pause = Pausar
timeline-play = Reproducir la respuesta
timeline-back = Paso anterior
timeline-forward = Paso siguiente
stage-rewound = De vuelta en el inicio, donde se puede editar el tablero.
stage-nothing-picked = No hay nada elegido.
stage-picked = Elegida. Puede ir: { $ways }.
stage-picked-stuck = Elegida. No puede ir a ningún lado.
stage-way =
    { $way ->
        [up] arriba
        [down] abajo
        [left] a la izquierda
       *[right] a la derecha
    }
stage-square = { $square }: { $contents }.
stage-name = Tablero de { $puzzle }, { $rows } por { $cols }
timeline-next = Siguiente
timeline-done =
    { $count ->
        [one] La jugada ya está hecha.
       *[other] Ya están hechas las { $count } jugadas.
    }
