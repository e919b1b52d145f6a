embed-mode = El lector puede
embed-play = Jugar
embed-edit = Editar
embed-view = Solo mirar
embed-answer = Respuesta
embed-answer-usual = Según el modo
embed-answer-hidden = Empieza oculta
embed-controls = Controles
embed-controls-usual = Deshacer, pistas
embed-controls-explore = Con Explorar
embed-controls-all = Todos
embed-controls-none = Ninguno
embed-theme = Tema
embed-theme-auto = Automático
embed-theme-light = Claro
embed-theme-dark = Oscuro
embed-title = Insertar este tablero
embed-too-large = Este tablero es demasiado grande para insertarlo.
embed-tag = Etiqueta
embed-iframe = Iframe
embed-copy = Copiar el código
embed-kind = Tipo de código
embed-code = Código para insertar
embed-copied = Código copiado.
embed-frame-title = Puzle de { $puzzle }
embed-advice-frame = Esta dirección solo funciona en tu equipo. Publica primero el sitio, e inserta desde allí.
embed-fence = Markdown
embed-advice-fence =
    { $isOnDisk ->
        [yes] Descomprime en tu sitio <code>gridproof.zip</code>, de la carpeta <code>dist</code> de Gridproof, y carga <code>gridproof/gridproof-auto.js</code> en cada página.
       *[no] Descomprime <link>gridproof.zip</link> en tu sitio, y carga <code>gridproof/gridproof-auto.js</code> en cada página.
    }
embed-advice-tag =
    { $isOnDisk ->
        [yes] Pon <code>gridproof.js</code>, de la carpeta <code>dist</code> de Gridproof, junto a tu página.
       *[no] Pon <link>gridproof.js</link>, de la carpeta del sitio, junto a tu página.
    }
figure-dialog-shows = Muestra
figure-dialog-screen = Lo que se ve
figure-dialog-board = Solo el tablero
figure-dialog-answer = La respuesta
figure-dialog-colours = Colores
figure-dialog-light = Claros
figure-dialog-dark = Oscuros
figure-dialog-print = Blanco y negro
figure-dialog-rulers = Coordenadas
figure-dialog-shown = Mostrar
figure-dialog-hidden = Ocultar
figure-dialog-chequer = Ajedrezado
figure-dialog-title = Guardar una figura
figure-dialog-example = { $marks } Aquí
figure-dialog-save = Guardar { $format }
figure-dialog-copy = Copiar { $format }
figure-dialog-marks = Tus propias marcas
figure-dialog-drawing = Dibujando…
figure-dialog-copied = { $format } copiado.
