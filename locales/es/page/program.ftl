problem-input = Entrada
problem-output = Salida
problem-sample-input = Entrada de ejemplo
problem-sample-output = Salida de ejemplo
problem-fling-title = ¿Se puede ganar este tablero de Fling?
problem-fling-task = Lanza una bola contra otra de su fila o columna, con al menos una casilla vacía entre ambas. Se detiene justo antes, y la bola golpeada sigue rodando del mismo modo, hasta que la última de la línea sale del tablero. ¿Se puede dejar una sola bola?
problem-fling-input = El número de tableros, hasta 100. Para cada uno, una línea <code>filas columnas</code>, ambas de 1 a 10, y luego sus filas, con <code>B</code> para una bola y <code>.</code> para una casilla vacía. Cada tablero tiene de 1 a 12 bolas.
problem-fling-output = Una línea por tablero: <code>Yes</code> si se puede ganar, y <code>No</code> en caso contrario.
problem-domino-title = ¿Se puede cubrir este tablero con dominós?
problem-domino-task = Se eliminan dos casillas de un tablero cuadrado. Una ficha de dominó cubre dos casillas que comparten un lado. ¿Se puede cubrir exactamente el resto con fichas?
problem-domino-input = El lado <code>n</code>, que es par y va de 2 a 100. Después, una línea <code>x y</code> por cada una de las dos casillas distintas que se eliminan, contando desde 1.
problem-domino-output = <code>Yes</code> si se puede, y <code>No</code> en caso contrario.
problem-maze-title = ¿Está libre de ciclos este laberinto?
problem-maze-task = Un laberinto tiene un ciclo si puedes volver a un lugar por el que ya pasaste sin dar media vuelta. Puede estar dividido en varias regiones separadas.
problem-maze-input = Una línea <code>filas columnas</code>, con hasta 100.000 celdas en total; luego la pared superior, y luego una línea por fila. Contando desde 0, el carácter <code>2c+1</code> es <code>_</code> si la celda <code>c</code> tiene una pared debajo, y el carácter <code>2c+2</code> es <code>|</code> si tiene una a su derecha.
problem-maze-output = <code>YES</code> si el laberinto no tiene ciclos, y <code>NO</code> si tiene alguno.
problem-your-turn =
    { $puzzle ->
        [fling] Imprime Yes si se puede ganar, y No si no.
        [domino] Imprime Yes si se puede cubrir el resto, y No si no.
       *[maze] Imprime YES si no hay ciclos, y NO si hay alguno.
    }

program-language-name =
    { $language ->
        [python] Python
        [javascript] JavaScript
       *[cpp] C++
    }
program-language = Lenguaje de programación
program-other = Otro
program-editor = Tu programa
program-run = Ejecutar
program-stop = Detener
program-keys = Ctrl+Enter lo ejecuta. Esc y luego Tab sale del editor.
program-start-again = Volver al código inicial
program-started-again = Este es el código inicial. Ctrl+Z en el editor recupera el tuyo.
program-no-puzzle = Este juez necesita un puzle: pon fling, domino o maze en su atributo "puzzle".

program-downloading = Descargando { program-language-name }: { $soFar } de { $inAll } MB. Solo se hace una vez.
program-starting = Iniciando { program-language-name }
program-compiling =
    { $language ->
        [cpp] Compilando
       *[other] Leyendo tu programa
    }
program-progress = Superadas: { $passed }. Ahora, { $doing }.

program-outcome =
    { $outcome ->
        [passed] No se encontraron fallos
        [wrong-answer] Respuesta incorrecta
        [crash] Error de ejecución
        [time-out] Tiempo excedido
        [unreadable] Salida ilegible
        [compile-error] No compila
       *[browser-limit] Límite del navegador
    }
program-invitation = «Ejecutar» prueba tu programa con muchas entradas, aquí en tu navegador. Si falla, verás el tablero más pequeño que lo hace fallar.
program-why = Por qué la respuesta es { $word }
program-why-board = Por qué el tablero { $number } da { $word }
program-changed = Cambiaste el programa después de este resultado. Ejecútalo de nuevo.
program-passed =
    Tu programa acertó en { $inputs ->
        [one] 1 entrada
       *[other] las { $inputs } entradas
    }. Es un buen indicio, aunque no una demostración.
program-count = { $count }
program-tally-earlier = Fallaron antes
program-tally-smallest = Mínimas
program-tally-random = Aleatorias
program-tally-extreme = En los límites
program-slowest = La ejecución más lenta tardó aquí { $ms } ms. El juez permite { $judgeSeconds } s.
program-wrong = La respuesta para este tablero es { $right }, y tu programa imprimió { $got }.
program-wrong-board = La respuesta para el tablero { $number } de { $boards } es { $right }, y tu programa imprimió { $got }.
program-flood = Tu programa imprimió más de un megabyte con esta entrada, y fue detenido.
program-time-out = Tu programa seguía en ejecución tras { $seconds } s con esta entrada pequeña. Busca un bucle infinito.
program-crash = Tu programa terminó con un error en esta entrada.
program-crash-status = Tu programa terminó con el código de salida { $status } en esta entrada. Un juez solo acepta 0.
program-crash-memory = Tu programa se quedó sin memoria con esta entrada, y fue detenido.
program-crash-stack = Tu programa desbordó la pila con esta entrada.
program-not-compiled = Tu programa no se ejecutó, por el error que aparece debajo.
program-other-language = Esto parece { program-language-name }.
program-run-as = Ejecutar como { program-language-name }
program-guess = Posible causa: { $guess }
program-erratic = El programa acertó al recibir de nuevo esta entrada. Busca una variable sin inicializar o un índice fuera de rango.
program-short-long = Aquí un "long" tiene 32 bits, como en los jueces que usan Windows. Si necesitas más, escribe "long long".
program-failed-before = Una entrada que fallaba antes sigue fallando.
program-earlier-pass =
    { $count ->
        [one] La entrada que fallaba antes ya pasa.
       *[other] { $count } entradas que fallaban antes ya pasan.
    }
program-shrunk = La primera entrada que falló tenía { $from } caracteres, y se redujo a { $to }.
program-input = Entrada
program-expected = Esperado
program-got = Obtenido
program-errors = Salida de error
program-compiler-errors = Errores
program-nothing = nada
program-more-lines =
    { $lines ->
        [one] 1 línea más
       *[other] { $lines } líneas más
    }
program-go-to-line = Ir a la línea { $line }
program-copy-input = Copiar la entrada
program-copied-input = Entrada copiada.
program-stopped = Detenido
program-stopped-after =
    { $passed ->
        [0] No había terminado ninguna prueba.
        [one] Se había superado 1 entrada.
       *[other] Se habían superado { $passed } entradas.
    }

program-limit-stack = Con esta entrada, la recursión de tu programa es más profunda de lo que permite un navegador. La pila de un juez es mayor, así que es muy posible que allí pase.
program-limit-time = Aquí tu programa no terminó esta entrada en { $seconds } s. El juez permite { $judgeSeconds } s, pero es más rápido que un navegador, así que solo él puede decidirlo.
program-limit-lacks = Tu programa usa algo que un juez puede tener y esta página no: { $lacks }. No es culpa del programa.
program-limit-others = Ninguna entrada reveló un fallo. Superadas: { $passed }. No evaluables aquí: { $setAside }.
program-unable = No se puede ejecutar aquí
program-runtime-absent =
    { $language ->
        [cpp] Este sitio no tiene el complemento de C++. Quien lo aloja puede instalarlo con "npm run add-cpp". Mientras tanto, elige «Otro» y prueba tu programa pegando su salida.
       *[python] A este sitio le falta la carpeta gridproof-runtimes, que contiene Python. Elige «Otro» para probar tu programa pegando su salida.
    }
program-needs-server = { program-language-name } solo se puede cargar si esta página viene de un servidor web. Elige «Otro» para probar tu programa pegando su salida.
program-download-failed = No se pudo descargar { program-language-name }. Revisa tu conexión y ejecuta de nuevo el programa.
program-sandbox-forbidden = La política de seguridad de contenido (CSP) de este sitio prohíbe el entorno aislado donde se ejecutan los programas. Quien lo aloja debe servir la carpeta gridproof-runtimes sin esa política. Elige «Otro» para probar tu programa pegando su salida.
program-runtime-failed = No se pudo iniciar el programa en este navegador: { $cause }
program-loading-stuck = { program-language-name } tardó demasiado en prepararse. Ejecuta de nuevo el programa.
program-hunt-lost = Las pruebas se detuvieron de forma inesperada. Ejecuta de nuevo el programa.

program-site-link = Juez
program-site-title = Prueba tu programa: { $puzzle }
program-site-invitation = Ejecuta aquí tu programa y mira el tablero más pequeño que lo hace fallar
program-site-missing = No se pudo cargar el juez. Necesita el sitio completo, y no forma parte de la aplicación de un solo archivo.
program-copy-link = Copiar un enlace a este programa
program-link-too-long = Este programa es demasiado largo para un enlace.
program-from-link = Este programa venía en el enlace. Solo se ejecuta si eliges «Ejecutar», y el tuyo sigue guardado.
program-link-damaged = El programa de este enlace está cortado, o viene de una versión más reciente de Gridproof.
program-copies = Tus programas
program-copy =
    { $length ->
        [one] 1 línea
       *[other] { $length } líneas
    }, { $when }
program-copy-linked = Del enlace
program-delete = Eliminar este programa
program-deleted = Programa eliminado.
progress-programs =
    { $count ->
        [one] 1 programa
       *[other] { $count } programas
    }
