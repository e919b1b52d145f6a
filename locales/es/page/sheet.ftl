sheet-heading = Hoja de ejercicios
sheet-default-title = ¿Es posible o no?
sheet-print = Imprimir
sheet-copy-link = Copiar enlace
sheet-making = Creando puzles…
sheet-stop = Detener
sheet-undo = Deshacer
sheet-redo = Rehacer

sheet-puzzles = Puzles
sheet-field-puzzle = Puzle
sheet-field-variant = Tipo
sheet-domino-tiling = Recubrimiento
sheet-domino-colouring = Coloración
sheet-field-count = Cantidad
sheet-field-grade = Dificultad
sheet-grade-rising = Creciente
sheet-grade-easy = Fácil
sheet-grade-medium = Intermedio
sheet-grade-hard = Difícil
sheet-field-answers = Respuestas
sheet-answers-mixed = De todo
sheet-answers-possible = Solo posibles
sheet-answers-impossible = Solo imposibles
sheet-make = Crear hoja nueva
sheet-add = Añadir a esta

sheet-own-boards = Tus propios tableros
sheet-add-from-tab = Añadir el de la pestaña { $puzzle }
sheet-own-text = Un tablero o su enlace
sheet-own-placeholder = Pega un tablero o su enlace
sheet-add-text = Añadir este tablero

sheet-page = Página
sheet-field-title = Título
sheet-field-paper = Papel
sheet-paper-a4 = A4
sheet-paper-letter = Carta
sheet-field-direction = Orientación
sheet-upright = Vertical
sheet-landscape = Horizontal
sheet-field-per-page = Por página
sheet-per-page-limit = Con más por página, las casillas serían demasiado pequeñas para el lápiz.
sheet-field-language = Idioma de la hoja
sheet-field-lines = Renglones para justificar
sheet-field-key = Soluciones, en páginas aparte
sheet-field-chequer = Ajedrezado en los puzles

sheet-instructions = Instrucciones
sheet-field-instructions = Instrucciones: { $problem }
sheet-usual-instructions = Volver al texto habitual
sheet-field-example = Un ejemplo ilustrado

sheet-list = Tus hojas de ejercicios
sheet-list-empty = Las hojas que crees o modifiques se guardan aquí, en este navegador.
sheet-list-detail =
    { $count ->
        [one] 1 puzle, { $ago }
       *[other] { $count } puzles, { $ago }
    }
sheet-remove = Quitar la hoja { $title }
sheet-removed = Se quitó la hoja.

sheet-swap-puzzle = Cambiar el puzle { $number } por otro
sheet-remove-puzzle = Quitar el puzle { $number }
sheet-slide = Puzle { $number }

sheet-grade =
    { $grade ->
        [easy] fácil
        [medium] intermedio
       *[hard] difícil
    }
sheet-pupil-name = Nombre
sheet-folio = Página { $number } de { $count }
sheet-key = Soluciones
sheet-key-titled = Soluciones: { $title }
sheet-key-verdict = { $choice }.
sheet-fling-possible = Se puede ganar
sheet-fling-impossible = Imposible
sheet-fling-task = Anota tus lanzamientos, como en «b2 derecha», o explica por qué no se puede.
sheet-fling-example = Antes y después de un lanzamiento
sheet-fling-proof = Todo lanzamiento desde el inicio lleva a uno de estos tableros, y cada uno está perdido por la razón que tiene debajo.
sheet-domino-possible = Se puede cubrir
sheet-domino-impossible = Imposible
sheet-domino-task = Las casillas tachadas no son parte del tablero. Dibuja las fichas, o explica por qué no se puede.
sheet-domino-colouring-task = Las casillas tachadas no son parte del tablero. Dibuja las fichas, o colorea y cuenta las casillas para demostrar que no se puede. Quizá tengas que contar solo una parte del tablero.
sheet-domino-example = Un tablero y una forma de cubrirlo
sheet-maze-possible = Tiene un ciclo
sheet-maze-impossible = Sin ciclos
sheet-maze-task = Dibuja el ciclo, o explica cómo sabes que no hay ninguno.
sheet-maze-example = Un laberinto y su ciclo
sheet-maze-check = { $summary } Para comprobarlo, sombrea los callejones sin salida uno tras otro: no queda ninguna celda.

sheet-not-opened = No se pudo abrir esta hoja de ejercicios: { $cause }
sheet-link-damaged = está dañada o cortada.
sheet-link-too-many = tiene más de { $most } puzles.
sheet-too-many = Una hoja admite como máximo { $most } puzles.
sheet-too-long = Esta hoja está llena: con ese tablero sería demasiado grande para un enlace.
sheet-board-refused = Este tablero no puede ir en una hoja: { $cause }
sheet-problem-unknown = esta versión de Gridproof no conoce su tipo de problema.
sheet-board-too-large = tiene más de { $most } filas o columnas.
sheet-board-too-slow = se tarda demasiado en hallar su respuesta.
