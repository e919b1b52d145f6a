judge-board-count =
    { $most ->
        [1] Una entrada de este juez contiene exactamente 1 tablero.
       *[other] Una entrada de este juez contiene de 1 a { $most } tableros.
    }
judge-no-room = En un tablero de ese tamaño no cabe el tipo «{ $name }».
judge-size-refused = El juez no admite ese tamaño: { $limits }.
judge-unknown-kind = No existe el tipo «{ $name }». Los tipos son { $kinds }.
judge-fling-limits = un tablero de Fling tiene de 1 a 10 filas y de 1 a 10 columnas
judge-domino-limits = un tablero de dominó es cuadrado, con lado par de 2 a 100
judge-maze-limits = un laberinto tiene de 1 a 100.000 celdas

judge-test-kind =
    { $kind ->
        [smallest] mínima
        [random] aleatoria
       *[other] { $kind }
    }
judge-test-of-size = { $kind }, { $rows } × { $columns }
judge-test-of-boards = { $kind }, { $boards } tableros

judge-sketch-moves = Lanza { $moves }.
judge-sketch-best-line = La mejor secuencia encontrada: { $moves }.
judge-sketch-groups = Cada letra es un grupo de bolas.
judge-sketch-tiling = # es una casilla eliminada; >< y v sobre ^ son fichas.
judge-sketch-colours = # es una casilla eliminada; d, una oscura, y l, una clara.
judge-sketch-loop = {"*"} marca un ciclo.

hunt-trying-earlier = probando las entradas que fallaron antes
hunt-trying-smallest = probando los tableros más pequeños
hunt-trying-random = probando tableros aleatorios
hunt-trying-limits = probando los límites del juez
hunt-shrinking = reduciendo el fallo encontrado
hunt-guessing = buscando un error clásico
hunt-confirming = confirmando el exceso de tiempo sin nada más en ejecución

hunt-endless-recursion = una recursión no termina nunca. Comprueba que cada llamada marque o quite algo.
hunt-deep-recursion = la recursión es demasiado profunda. Usa un bucle con tu propia pila o cola.
hunt-small-array = un arreglo es demasiado pequeño para los límites del juez, o una recursión es demasiado profunda. Con los tableros más pequeños que se probaron, el programa no dio error.
hunt-uses-file = el programa usa el archivo { $file }. Debe leer de la entrada estándar y escribir en la salida estándar.
