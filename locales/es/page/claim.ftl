claim-not-so = No es así
claim-objection =
    { $outlook ->
        [winnable] Esta partida aún se puede ganar.
        [take-back] Esta posición está perdida, pero el tablero se puede ganar.
       *[other] Este tablero se puede ganar.
    }
claim-prove = Demuéstralo
claim-loading = Preparando
claim-heading = ¿Por qué es imposible?
claim-method = Cómo demostrarlo
claim-method-colouring = Colorear
claim-method-bottleneck = Faltan vecinas
claim-repeat = Repetir cada 2 casillas
claim-clear = Borrar
claim-coloured = Con color
claim-plain = Sin color
claim-marked = Marcadas
claim-neighbours = Sus vecinas
claim-caption-colouring =
    { $touch ->
        [yes] Toca una casilla para colorearla.
       *[no] Haz clic en una casilla para colorearla.
    }
claim-caption-bottleneck =
    { $touch ->
        [yes] Toca una casilla para marcarla.
       *[no] Haz clic en una casilla para marcarla.
    }
claim-keys = Las flechas mueven el cursor. Espacio colorea o marca una casilla, o la borra. Escape vuelve a la partida.
claim-hint-more = ¿Cómo?
claim-hint-show = Muéstramelo
claim-hint-none = No hay ninguna razón que buscar: este tablero se puede cubrir.
claim-hint-colouring = Una coloración lo demuestra. Haz que toda ficha, esté donde esté, cubra una casilla con color y otra sin color.
claim-hint-chequer = Las casillas que comparten un lado deben ser distintas, como en el ajedrez. Colorea dos que se toquen por una esquina y deja que se repitan.
claim-hint-bottleneck = Aquí el ajedrezado da tantas de un color como de otro. Busca casillas a las que les falten vecinas.
claim-hint-area =
    { $count ->
        [one] Una de las casillas delimitadas no tiene vecinas. Márcala.
       *[other] Entre las casillas delimitadas hay { $count } que no se tocan y a las que les faltan vecinas. Márcalas.
    }
