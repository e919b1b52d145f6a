fling-text-not-a-square = { $found } no es una casilla: B, O, @, * o 1 es una bola, y . _ - o 0 es una casilla vacía.
fling-text-not-a-judge-square = { $found } no es una casilla: B es una bola y . es una casilla vacía.
fling-text-x-is-either = { $found } podría ser una bola o una casilla vacía, pues este tablero ya tiene ambas.
fling-text-stray-space = { $found } no puede ser una casilla vacía, pues este tablero las dibuja con un símbolo.
fling-text-no-size = aquí debería empezar un tablero, con sus filas y columnas.
fling-text-missing-rows = al último tablero le faltan filas.
fling-text-misplaced-ball = esta bola está repetida o queda fuera del tablero. Las filas y columnas se cuentan desde 0.
fling-text-second-ball = { $found } es un segundo tipo de bola, así que uno de los dos puede ser otra cosa. Usa un símbolo para las bolas y otro para las casillas vacías.
fling-text-second-empty = { $found } es un segundo tipo de casilla vacía, así que uno de los dos puede ser otra cosa. Usa un símbolo para las bolas y otro para las casillas vacías.

fling-text-spaces-separate = Una de cada dos columnas se leyó como separación entre casillas.
fling-text-spaces-are-empty = Los espacios se leyeron como casillas vacías.
fling-text-x-is-ball = X se leyó como una bola.
fling-text-x-is-empty = X se leyó como una casilla vacía.
fling-text-ball-list = Cada par se leyó como la fila y la columna de una bola, desde 0 arriba a la izquierda.

fling-reading-x-is-empty = X es una casilla vacía
fling-reading-x-is-ball = X es una bola
fling-reading-one-is-ball = 1 es una bola
fling-reading-zero-is-ball = 0 es una bola
fling-reading-spaces-are-empty = Espacios: casillas vacías
fling-reading-spaces-separate = Espacios: separadores
fling-reading-ball-list = Una lista de bolas

fling-meaning-ball = Bola
fling-meaning-empty = Vacía
