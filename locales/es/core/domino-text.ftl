domino-text-not-a-square = { $found } no es una casilla de este tablero: usa . para una casilla y # para una eliminada.
domino-text-walls = esto parece un dibujo de paredes. Usa . para una casilla y # para una eliminada.
domino-text-lone-half = { $found } es media ficha, pero la otra mitad no está donde apunta.

-domino-text-our-forms = Pon solo el lado en la primera línea y luego cada casilla eliminada, o dibuja el tablero.
domino-text-two-numbers = dos números sobre una lista de casillas significan cosas distintas según el juez. { -domino-text-our-forms }
domino-text-two-lines = dos líneas con un número cada una significan cosas distintas según el juez. { -domino-text-our-forms }
domino-text-run-together = esta línea también podría indicar filas, columnas y número de huecos. { -domino-text-our-forms }
domino-text-chessboards = esto podría ser un número de tableros de ajedrez, uno por línea. { -domino-text-our-forms }
domino-text-wrong-hole-count =
    esta línea debería indicar filas, columnas y huecos, pero la lista tiene { $holes ->
        [one] 1 hueco
       *[other] { $holes } huecos
    }. { -domino-text-our-forms }
domino-text-not-a-side = el lado del tablero debe ser un entero mayor que 0.
domino-text-not-a-pair = una casilla eliminada se indica con dos enteros, como 2 3, o con un nombre, como b3.
domino-text-lone-number = este número está solo. Una casilla necesita x e y; si hay varios tableros seguidos, cada uno necesita al menos dos casillas eliminadas.
domino-text-square-off-board = esta casilla está fuera del tablero: tanto x como y van de 1 a { $side }.
domino-text-hole-off-board = este hueco está fuera del tablero, si los números son filas, columnas y huecos contados desde { $origin }.
domino-text-no-size = una lista de huecos debe llevar delante el tamaño del tablero, como en n = 2, m = 3, broken = [[1, 0], [1, 1]].
domino-text-other-names = estos nombres no indican un tamaño y una lista de huecos. Escríbelos como en rows = 2, cols = 3, holes = [[1, 0], [1, 1]].
domino-text-squares-in-words = esta línea quizá indique casillas eliminadas, pero contiene palabras. { -domino-text-our-forms }
domino-text-pairs = estos pares pueden ser casillas eliminadas o casillas por cubrir, y no se indica el tamaño. { -domino-text-our-forms }

domino-text-tiling = El tablero se leyó de un recubrimiento; se levantaron sus fichas.
domino-text-chequer = Los dos símbolos se leyeron como los colores de un tablero de ajedrez, y todo lo demás, como huecos.
domino-text-mark-is-present = { $symbol } se leyó como una casilla por cubrir.
domino-text-mark-is-removed = { $symbol } se leyó como una casilla eliminada.
domino-text-spaces-are-removed = Los espacios se leyeron como casillas eliminadas.
domino-text-counted-holes =
    La primera línea se leyó como filas, columnas y huecos, y cada hueco, como su { $column_first ->
        [yes] columna y luego su fila
       *[no] fila y luego su columna
    }, desde arriba a la izquierda.
domino-text-named-holes =
    Los dos números se leyeron como el tamaño; la lista, como huecos contados desde { $origin }, y cada hueco, como su { $column_first ->
        [yes] columna y luego su fila
       *[no] fila y luego su columna
    }, desde arriba a la izquierda.
domino-text-side-and-two-squares = El primer número se leyó como el lado, y el resto, como dos casillas eliminadas.

domino-reading-marks-removed = # o 1 es una casilla eliminada
domino-reading-marks-present = # o 1 es una casilla por cubrir
domino-reading-hole-list = Tamaño y lista de huecos
domino-reading-column-row = Huecos como columna, fila
domino-reading-row-column = Huecos como fila, columna
domino-reading-from-zero = Huecos contados desde 0
domino-reading-from-one = Huecos contados desde 1
domino-reading-dots-present = Puntos: casillas por cubrir
domino-reading-dots-removed = Puntos: casillas eliminadas

domino-meaning-removed = Eliminada
domino-meaning-square = Casilla
