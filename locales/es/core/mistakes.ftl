mistake-left-over = algo se arrastra de un tablero al siguiente, como una matriz, una bandera o una tabla de posiciones. Por separado, cada uno de estos tableros se responde bien.
mistake-swapped-sides = en algún punto se confunden filas y columnas. Este tablero no es cuadrado, y los cuadrados que se probaron se responden bien.
mistake-swapped-answers = las dos respuestas están intercambiadas. Vuelve a leer qué pregunta el juez.
mistake-always-yes = el programa responde que sí a todos los tableros.
mistake-always-no = el programa responde que no a todos los tableros.

mistake-fling-touching = se permite lanzar una bola contra otra que ya toca. Para lanzarla hace falta espacio por donde rodar.
mistake-fling-struck-leaves = la bola golpeada siempre sale del tablero. Debería detenerse ante la siguiente de la línea y transmitirle el impulso.
mistake-fling-short-chain = el impulso se transmite como mucho a una bola más. Debería recorrer toda la línea.
mistake-fling-later-touching = se rechaza un lanzamiento cuando más adelante hay bolas que se tocan. Solo la bola lanzada necesita espacio.
mistake-fling-takes-square = la bola lanzada acaba en la casilla de la que golpea. Debería detenerse una casilla antes.
mistake-fling-stays-put = la bola lanzada se queda donde estaba. Debería rodar hasta la que golpea.
mistake-fling-two-directions = las bolas solo se lanzan a la derecha y hacia abajo. Hacen falta las cuatro direcciones.

mistake-domino-only-x = solo x decide el color de una casilla, como cuando se usa la paridad de y * n + x. El color es la paridad de x + y.
mistake-domino-only-y = solo y decide el color de una casilla, como cuando se usa la paridad de x * n + y. El color es la paridad de x + y.
mistake-domino-negative-remainder = se comprueba una diferencia con % 2 == 1. En C, Java y muchos otros lenguajes, un impar negativo da resto -1.
mistake-domino-share-a-side = se exige que las dos casillas compartan un lado. Dos cualesquiera de distinto color dejan un recubrimiento.
mistake-domino-either-axis = una distancia impar en cualquiera de los ejes se toma por colores distintos. Si ambas son impares, el color es el mismo.
mistake-domino-product = el color se obtiene de x * y. Es la paridad de x + y.

mistake-maze-walls-from-above = las paredes laterales de una fila se toman de la línea anterior. Están en la misma línea que sus suelos, y la línea superior no pertenece a ninguna fila.
mistake-maze-floors-from-above = los suelos de una fila se toman de la línea anterior, que contiene sus techos.
mistake-maze-first-region = se supone que el laberinto es una sola región, y solo se explora lo alcanzable desde la primera celda. Vuelve a empezar desde cada celda no visitada.
mistake-maze-counts-passages = se supone que el laberinto es una sola región, y solo se compara el número de pasajes con el de celdas. Con varias regiones, puede haber un ciclo con menos pasajes.
mistake-maze-exact-count = se supone que el laberinto es una sola región, con exactamente un pasaje menos que celdas. Uno de varias regiones tiene menos, y aun así puede no tener ciclos.
mistake-maze-all-reachable = se exige que todas las celdas sean alcanzables. El juez solo pregunta por los ciclos.
mistake-maze-four-cells = solo se buscan ciclos de cuatro celdas. Un ciclo puede tener cualquier longitud.
mistake-maze-step-back = el paso de vuelta a la celda anterior cuenta como ciclo, o cada pasaje se añade dos veces.
