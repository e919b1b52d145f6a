site-solver = Resolver
site-lesson = Lección
site-puzzles = Puzles
site-embedded-failed = No se pudo abrir este tablero: { $cause }
site-board-failed =
    { $what ->
        [opened] No se pudo abrir el tablero. { $cause }
        [stored] No se pudo almacenar el tablero. { $cause }
        [saved] No se pudo guardar el tablero. { $cause }
       *[copied] No se pudo copiar el tablero. { $cause }
    }
site-part-missing = No se pudo cargar esta parte de Gridproof. { $cause }
site-reload = Recargar
site-dismiss = Cerrar
site-updated = Hay una nueva versión de Gridproof lista.
site-drop = Suelta un tablero para abrirlo
site-link-refused = El navegador no permitió copiar. El enlace está en la barra de direcciones.
site-link-copied = Enlace copiado.
site-link-local = Enlace copiado. Solo se abre en este equipo, pero cualquiera puede pegarlo en su propio Gridproof.
site-print-headline = { $headline }.
site-browser-too-old = Este navegador es demasiado antiguo para Gridproof, que necesita al menos Chrome { $chrome }, Firefox { $firefox } o Safari { $safari }.
site-description = Resuelve Fling, recubrimientos con dominós y ciclos en laberintos, y mira la evidencia sobre el tablero.
site-no-script = Gridproof resuelve puzles en tu navegador, y para ello necesita JavaScript.
site-not-loaded = Gridproof no pudo cargar sus archivos. Si esta página está en una carpeta, añade una barra tras el nombre de la carpeta en la dirección. Si no, comprueba que se haya subido todo dist/.
site-file-damaged = El archivo { $file } está dañado, o el servidor envió otro en su lugar.
site-file-missing = Comprueba que tienes conexión y que { $file } existe.
site-script-untagged = { $file } necesita una etiqueta script para encontrar sus otras partes.
site-heading = Solucionador de { $puzzle }
site-fence-unknown-attribute = Este tablero no se muestra porque Gridproof no tiene el atributo «{ $attribute }».
site-fence-unknown-value = Este tablero no se muestra porque «{ $attribute }» no puede ser «{ $value }». Admite: { $choices }.
site-language = Idioma
