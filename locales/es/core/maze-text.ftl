-maze-text-collapsed = Al copiar de una página web se pueden perder espacios; prueba a copiar del código fuente de la página o de un archivo.

maze-text-no-enclosure = estas líneas no encierran un laberinto.
maze-text-wall-out-of-line = esta pared no está alineada con las demás. { -maze-text-collapsed }
maze-text-broken-wall = esta pared no llega de una esquina a la siguiente. { -maze-text-collapsed }
maze-text-short-row = esta fila es más corta que el laberinto. { -maze-text-collapsed }
maze-text-outside = { $found } está fuera del laberinto.
maze-text-no-top-or-bottom = aquí falta la línea superior o inferior del laberinto.
maze-text-framed = este dibujo tiene dos tipos de pared, como si el laberinto tuviera un marco. Quita el marco.
maze-text-line-of-text = esta línea es texto, no una fila del laberinto. Quítala.
maze-text-full-frame = este marco contiene baldosas o texto, no paredes finas. Quita el marco.
maze-text-wrong-line-count =
    el dibujo tiene { $lines ->
        [one] 1 línea
       *[other] { $lines } líneas
    }, pero un laberinto de { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    } necesita { $needed }: la superior y una por cada fila.
maze-text-wrong-width =
    esta fila tiene { $width ->
        [one] 1 carácter
       *[other] { $width } caracteres
    } de ancho, pero un laberinto de { $cols ->
        [one] 1 columna
       *[other] { $cols } columnas
    } necesita { $needed }. { $short ->
        [yes] { -maze-text-collapsed }
       *[no] Revisa la línea del tamaño.
    }
maze-text-missing-line = esta línea no tiene suelos y las celdas son anchas, así que puede faltar una línea del dibujo.
maze-text-hidden-walls = { $found } está donde podría haber una pared, y no forma parte de una ruta. Quítalo, o dibuja la pared.
maze-text-one-line = este laberinto perdió sus saltos de línea y algunos espacios. { -maze-text-collapsed }

maze-text-not-a-tile = { $found } no es pared ni suelo. Dibuja las paredes con _ y |, con + - y |, o con #.
maze-text-not-in-matrix = { $found } no es una baldosa de una matriz.
maze-text-part-tile = { $found } solo llena parte de una baldosa. Usa bloques enteros o #.
maze-text-hides-tiles = { $found } oculta varias baldosas de un laberinto dibujado con bloques parciales. Quítalo.
maze-text-second-wall = { $found } está en la pared exterior, así que también podría ser pared. Dibuja todas las paredes con un mismo símbolo.
maze-text-row-of-numbers = estos números no son una fila del laberinto. Quita la línea.
maze-text-short-tile-row =
    esta fila es más corta que la más larga. { $spaces ->
        [yes] { -maze-text-collapsed }
       *[no] Todas las filas deben medir lo mismo.
    }
maze-text-stray = { $found } no es pared ni suelo, y no forma una ruta. Indica qué significa, o quítalo.
maze-text-side-by-side = estas columnas están en blanco de arriba abajo, así que puede haber dos laberintos lado a lado. Pon uno debajo del otro.
maze-text-second-maze = aquí parece empezar un segundo laberinto, junto al primero. Pon uno debajo del otro, o elige la lectura one-board si son uno solo.
maze-text-blank-corner = los espacios de esta esquina pueden ser suelo o quedar fuera del laberinto. Rellénalos con pared, o dibuja el suelo con puntos.

maze-text-not-a-wall-number = { $found } no es el número de las paredes de una celda.
maze-text-neighbours-disagree = el número de esta celda y el de su vecina no coinciden en la pared que las separa.
maze-text-end-outside = esta entrada o salida está fuera del laberinto: x e y se cuentan desde 0.
maze-text-not-a-cell = esta línea debería tener las dos coordenadas de una celda, y 0 o 1 por cada uno de sus lados.
maze-text-repeated-cell = esta celda está repetida.
maze-text-missing-cells = un laberinto de { $rows } por { $cols } necesita una línea por celda, pero hay { $lines }.
maze-text-cells-disagree = estas líneas enumeran celdas, pero las vecinas no coinciden en sus paredes, o la pared exterior está abierta.
maze-text-missing-side = esta celda solo indica algunos de sus lados. Cada una debe indicar los cuatro.
maze-text-records-in-no-grid = estas celdas no llenan un rectángulo. Ponlas por filas, o cada una con su x y su y.
maze-text-records-disagree = estas celdas no coinciden con sus vecinas en las paredes, o la pared exterior está abierta.

maze-text-padded-rows = Las filas cortas se completaron con espacios. Si el laberinto se copió de una página web, comprueba que no se hayan perdido espacios seguidos.
maze-text-route = Los demás caracteres se leyeron como una ruta o etiquetas, no como paredes.
maze-text-short-top = La pared superior se leyó con una abertura en su extremo derecho. Si la primera línea perdió sus espacios iniciales, la abertura va a la izquierda.
maze-text-narrowest-cells = Las paredes no determinan el tamaño de las celdas; se tomó el más estrecho que encaja.
maze-text-widest-cells = Las paredes no determinan el tamaño de las celdas; se tomó el más ancho que encaja.
maze-text-symbol-is-wall = { $symbol } se leyó como pared.
maze-text-symbol-is-floor = { $symbol } se leyó como suelo.
maze-text-wide-tiles = Cada { $width } caracteres de una fila se leyeron como una baldosa.
maze-text-map = En este mapa, @, O, T y W se leyeron como paredes.
maze-text-wall-numbers =
    Cada número se leyó como las { $ways ->
        [yes] salidas
       *[no] paredes
    } de una celda: norte { $north }, este { $east }, sur { $south }, oeste { $west }.
maze-text-skipped-route = Se omitió la ruta que hay bajo el laberinto.
maze-text-cell-lines = Cada línea se leyó como una celda y sus cuatro lados.
maze-text-mark-is-open = Hay una marca donde iría un suelo o una pared; ese lado se leyó como abierto.
maze-text-mark-is-wall = Hay una marca donde iría un suelo o una pared; ese lado se leyó como cerrado.
maze-text-wide-corridors = Los pasillos están dibujados con varios caracteres de ancho, y cada uno se leyó con una baldosa de ancho.
maze-text-skipped-pointers = Se omitió lo que hay fuera de las entradas.
maze-text-records =
    Cada registro se leyó como una celda, donde true indica { $ways ->
        [yes] una salida
       *[no] una pared
    }.

maze-reading-usual-walls = # o 1 es pared
maze-reading-swapped-walls = Invertir paredes y suelo
maze-reading-narrow-cells = Celdas estrechas
maze-reading-wide-cells = Celdas anchas
maze-reading-wall-numbers = Paredes codificadas por celda
maze-reading-wide-corridors = Pasillos de una baldosa de ancho
maze-reading-every-tile = Cada carácter es una baldosa
maze-reading-marks-are-open = No hay pared bajo las marcas
maze-reading-marks-are-walls = Las marcas tapan paredes

maze-meaning-wall = Pared
maze-meaning-floor = Suelo
maze-meaning-start = Inicio
maze-meaning-goal = Meta
