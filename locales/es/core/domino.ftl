domino-name = { $square } y { $other }
domino-step-noun = Ficha

domino-can-be-tiled = Se puede cubrir
domino-cannot-be-tiled = No se puede cubrir
domino-figure-fit = Fichas que caben
domino-figure-bare = Casillas libres
domino-no-squares = No quedan casillas, así que no hay nada que cubrir.
domino-tileable =
    { $dominoes ->
        [one] <dominoes>{ $dominoes } ficha</dominoes> cubre exactamente el tablero.
       *[other] <dominoes>{ $dominoes } fichas</dominoes> cubren exactamente el tablero.
    }
domino-tileable-from-here =
    { $dominoes ->
        [one] Desde aquí, <dominoes>{ $dominoes } ficha más</dominoes> cubre el tablero.
       *[other] Desde aquí, <dominoes>{ $dominoes } fichas más</dominoes> cubren el tablero.
    }
domino-colour-count =
    Hay <dark>{ $dark } { $dark ->
        [one] casilla oscura
       *[other] casillas oscuras
    }</dark> y <light>{ $light } { $light ->
        [one] clara
       *[other] claras
    }</light>, pero cada ficha cubre una de cada color.
domino-walled-in = <squares>La casilla { $square }</squares> está encerrada, así que ninguna ficha puede cubrirla.
domino-bottleneck =
    <squares>{ $squares } casillas { $dark ->
        [yes] oscuras
       *[no] claras
    }</squares> solo tienen <neighbours>{ $neighbours } { $neighbours ->
        [one] vecina
       *[other] vecinas
    }</neighbours> en total, y cada una necesita la suya para compartir ficha.

domino-sticks-out = La casilla { $square } está en el borde, así que la ficha se saldría.
domino-already-covered = La casilla { $square } ya está cubierta.
domino-on-removed = La casilla { $square } está eliminada.
domino-turn =
    { $bare ->
        [one] Ficha colocada en { $square } y { $other }. Queda { $bare } casilla.
       *[other] Ficha colocada en { $square } y { $other }. Quedan { $bare } casillas.
    }
domino-turn-won = Ficha colocada en { $square } y { $other }. El tablero está cubierto.
domino-turn-stuck =
    { $bare ->
        [one] Ficha colocada en { $square } y { $other }. Queda { $bare } casilla, y no cabe ninguna ficha.
       *[other] Ficha colocada en { $square } y { $other }. Quedan { $bare } casillas, y no cabe ninguna ficha.
    }
domino-lifted = Ficha levantada.
domino-hint-impossible = Este tablero no se puede cubrir, juegues como juegues.
domino-hint-one-way = Mira { $square }: solo hay una forma de cubrirla.
domino-hint-forced = Mira { $square }: solo una forma de cubrirla te permite terminar.
domino-hint-free = Mira { $square }: aún no hay nada forzado, así que empieza donde haya menos espacio.
domino-hint-move = Coloca una ficha en { $square } y { $other }.
domino-hint-walled-in = Ya no se puede ganar. La casilla { $square } está encerrada.
domino-hint-cramped = Ya no se puede ganar. Las { $squares } casillas marcadas no tienen vecinas para todas.
domino-hint-lift =
    { $dominoes ->
        [one] Levanta la ficha marcada.
       *[other] Levanta las { $dominoes } fichas marcadas: con menos no basta.
    }

domino-layer-count = Contar recubrimientos
domino-layer-forced = Fichas forzadas
domino-layer-another = Otro recubrimiento
domino-layer-heights = Alturas
domino-layer-chances = Probabilidad por ficha
domino-layer-growth = Generar un diamante
domino-layer-tour = Circuito de Gomory
domino-no-tiling = Este tablero no tiene ningún recubrimiento.
domino-count =
    { $count ->
        [0] Este tablero no tiene ningún recubrimiento.
        [one] Este tablero tiene exactamente { $count } recubrimiento.
       *[other] Este tablero tiene exactamente { $count } recubrimientos.
    }
domino-count-digits = El número exacto de recubrimientos tiene { $digits } cifras:
domino-what-if-pick = Este tablero tiene un número par de casillas, así que hacen falta dos cambios. Elige la primera casilla que quieras eliminar o reponer.
domino-what-if =
    { $places ->
        [0] Eliminar o reponer una casilla nunca da un recubrimiento.
        [one] Eliminar o reponer una casilla da un recubrimiento en { $places } lugar.
       *[other] Eliminar o reponer una casilla da un recubrimiento en { $places } lugares.
    }
domino-what-if-after =
    { $places ->
        [0] Tras cambiar { $square }, eliminar o reponer una casilla nunca da un recubrimiento.
        [one] Tras cambiar { $square }, eliminar o reponer una casilla da un recubrimiento en { $places } lugar.
       *[other] Tras cambiar { $square }, eliminar o reponer una casilla da un recubrimiento en { $places } lugares.
    }
domino-forced =
    { $dominoes ->
        [0] Ninguna ficha está en el mismo lugar en todos los recubrimientos.
        [one] Todos los recubrimientos usan la ficha que se muestra.
       *[other] Todos los recubrimientos usan las { $dominoes } fichas que se muestran.
    }
domino-no-tour = El circuito necesita un rectángulo de área par con exactamente dos casillas eliminadas.
domino-tour-one-stretch = Las casillas eliminadas son de distinto color, y dejan un circuito del tablero en un solo tramo de { $squares } casillas. Las fichas pueden seguir cualquier tramo par de punta a punta.
domino-tour-even = Las casillas eliminadas son de distinto color, y cortan un circuito del tablero en tramos de { $first } y { $second } casillas. Las fichas pueden seguir cualquier tramo par de punta a punta.
domino-tour-odd = Las casillas eliminadas son del mismo color, y cortan un circuito del tablero en tramos de { $first } y { $second } casillas. Los dos son impares, así que cada uno deja una casilla libre.

domino-too-large-to-count = Se omite el recuento: tardaría más de un minuto, aproximadamente. El límite es el trabajo que exige un tablero completo de 400 por 400.
domino-too-large-to-sample = Este tablero es demasiado grande para sortear un recubrimiento sin sesgo. El límite es de unas 950 por 950 casillas, o 600 por 600 si falta 1 de cada 100; un diamante azteca puede ser de cualquier orden.
domino-not-a-tiling = El recubrimiento actual no es un recubrimiento de este tablero: { $flaw }.
domino-only-tiling = Este es el único recubrimiento.
domino-shuffle-again = Barajar de nuevo
domino-another =
    Este es { $same ->
        [yes] el mismo recubrimiento del solucionador
       *[no] otro recubrimiento
    }, sorteado de modo que todos sean igual de probables. Las fichas horizontales tienen dos colores y las verticales otros dos, según empiecen en una casilla oscura o clara.
domino-heights =
    { $random ->
        [yes] Un recubrimiento aleatorio visto como un relieve. Por el borde de una ficha, con una casilla oscura a tu derecha, cada paso sube 1. Las zonas bajas son azules, y las altas, naranjas.
       *[no] El único recubrimiento visto como un relieve. Por el borde de una ficha, con una casilla oscura a tu derecha, cada paso sube 1. Las zonas bajas son azules, y las altas, naranjas.
    }
domino-heights-cliff = Al rodear un hueco no se termina a la misma altura, así que hay un acantilado.
domino-chances = La proporción de recubrimientos que usan cada ficha: azul por debajo de 1 de cada 4, y naranja por encima. De lejos, cada casilla muestra su ficha más probable.
domino-growth = Reproduce para ver crecer este recubrimiento. Las fichas enfrentadas se levantan, las demás se deslizan, y una moneda decide cómo se rellena cada hueco. Todos los recubrimientos son igual de probables.
domino-growth-no-diamond = El barajado hace crecer un diamante azteca, y este tablero no lo es.
domino-growth-use-diamond = Usar un diamante
domino-growth-lift = se levantan las fichas enfrentadas
domino-growth-slide = cada ficha se desliza una casilla
domino-growth-fill = cada hueco se rellena al azar, lanzando una moneda, y se llega al orden { $order }

domino-removed = Casillas eliminadas: { $squares }.
domino-list = { $dominoes }.
domino-left-bare = Quedan libres en un intento óptimo: { $squares }.
domino-marked = Marcadas: { $squares }. Sus vecinas: { $neighbours }.
domino-square-removed = eliminada
domino-square-colour =
    { $dark ->
        [yes] oscura
       *[no] clara
    }
domino-square-covered = ficha con { $other }
domino-square-bare = queda libre
domino-square-marked = marcada
domino-square-neighbour = vecina de las casillas marcadas
domino-square-what-if = cambiarla da un recubrimiento
domino-square-on-tour = paso { $number } del circuito
domino-square-height = altura { $height } en su esquina superior izquierda
domino-square-chance = { $chance } con { $other }
domino-square-heading = avanza { direction }
