figure-unknown-theme = el tema debe ser light, dark o print
figure-too-large =
    un tablero de { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    } por { $columns ->
        [one] 1 columna
       *[other] { $columns } columnas
    } es demasiado grande para dibujarlo con formas: una figura tiene como máximo { $squares } casillas, y { $side } por fila o columna.
figure-tikz-too-large = esta figura es demasiado grande para la memoria de TeX: tiene { $vertices } vértices, y TikZ admite como máximo { $most }. Guárdala como SVG o PNG e incluye ese archivo.
figure-tikz-unprintable = pdflatex no puede imprimir { $character } ({ $code }): TikZ admite letras latinas, y las letras griegas y los signos habituales en matemáticas. Cambia el texto, o guarda la figura como SVG o PNG.
figure-tikz-script = { "" }
figure-strip-caption = { $number }. { $step }
figure-strip-end = Fin

figure-marks-shade = Sombreado: { $names }.
figure-marks-outline = Con contorno: { $names }.
figure-marks-path = Un camino por { $names }.
figure-marks-arrow = Una flecha por { $names }.
figure-marks-label = Etiqueta en { $names }: { $text }.
figure-square-shaded = sombreada
figure-square-outlined = con contorno
figure-square-on-path = en un camino
figure-square-on-arrow = en una flecha
figure-square-labelled = con la etiqueta { $text }
figure-marks-too-long = las marcas admiten como máximo { $bytes } bytes.
figure-marks-unknown-kind = una marca empieza por shade, outline, path, arrow o label.
figure-marks-short-path = un camino o una flecha necesita al menos dos casillas.
figure-marks-open-quote = estas comillas no se cierran en su línea.
figure-marks-after-quote = se esperaba un punto y coma o un salto de línea tras las comillas de cierre.
figure-marks-empty-label = una etiqueta necesita un texto después de su casilla.
figure-marks-long-label = esta etiqueta tiene { $length } caracteres, y el máximo es { $most }.
figure-marks-range = { $from } a { $to }
figure-marks-no-square-or-colour = { figure-marks-no-square } Delante puede ir uno de estos colores: { $colours }.
figure-marks-no-square =
    { $form ->
        [chess] se esperaba una casilla, como b3: la letra de su columna y el número de su fila.
        [x-y] se esperaba una casilla, como 2,3: x e y, desde 1,1 abajo a la izquierda.
       *[row-column] se esperaba una casilla, como 2,3: su fila y su columna, desde 1,1 arriba a la izquierda.
    }
figure-marks-off-board = { $name } no está en el tablero, que mide { $rows } de alto y { $columns } de ancho.

figure-unknown-layer = este puzle no tiene la capa «{ $asked }»: elige entre { $known }.
figure-pick-off-board = la casilla elegida { $pick } no está en el tablero, cuyas filas y columnas se cuentan desde 0.
figure-nothing-drawn = esta capa no tiene nada que dibujar. { $why }
figure-stopped = el trabajo se detuvo antes de que hubiera algo que dibujar.
figure-in-marks = en las marcas, { $reason }
figure-shown-after =
    Se muestra tras { $step } de { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }.
figure-board =
    { $puzzle ->
        [fling] Tablero de Fling
        [domino] Tablero de dominó
       *[maze] Laberinto
    }, { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    } por { $columns ->
        [one] 1 columna
       *[other] { $columns } columnas
    }
figure-title = { $name }: { $headline }
figure-game =
    Una partida tras { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
figure-algorithm-step = { $algorithm }, paso { $step }
