picture-no-maze = no se encontró ningún laberinto en la imagen. Si hay uno, recórtala para dejar solo el laberinto, con toda su pared exterior, o repite la foto justo desde arriba y con luz uniforme.
picture-bridges = este laberinto tiene puentes, donde un pasillo pasa por debajo de otro. Solo se pueden leer laberintos planos.

tracing-fine-grid = El laberinto se calcó a partir de sus paredes. Sus ciclos y regiones son los de la imagen, pero las filas, columnas y celdas son las de una cuadrícula fina superpuesta.
tracing-several = La imagen muestra varios laberintos, y se leyó el más grande. Recórtala para leer otro.
tracing-disagrees = Leído sobre esta cuadrícula, el laberinto da una respuesta distinta que al calcar sus paredes.
