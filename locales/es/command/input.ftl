input-standard = entrada estándar
input-first-of-many = Este es el tablero 1 de { $count }; con --board se elige otro.
input-no-such-board = no hay tablero { $number }: el último es el { $count }.
input-reading-of-picture = --reading es para texto, y esto es una imagen.
input-other-reading = Otra forma de leerlo: --reading { $name } ({ $label }).
input-from-terminal = escribe o pega la entrada y luego presiona { $keys } en una línea nueva.
input-bad-seconds = indica un número de segundos mayor que 0, como 5 o 0.25
input-choose-reading = { $error } Elige con --reading { $one } o --reading { $other }.
