text-found-character = «{ $character }»
text-found-space = un espacio
text-found-control = un carácter de control
text-found-blank-cell = un campo en blanco

text-no-board = no hay ningún tablero en este texto.
text-too-long = el texto es demasiado largo: se pueden leer como máximo 128 MiB.
text-too-many-boards = este tablero ya no cabe: un texto contiene como máximo 1.000.000 de tableros, con 134.217.728 casillas en total. Divídelo en varios archivos.
text-is-svg = esto es una imagen SVG, no texto. Ábrela como imagen.
text-unknown-reading = no hay ninguna lectura llamada «{ $name }». Elige entre { $names }.
text-other-puzzle =
    esto parece { $owner ->
        [fling] un tablero de Fling
        [domino] un tablero de dominó
       *[maze] un laberinto
    }, no { $asked ->
        [fling] un tablero de Fling
        [domino] un tablero de dominó
       *[maze] un laberinto
    }.
text-empty = esto está vacío, así que no contiene ningún tablero.
text-not-text = este archivo no se puede decodificar como texto, ni es una imagen que se pueda leer. Si es texto, guárdalo como UTF-8.
text-undecodable = no se pudo decodificar este carácter. Guarda el archivo como UTF-8.
text-is-pdf = esto es un PDF. Copia de él el texto del tablero, o haz una captura del tablero y ábrela.
text-is-document = esto es una hoja de cálculo, un documento o un archivo comprimido. Copia el tablero y pégalo, o guárdalo como CSV o texto sin formato.
text-is-picture = esto es una imagen, o el principio de una, no texto.
text-rival-readings = este texto se puede leer de dos formas, y la respuesta depende de cuál: «{ $one }» o «{ $other }».

text-bad-range = «{ $term }» debe indicar números desde 1, como en rows=2-9 o columns=1,3-12.
text-bad-separator = «{ $term }» no nombra ningún separador. Elige entre { $names }.
text-bad-term = «{ $term }» no forma parte de una lectura. Antes de = puede ir: { $names }.
text-nothing-picked = las filas y columnas elegidas no contienen nada.
text-no-meaning = { $found } no tiene asignado un significado.

text-wrong-count =
    esto debería ser el número de tableros, pero el texto tiene { $boards ->
        [one] 1 tablero
       *[other] { $boards } tableros
    }.
text-wrong-rows =
    la línea del tamaño indica { $stated ->
        [one] 1 fila
       *[other] { $stated } filas
    }, pero el tablero tiene { $actual }.{ $swapped ->
        [yes] {" "}En esa línea van primero las filas y luego las columnas.
       *[no] {""}
    }
text-wrong-columns =
    la línea del tamaño indica { $stated ->
        [one] 1 columna
       *[other] { $stated } columnas
    }, pero el tablero tiene { $actual }.
text-row-against-size =
    esta fila tiene { $width ->
        [one] 1 casilla
       *[other] { $width } casillas
    }, pero la línea del tamaño indica { $cols }.
text-row-against-first =
    esta fila tiene { $width ->
        [one] 1 casilla
       *[other] { $width } casillas
    }, pero la primera tiene { $cols }.
text-too-much-padding = al completar las líneas cortas, esto resulta demasiado grande para un tablero.
text-not-one-square = esto no es una sola casilla. Una casilla es un único carácter, o true o false.
text-lone-line = esta línea está separada del tablero y no es un título. Quítala, o elige la lectura separate-boards si también es un tablero.
text-flat-row = esta línea puede ser un tablero entero que perdió sus saltos de línea. Pon cada fila en su propia línea, o elige la lectura one-board si es una sola fila.
text-wrapped-columns = la matriz se imprimió por partes, y aquí empiezan más columnas. Imprime cada fila en una sola línea, o guarda la matriz como CSV.
text-lone-rows = estas filas están separadas y tienen distinta longitud, así que pueden ser un tablero con casillas vacías omitidas. Escribe todas las casillas de cada fila.
text-unclear-legend = esta línea quizá explica qué significan los símbolos, con palabras que no se pueden interpretar. Quítala, e indica cómo se lee el texto si su significado no es el habitual.
text-scattered-rows = esta fila está separada de la anterior, pero pueden ser un solo tablero. Pon las filas una debajo de otra sin nada alrededor, o elige la lectura separate-boards.

text-list-cut-off = falta un corchete de cierre. Puede que el texto esté cortado.
text-list-unclosed-row = falta un corchete de cierre antes de este punto.
text-list-row-without-brackets = esto debería ser una fila entre corchetes, como las anteriores.
text-list-row-without-quotes = esto debería ser una fila entre comillas, como las anteriores.
text-list-abridged = aquí se omitieron casillas al imprimir la matriz. Imprímela entera.
text-outside-list = esto está fuera de los corchetes del tablero.
text-flat-list = esta lista no muestra dónde terminan sus filas. Pon cada fila en su propia línea o entre sus propios corchetes.
text-unlike-lists = esta lista no se llama igual que la anterior, así que quizá no sea un tablero. Deja solo el tablero, o elige la lectura separate-boards.

text-skipped-titles =
    { $count ->
        [one] Se omitió 1 línea
       *[other] Se omitieron { $count } líneas
    } de títulos o comentarios, a partir de la línea { $line }.
text-skipped-output = Se omitió lo que hay bajo el encabezado de la salida («Output»).
text-skipped-code = Se omitió el código que hay fuera de los corchetes del tablero.
text-skipped-numbers = Se omitieron los números que siguen a las filas y columnas.
text-blank-lines-are-rows = Las líneas en blanco se leyeron como filas vacías de un mismo tablero.
text-blank-lines-skipped = Se omitieron las líneas en blanco, y las filas se leyeron como un solo tablero.
text-blank-lines-are-gaps = Las líneas en blanco se leyeron como separaciones entre tableros.
text-pairs-are-rows = Cada par entre corchetes se leyó como una fila de dos casillas, no como unas coordenadas.
text-prefix-is-comment = El { $mark } con que empieza cada línea se leyó como marca de comentario.
text-prefix-is-board = El { $mark } con que empieza cada línea se leyó como parte del tablero.
text-two-forms = Este texto encaja en dos formatos, y se leyó como «{ $form }».
text-reading-unused = La lectura «{ $name }» no cambia nada en este texto.
text-skipped-statement = Solo se leyeron los ejemplos de esta página.
text-skipped-labels = Se omitieron las etiquetas de las filas o columnas.
text-skipped-totals = Se omitieron los totales de las filas o columnas.
text-skipped-comments = Se omitieron los comentarios al final de las filas.
text-legend = Los símbolos se leyeron según la leyenda del texto.
text-read-as-chosen = El texto se leyó como elegiste.

text-reading-detected = Como se detectó
text-reading-grid = Una cuadrícula
text-reading-one-board = Un solo tablero
text-reading-separate-boards = Varios tableros
text-reading-totals = Totales en la última fila o columna
text-reading-no-totals = No hay totales
text-reading-prefix = Líneas con marca de comentario
text-reading-no-prefix = Toda la línea es tablero
