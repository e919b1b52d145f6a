clipboard-refused = El navegador no permitió copiar.
task-retry = Reintentar
task-stop = Detener
task-progress =
    { $seconds ->
        [0] { $doing }…
       *[other] { $doing }… { $seconds } s
    }
toolbox-missing = No se pudo cargar esta parte. ¿Te quedaste sin conexión?
toolbox-reader-missing = No se pudo cargar la parte de Gridproof que lee esto.
toolbox-batch =
    { $count ->
        [one] 1 tablero
       *[other] { $count } tableros
    }
toolbox-explore = Explorar
toolbox-generator = Nuevo puzle
toolbox-picture = De una imagen
toolbox-tests = Para programadores
toolbox-text = Texto
kit-no-png = El navegador no generó ningún PNG.
