claim-colouring-empty = Colorea casillas de modo que toda ficha tenga que cubrir una con color y otra sin color.
claim-colouring-clash =
    { $isColoured ->
        [yes] Una ficha en { $square } y { $other } cubre dos casillas con color, así que contarlas aún no demuestra nada.
       *[no] Una ficha en { $square } y { $other } cubre dos casillas sin color, así que contarlas aún no demuestra nada.
    }
claim-colouring-equal = Cada ficha cubre una casilla de cada tipo, pero hay tantas de uno como de otro. Esta coloración no demuestra nada.
claim-colouring-holds = Cada ficha cubre una casilla de cada tipo, pero hay <coloured>{ $coloured } con color</coloured> y <plain>{ $plain } sin color</plain>.
claim-colouring-outnumbers =
    { $isColoured ->
        [yes] Cada casilla con color necesita una pareja sin color, pero hay <coloured>{ $coloured } con color</coloured> frente a <plain>{ $plain } sin color</plain>.
       *[no] Cada casilla sin color necesita una pareja con color, pero hay <plain>{ $plain } sin color</plain> frente a <coloured>{ $coloured } con color</coloured>.
    }
claim-bottleneck-empty = Marca casillas que no tengan vecinas suficientes para dar pareja a cada una.
claim-bottleneck-clash = { $square } y { $other } se tocan, así que una ficha podría cubrir las dos. Marca solo casillas que no se toquen.
claim-bottleneck-enough =
    { $needed ->
        [one] Hay justo las vecinas necesarias. Una casilla más que no añada vecinas lo demostraría.
       *[other] Sobran vecinas. Busca casillas que las compartan, o empieza en un lugar más estrecho.
    }
claim-bottleneck-walled-in =
    { $marked ->
        [one] La <squares>casilla marcada</squares> no tiene vecinas, así que ninguna ficha puede cubrirla.
       *[other] Las <squares>{ $marked } casillas marcadas</squares> no tienen vecinas, así que ninguna ficha puede cubrirlas.
    }
claim-bottleneck-holds =
    { $neighbours ->
        [one] Cada una de las <squares>{ $marked } casillas marcadas</squares> necesita su propia pareja, pero solo tienen <neighbours>1 vecina</neighbours>.
       *[other] Cada una de las <squares>{ $marked } casillas marcadas</squares> necesita su propia pareja, pero solo tienen <neighbours>{ $neighbours } vecinas</neighbours>.
    }
claim-square =
    { $isColoured ->
        [yes] con color
       *[no] sin color
    }
