walkthrough-pseudocode = Pseudocódigo
walkthrough-algorithm = Algoritmo
walkthrough-copied-all = Se copiaron los pasos como tabla de Markdown.
walkthrough-copied-some = Se copiaron hasta { $rows } pasos desde aquí como tabla de Markdown.
walkthrough-rewind =
    { $touch ->
        [yes] Toca
       *[no] Haz clic en
    } el tablero para volver al inicio y editarlo.
walkthrough-leave = Volver a la respuesta
walkthrough-copy = Copiar como tabla
walkthrough-step-of =
    Paso { $position } de { $last }{ $complete ->
        [yes] {""}
       *[no] +
    }
walkthrough-seeking = Avanzando…
walkthrough-times = { $speed }×
walkthrough-steps = Pasos
walkthrough-step = Paso
walkthrough-speed = Velocidad
walkthrough-key-moment = Paso clave
walkthrough-pause = Pausar
walkthrough-play = Reproducir el paso a paso
walkthrough-back = Paso anterior
walkthrough-forward = Paso siguiente
walkthrough-count = { $count }
walkthrough-item-under = bajo { $above }
walkthrough-item-current = actual
walkthrough-item-marked = con marca
walkthrough-item-elided = no se muestra
walkthrough-empty = Vacía
walkthrough-stack = { $title }, desde el fondo
