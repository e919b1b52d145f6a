command-cannot-write = no se pueden escribir las respuestas: { $error }
command-note-on-board = tablero { $number }: { $note }
command-about = { $source }: { $reason }
command-bad-reading =
    { $reason }

    { $readings }

command-check-both-piped = BOARD y ANSWER no pueden ser ambos la entrada estándar

command-draw-timed-out = se agotó el tiempo antes de que hubiera algo que dibujar.
command-draw-png-to-terminal = un PNG no se puede mostrar en una terminal: añade --out ARCHIVO
command-draw-unknown-ending = no se puede escribir .{ $ending }: termina el nombre en .svg, .png o .tex, o añade --format
command-draw-bad-square = una casilla es su fila y su columna, desde 0 arriba a la izquierda, como en 2,3
command-draw-no-font = ninguna fuente instalada tiene { $character } ({ $code }): instala una que lo tenga, o genera un SVG
command-draw-much-text = esta figura tiene { $characters } caracteres de texto, y un PNG admite como máximo { $most }: usa menos etiquetas, o genera un SVG

command-generate-seed = --seed { $seed } vuelve a generar esto.
command-generate-progress = { $percent } % generado, { $elapsed }
command-generate-timed-out = se agotó el tiempo, así que no se escribió nada. Pide menos tableros o pruebas, o aumenta --time-limit.
command-generate-exists = { $path } ya existe, así que no se escribió nada.
command-sample-not-domino = solo los tableros de dominó tienen recubrimientos que muestrear
command-sample-timed-out =
    se agotó el tiempo tras { $drawn } de { $samples ->
        [one] 1 recubrimiento
       *[other] { $samples } recubrimientos
    }.
command-trace-too-long = la ejecución no ha terminado tras { $limit } pasos. Para ver más, usa --max-steps.
command-trace-timed-out = se agotó el tiempo en el paso { $step }.
