lost-from-start = Este tablero está perdido antes del primer lanzamiento.
lost-at-move = La partida se podía ganar hasta la jugada { $number }, { $name }.
lost-start = Inicio
lost-step-noun = Lanzamiento

lost-every-fling =
    { $flings ->
        [one] Solo hay <flings>un lanzamiento</flings>, y pierde. Pruébalo y verás por qué.
       *[other] Hay <flings>{ $flings } lanzamientos</flings> para elegir, y todos pierden. Prueba cualquiera y verás por qué.
    }
lost-no-move = Ninguna bola tiene otra enfrente con espacio de por medio, así que no se puede lanzar nada, y quedan { $balls } bolas.
lost-stranded = <stuck>La bola de { $square }</stuck> nunca podrá ser golpeada ni lanzada. Haría falta una bola en su fila o columna, con espacio de por medio. Pero una bola solo puede ir a parar entre otras dos, así que ninguna llega a <out-of-reach>las casillas sombreadas</out-of-reach>.
lost-corner =
    { $balls ->
        [one] <stuck>La bola de { $squares }</stuck> no se puede sacar.
       *[other] <stuck>Las bolas de { $squares }</stuck> no se pueden sacar.
    } Por sí solas, las demás nunca salen de <area>la zona delimitada</area>. Aunque pongas una bola ayudante en cualquier lugar de esa zona, alguna bola acaba aislada.
lost-weights = Los números bajo las bolas suman { $total }. Están elegidos para que ningún lanzamiento en <area>la zona numerada</area> reduzca esa suma, y ninguna bola puede salir de la zona. Pero la última bola se detendría entre dos de sus casillas, donde ningún número pasa de { $limit }. Así que siempre queda más de una bola.

lost-corner-choice =
    { $helpers ->
        [one] { $fling }, con una ayudante en { $squares }
       *[other] { $fling }, con ayudantes en { $squares }
    }
lost-corner-left =
    { $balls ->
        [one] Aún falta sacar <stuck>la bola de { $squares }</stuck>.
       *[other] Aún falta sacar <stuck>las bolas de { $squares }</stuck>.
    }
lost-corner-frozen =
    { $balls ->
        [one] <stuck>La bola de { $squares }</stuck> nunca podrá ser golpeada ni lanzada. Las demás no pueden salir de <area>la zona delimitada</area>, y desde allí ninguna puede quedar frente a ella con espacio de por medio.
       *[other] <stuck>Las bolas de { $squares }</stuck> nunca podrán ser golpeadas ni lanzadas. Las demás no pueden salir de <area>la zona delimitada</area>, y desde allí ninguna puede quedar frente a ellas con espacio de por medio.
    }
lost-corner-stranded = Ahora hay una bola aislada, marcada con una cruz. Ninguna ayudante de <area>la zona delimitada</area> puede golpearla ni ser golpeada por ella. Vuelve atrás y prueba de otra forma.
lost-corner-no-choice = Esa no es una de las formas de jugar esta esquina.

lost-short-moves = siempre se pierde
lost-short-no-balls = sin bolas
lost-short-no-move = sin jugadas
lost-short-stranded = bola aislada
lost-short-split = grupos separados
lost-short-corner = esquina atascada
lost-short-weights = exceso de peso

lost-figure-title = Por qué no se puede ganar esta posición de Fling
lost-figure-position = Una posición perdida
lost-figure-caption = { $number }. { $name }
lost-figure-board = { $caption }: { $outcome }.
lost-key-moves = Siempre se pierde: el número de cada flecha es el tablero al que lleva, quizá desplazado, reflejado o girado.
lost-key-stranded = Bola aislada: ninguna bola llega a las casillas sombreadas, así que la tachada nunca podrá ser golpeada ni lanzada.
lost-key-split = Grupos separados: ningún grupo puede chocar con otro, así que cada uno conserva una bola.
lost-key-corner = Esquina atascada: las bolas marcadas no se pueden sacar, estén donde estén las demás en la zona delimitada.
lost-key-weights = Exceso de peso: ningún lanzamiento reduce la suma de los números bajo las bolas, y una última bola tendría menos.

lost-square-stuck = bola atascada
lost-square-out-of-reach = vacía, y fuera del alcance de todas las bolas
lost-square-in-area = en la zona delimitada
lost-square-weight = peso { $weight }
