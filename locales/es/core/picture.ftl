picture-empty = la imagen no tiene píxeles.
picture-unknown-kind = este tipo de imagen no se puede leer. Guárdala como PNG, JPEG, GIF, BMP, WebP o SVG.
picture-too-large = una imagen de { $width } por { $height } píxeles es demasiado grande: el límite es de { $millions } millones de píxeles.
picture-wrong-length = una imagen de este tamaño tiene { $needed } bytes de píxeles, pero se recibieron { $given }.
picture-no-grid = no se encontró ninguna cuadrícula en la imagen. Solo se pueden leer tableros de filas y columnas rectas; si este lo es, recorta la imagen para dejar solo el tablero.
picture-unclear =
    { $puzzle ->
        [fling] ninguna cuadrícula de la imagen se pudo leer como un tablero de Fling.
        [domino] ninguna cuadrícula de la imagen se pudo leer como un tablero de dominó.
       *[maze] ninguna cuadrícula de la imagen se pudo leer como un laberinto.
    } Si hay uno, recórtala para dejar solo el tablero, o repite la foto justo desde arriba y con luz uniforme.
picture-twisted = las cuatro esquinas deben estar cerca de la imagen y rodear el tablero en sentido horario.
picture-too-fine = la imagen tiene menos de un píxel por cada una de las { $rows } por { $cols } casillas.
picture-stopped = se detuvo antes de leer la imagen.

picture-first-of-several = La imagen muestra varios tableros, y se leyó el primero. Recórtala para leer otro.
picture-cut-to-balls = No hay casillas vacías dibujadas, así que el tablero se ajustó a las bolas. Eso no cambia ninguna respuesta.
picture-cut-outs = Las zonas cerradas y vacías no se leyeron como parte del laberinto.
picture-drawn-on-paper = Las casillas continúan más allá del dibujo, así que solo las del dibujo se leyeron como tablero.
picture-no-balls = No se vio ninguna bola en la cuadrícula.
picture-dark-is-wall = Las baldosas más oscuras se leyeron como paredes.
picture-light-is-wall = Las baldosas más claras se leyeron como paredes.
picture-no-outer-wall = El laberinto no tiene una pared exterior clara. Comprueba que se haya leído entero.
picture-rarer-colour-removed = Las casillas del color menos frecuente se leyeron como eliminadas.
picture-no-outline = Las casillas claras son del color de la página, así que no se puede ver si falta alguna en el borde.

picture-unsettled = La imagen es dudosa en lugares que podrían cambiar la respuesta. Revisa: { $places }.
picture-unsure-harmless = La imagen es dudosa en algunos lugares, pero la respuesta es la misma en cualquier caso: { $places }.
picture-unsure-placement = La imagen no muestra con certeza qué casillas forman el tablero. Recórtala para dejar solo el tablero, o coloca la cuadrícula sobre ella en la aplicación.
picture-more-places = { $count } más
picture-wall =
    { $side ->
        [up] la pared encima de la { $square }
        [down] la pared debajo de la { $square }
        [left] la pared a la izquierda de la { $square }
       *[right] la pared a la derecha de la { $square }
    }
