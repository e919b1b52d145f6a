maze-has-loop = Tiene un ciclo
maze-no-loops = Sin ciclos
maze-figure-loops = Ciclos
maze-figure-regions = Regiones
maze-figure-passages = Pasajes
maze-all-solid = Todas las baldosas son macizas, así que no hay por dónde caminar.
maze-one-cell = Solo hay una celda, así que no hay por dónde caminar.
maze-perfect = Hay exactamente un camino entre dos celdas cualesquiera, así que solo se puede volver dando media vuelta.
maze-forest = El laberinto se divide en <regions>{ $regions } regiones separadas</regions>, y en cada una solo se puede volver dando media vuelta.
maze-loop =
    { $loops ->
        [one] Se puede recorrer <cycle>este ciclo de { $cells } celdas</cycle>, el único del laberinto.
       *[other] Se puede recorrer <cycle>este ciclo de { $cells } celdas</cycle>, uno de los { $loops } del laberinto.
    }
maze-loop-in-regions =
    Se puede recorrer <cycle>este ciclo de { $cells } celdas</cycle>, { $loops ->
        [one] el único
       *[other] uno de los { $loops }
    } del laberinto, que se divide en <regions>{ $regions } regiones separadas</regions>.
maze-loop-from-here =
    { $steps ->
        [one] Desde aquí, <cycle>{ $steps } paso más</cycle> cierra un ciclo de { $cells } celdas.
       *[other] Desde aquí, <cycle>{ $steps } pasos más</cycle> cierran un ciclo de { $cells } celdas.
    }
maze-wide-corridors = Algunos pasillos tienen más de una baldosa de ancho, así que contienen muchos ciclos diminutos: cada bloque de 2 por 2 baldosas abiertas es uno.

maze-turn-won = Cerraste un ciclo de { $cells } celdas.
maze-turn-empty = El rastro está vacío. Empieza de nuevo en cualquier celda.
maze-turn-dead-end = Hay un callejón sin salida en la { $square }. Retrocede.
maze-turn-back =
    { $steps ->
        [one] De vuelta en la { $square }. El rastro mide { $steps } paso.
       *[other] De vuelta en la { $square }. El rastro mide { $steps } pasos.
    }
maze-turn-onward =
    { $steps ->
        [one] Ahora en la { $square }. El rastro mide { $steps } paso.
       *[other] Ahora en la { $square }. El rastro mide { $steps } pasos.
    }
maze-back-along-trail = De vuelta por el rastro.
maze-doubles-back = Las jugadas hechas hasta ahora vuelven sobre sus pasos.
maze-closed-already = El ciclo ya está cerrado.
maze-outside = Esa casilla está fuera del laberinto.
maze-carry-on = Sigue desde el final del rastro, en la { $square }.
maze-solid = La baldosa de la { $square } es maciza.
maze-wall-blocks = Una pared impide ir { direction } desde la { $square }.
maze-leads-out = Ir { direction } desde la { $square } lleva fuera del laberinto.
maze-hint-impossible = Este laberinto no tiene ciclos, así que ningún recorrido puede cerrar uno.
maze-hint-look =
    { $steps ->
        [one] Se puede cerrar un ciclo en { $steps } paso. Busca cerca de la { $square }.
       *[other] Se puede cerrar un ciclo en { $steps } pasos. Busca cerca de la { $square }.
    }
maze-hint-move = Da un paso { direction } desde la { $square }.

maze-layer-route = Ruta más corta
maze-layer-dead-ends = Callejones sin salida
maze-layer-repair = Hacerlo perfecto
maze-what-if-tiles = Abrir una baldosa marcada con un punto, o rellenar una marcada con un cuadrado, cambia el número de ciclos.
maze-what-if-walls = Un punto marca cada pared que al quitarse añadiría un ciclo, y una barra, cada lugar donde una pared nueva rompería uno.
maze-pick-two = Elige dos celdas para ver la ruta más corta entre ellas.
maze-pick-solid = La baldosa de la { $square } es maciza. Elige una abierta.
maze-pick-outside = Esa casilla está fuera del laberinto. Elige una celda.
maze-pick-goal = Desde la { $square }. Ahora elige adónde ir.
maze-route =
    { $steps ->
        [one] La ruta más corta de la { $from } a la { $to } tiene { $steps } paso.
       *[other] La ruta más corta de la { $from } a la { $to } tiene { $steps } pasos.
    }
maze-route-solid = No hay ruta: la baldosa de la { $square } es maciza.
maze-route-outside = No hay ruta: la { $square } está fuera del laberinto.
maze-route-apart = No hay ruta de la { $from } a la { $to }: están en regiones separadas.
maze-dead-ends =
    { $ends ->
        [0] El laberinto no tiene callejones sin salida.
        [one] El laberinto tiene { $ends } callejón sin salida.
       *[other] El laberinto tiene { $ends } callejones sin salida.
    }
maze-dead-ends-and-corridors =
    El laberinto tiene { $ends } { $ends ->
        [one] callejón
       *[other] callejones
    } sin salida, y { $cells } { $cells ->
        [one] celda más que no lleva
       *[other] celdas más que no llevan
    } a ninguna otra parte.
maze-repair-apply = Aplicar los cambios
maze-repair-needless = Este laberinto ya es perfecto: no tiene ciclos ni regiones separadas.
maze-repair-build =
    { $built ->
        [one] Al construir { $built } pared queda un laberinto perfecto, y con menos cambios no basta.
       *[other] Al construir { $built } paredes queda un laberinto perfecto, y con menos cambios no basta.
    }
maze-repair-remove =
    { $removed ->
        [one] Al quitar { $removed } pared queda un laberinto perfecto, y con menos cambios no basta.
       *[other] Al quitar { $removed } paredes queda un laberinto perfecto, y con menos cambios no basta.
    }
maze-repair-build-and-remove =
    Al construir { $built } { $built ->
        [one] pared
       *[other] paredes
    } y quitar { $removed } { $removed ->
        [one] pared
       *[other] paredes
    } queda un laberinto perfecto, y con menos cambios no basta.
maze-repair-no-tunnel = Este laberinto no tiene ciclos, pero sus { $regions } regiones siguen separadas: no se encontró ningún túnel que no cree un ciclo.
maze-repair-result =
    { $regions ->
        [one] queda un laberinto perfecto
       *[other] no quedan ciclos, pero { $regions } regiones siguen separadas: no se encontró ningún túnel que no cree un ciclo
    }
maze-repair-fill =
    { $filled ->
        [one] Al rellenar { $filled } baldosa { maze-repair-result }.
       *[other] Al rellenar { $filled } baldosas { maze-repair-result }.
    }
maze-repair-open =
    { $opened ->
        [one] Al abrir { $opened } baldosa { maze-repair-result }.
       *[other] Al abrir { $opened } baldosas { maze-repair-result }.
    }
maze-repair-fill-and-open =
    Al rellenar { $filled } { $filled ->
        [one] baldosa
       *[other] baldosas
    } y abrir { $opened } { $opened ->
        [one] baldosa
       *[other] baldosas
    } { maze-repair-result }.
maze-repair-not-fewest = Puede que no sea el mínimo de baldosas.

maze-solid-tiles = Baldosas macizas: { $squares }.
maze-inner-walls = Paredes interiores: { $walls }.
maze-wall-right = a la derecha de la { $square }
maze-wall-below = debajo de la { $square }
maze-the-loop = El ciclo: { $squares }.
maze-walk-on = Sigue por: { $squares }.
maze-step-to = a la { $square }
maze-square-solid = maciza
maze-square-open = abierta
maze-square-start = inicio
maze-square-goal = meta
maze-square-no-walls = sin paredes
maze-square-walls = paredes { $sides }
maze-square-side =
    { $way ->
        [up] arriba
        [down] abajo
        [left] a la izquierda
       *[right] a la derecha
    }
maze-square-on-loop = en el ciclo
maze-square-on-route = en la ruta
maze-square-on-trail = en el rastro
maze-square-dead-end = callejón sin salida
maze-square-what-if = cambia los ciclos: { $parts }
maze-square-repair = por cambiar: { $parts }
maze-square-tile = esta baldosa
