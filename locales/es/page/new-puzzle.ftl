new-puzzle-shape = Forma
new-puzzle-square = Cuadrado
new-puzzle-aztec = Diamante azteca
new-puzzle-island = Isla
new-puzzle-rooms = Dos salas
new-puzzle-size = Tamaño
new-puzzle-tileable = Se puede cubrir
new-puzzle-balls = Bolas
new-puzzle-winnable = Se puede ganar
new-puzzle-loops = Ciclos
new-puzzle-surprise = Sorpresa
new-puzzle-grade = Dificultad
new-puzzle-easy = Fácil
new-puzzle-medium = Intermedio
new-puzzle-hard = Difícil
new-puzzle-answer = Respuesta
new-puzzle-impossible = Imposible
new-puzzle-number = { $number }
new-puzzle-made =
    { $grade ->
        [easy] Un puzle nuevo, de nivel fácil.
        [medium] Un puzle nuevo, de nivel intermedio.
       *[hard] Un puzle nuevo, de nivel difícil.
    }
new-puzzle-make = Crear un puzle
new-puzzle-making = Creando un puzle
new-puzzle-diamond-loading = Cargando
new-puzzle-diamond-about = Cubre al azar un gran diamante azteca, y sus esquinas se congelan alrededor de un círculo.
new-puzzle-diamond-order = Orden
new-puzzle-diamond-make = Cubrir un diamante
new-puzzle-diamond = Círculo ártico
