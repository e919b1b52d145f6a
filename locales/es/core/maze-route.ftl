maze-has-route = Hay una ruta
maze-no-route = No hay ruta
maze-way-through =
    { $steps ->
        [one] <route>La ruta más corta</route> de S a G tiene { $steps } paso.
       *[other] <route>La ruta más corta</route> de S a G tiene { $steps } pasos.
    }
maze-cut-apart = <wall>Esta pared</wall> separa S de G.
maze-route-from-here =
    { $steps ->
        [one] Desde aquí, <route>{ $steps } paso más</route> lleva a la meta.
       *[other] Desde aquí, <route>{ $steps } pasos más</route> llevan a la meta.
    }
maze-route-stopped = Se omite la ruta, porque su búsqueda se detuvo.

maze-turn-arrived =
    { $steps ->
        [one] Llegaste a la meta en { $steps } paso.
       *[other] Llegaste a la meta en { $steps } pasos.
    }
maze-turn-at-start = De vuelta en el inicio.
maze-arrived-already = Ya llegaste a la meta.
maze-too-far = Sigue desde el final de tu rastro, unos pocos pasos cada vez.
maze-hint-no-route = Ninguna ruta lleva del inicio a la meta.
maze-hint-stretch = El tramo marcado lleva hacia la meta.
maze-hint-set-off = Ve { direction } y sigue el tramo marcado.

maze-the-route = La ruta: { $squares }.
maze-the-wall = La pared pasa junto a: { $squares }.
maze-square-end = un extremo de la ruta

maze-what-if-too-large = Este laberinto es demasiado grande para enumerar sus cambios: el máximo es de { $most } casillas, por ejemplo 1024 por 1024.
