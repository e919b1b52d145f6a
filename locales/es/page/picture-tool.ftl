picture-file-undecodable = la imagen está dañada, o es de un tipo que este navegador no puede abrir. Guárdala como PNG o JPEG.
picture-file-svg-unparsed = no se puede leer el SVG: está dañado, o le falta su xmlns.
picture-file-svg-forbidden = no se puede dibujar el SVG. Para ello, la política img-src de la página debe permitir data:.
picture-file-pixels-hidden = Este navegador impide que las páginas vean los píxeles de una imagen. En Firefox, permite los datos de canvas con el icono de imagen de la barra de direcciones, y vuelve a abrir la imagen.
picture-other-puzzle =
    { $puzzle ->
        [fling] la imagen parece mostrar un tablero de Fling, que es otro puzle.
       *[maze] la imagen parece mostrar un laberinto, que es otro puzle.
    }

picture-tool-about =
    { $puzzle ->
        [fling] Abre una captura de un nivel.
        [domino] Abre una imagen de un tablero ajedrezado o cuadriculado.
       *[maze] Abre una imagen de un laberinto de cualquier forma.
    } No sale de este dispositivo.
picture-tool-open = Abrir imagen
picture-tool-camera = Tomar foto
picture-tool-reading = Leyendo la imagen
picture-tool-checking = Revisando los lugares dudosos
picture-tool-stopped = La imagen no se leyó.
picture-tool-read =
    Se leyeron { $rows ->
        [one] 1 fila
       *[other] { $rows } filas
    } y { $cols ->
        [one] 1 columna
       *[other] { $cols } columnas
    } de la imagen.
picture-tool-traced = Se calcó el laberinto de la imagen.
picture-tool-place = Colocar la cuadrícula
picture-tool-dismiss = Cerrar
picture-tool-adjust = Ajustar cuadrícula
picture-tool-hide = Ocultar imagen
picture-tool-show = Mostrar imagen
picture-tool-save = Guardarla con marcas

picture-ask-count =
    { $count ->
        [one] Un lugar dudoso decide la respuesta.
       *[other] { $count } lugares dudosos podrían cambiar la respuesta.
    }
picture-ask-question =
    { $thing ->
        [ball] ¿Hay una bola aquí?
        [removed] ¿Está eliminada esta casilla?
       *[wall] ¿Hay una pared aquí?
    }
picture-ask-yes =
    { $thing ->
        [ball] Bola
        [removed] Eliminada
       *[wall] Pared
    }
picture-ask-no =
    { $thing ->
        [ball] Sin bola
        [removed] En el tablero
       *[wall] Sin pared
    }
picture-ask-close-up =
    { $side ->
        [up] La imagen ampliada, encima de { $square }
        [down] La imagen ampliada, debajo de { $square }
        [left] La imagen ampliada, a la izquierda de { $square }
        [right] La imagen ampliada, a la derecha de { $square }
       *[none] La imagen ampliada, en { $square }
    }
picture-ask-accept-all = El tablero está bien así
picture-ask-extent-why = La imagen no lo muestra con certeza.
picture-ask-extent = ¿La parte delimitada es todo el tablero?
picture-ask-extent-yes = Sí
picture-ask-trace = Calcar sus paredes, sin cuadrícula
picture-ask-harmless =
    { $count ->
        [one] Hay un lugar dudoso, rodeado con un círculo, pero la respuesta es la misma en ambos casos.
       *[other] Hay { $count } lugares dudosos, rodeados con un círculo, pero la respuesta es la misma en cualquier caso.
    }
picture-ask-accept =
    { $count ->
        [one] Está bien
       *[other] Están bien
    }

picture-grid-corner =
    { $corner ->
        [top-left] Esquina superior izquierda
        [top-right] Esquina superior derecha
        [bottom-right] Esquina inferior derecha
       *[bottom-left] Esquina inferior izquierda
    }
picture-grid-rows = Filas
picture-grid-columns = Columnas
picture-grid-done = Listo
picture-grid-cancel = Cancelar
picture-grid-help = Arrastra cada esquina a una esquina del tablero, o muévela con las flechas.

picture-traced-label = El laberinto, sobre tu imagen
picture-traced-tools = Qué hace el puntero
picture-traced-ends = Inicio y meta
picture-traced-wall = Pared
picture-traced-gap = Abertura
picture-traced-zoom-in = Acercar
picture-traced-zoom-out = Alejar
picture-traced-help =
    { $tool ->
        [wall] Dibuja una pared que corte un pasillo.
        [gap] Borra un trozo de pared.
        [goal] Ahora elige la meta.
       *[start] Elige un inicio y una meta para ver una ruta.
    }
picture-traced-keys = Las flechas mueven el cursor. Espacio elige el lugar, o empieza y termina un trazo.
picture-traced-start-letter = S
picture-traced-goal-letter = G
picture-traced-loop =
    { $loops ->
        [one] <loop>Este ciclo</loop> rodea un trozo de pared separado del resto.
       *[other] <loop>Este ciclo</loop>, uno de { $loops }, rodea un trozo de pared separado del resto.
    }
picture-traced-no-loop = Ningún trozo de pared está separado del resto, así que ningún pasillo vuelve sobre sí mismo.
picture-traced-route = <route>Esta ruta</route> lleva del inicio a la meta.
