stress-no-ctrl-c = no se puede capturar Ctrl-C: { $error }
stress-progress = { $elapsed }, ejecuciones: { $runs }, { $doing }
stress-starting = iniciando
stress-saved = La entrada se guardó en { $path }.
stress-interrupted = Interrumpido.
stress-no-such-program = no se puede ejecutar «{ $name }»: ese programa no existe.
stress-cannot-run = no se puede ejecutar «{ $name }»: { $error }.
stress-give-path = Indica un programa compilado con su ruta, como en `-- ./solution`, y uno interpretado tras su intérprete, como en `-- python3 solution.py`.
stress-no-shell = No se usa un intérprete de comandos, así que pasa el programa y cada argumento como palabras separadas.

stress-passed =
    Ningún fallo en { $inputs ->
        [one] 1 entrada
       *[other] { $inputs } entradas
    }, con la semilla { $seed }.
stress-passed-boards =
    Ningún fallo en { $inputs ->
        [one] 1 entrada
       *[other] { $inputs } entradas
    } ({ $boards ->
        [one] 1 tablero
       *[other] { $boards } tableros
    }), con la semilla { $seed }.
stress-tally = Mínimas: { $smallest }. Aleatorias: { $random }. En los límites del juez: { $extreme }.
stress-slowest = La ejecución más lenta tardó { $seconds } s.
stress-limits-unreached = No se llegó a algunas de las entradas más grandes. Aumenta --seconds.
stress-input = Entrada:
stress-expected = Salida esperada:
stress-error-output = Salida de error:
stress-nothing = (nada)
stress-got = Salida obtenida:
stress-guess = Posible causa: { $guess }
stress-erratic = El programa acertó al recibir de nuevo esta entrada. Busca una variable sin inicializar o un índice fuera de rango.
stress-shrunk =
    La entrada se redujo de { $from } a { $to ->
        [one] 1 byte
       *[other] { $to } bytes
    }.
stress-shrinking-cut = La reducción se interrumpió; si aumentas --shrink-seconds, quizá aparezca una entrada más pequeña.
stress-seed = Semilla { $seed }: --seed { $seed } repite esta búsqueda.
stress-offer-save = --save ARCHIVO guarda la entrada.
stress-wrong-board = Respuesta incorrecta en el tablero { $number } de { $boards }.
stress-wrong-answer = Respuesta incorrecta.
stress-crash-status = Error de ejecución. El programa terminó con el código de salida { $code }.
stress-crash = Error de ejecución. El programa terminó con { $cause }.
stress-time-out = Tiempo excedido. El programa seguía en ejecución tras { $seconds } s (--time-limit).
stress-unreadable = Salida ilegible. { $why }
stress-flood = Salida ilegible. El programa imprimió más de { $limit } MiB.
stress-why-board = Por qué el tablero { $number } da { $answer }:
stress-why = Por qué la respuesta es { $answer }:
stress-link = Ábrelo: { $link }
stress-no-link = Es demasiado grande para un enlace. Guárdalo y suelta el archivo sobre la página.
stress-more-lines =
    ({ $lines ->
        [one] 1 línea
       *[other] { $lines } líneas
    } más)

stress-size-too-small = --max-size debe ser al menos { $least } para este puzle
stress-nothing-tested = No se probó nada: ninguna ejecución había terminado. Aumenta --seconds.
stress-size-capped = Ningún tablero superó --max-size { $size }.
