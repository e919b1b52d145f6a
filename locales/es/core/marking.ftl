marking-compared =
    Comparados: { $compared } de { $boards ->
        [one] 1 tablero
       *[other] { $boards } tableros
    }.
marking-differs =
    { $wrong ->
        [0] Ningún veredicto difiere.
        [one] Difiere en 1 tablero.
       *[other] Difiere en { $wrong } tableros.
    }
marking-open =
    { $open ->
        [one] 1 tablero aún no tiene respuesta aquí.
       *[other] { $open } tableros aún no tienen respuesta aquí.
    }
marking-out-of-step = La primera diferencia está en el tablero { $number }, pero podría deberse a que falta o sobra una respuesta.
marking-answer-count =
    { $answers ->
        [0] El programa no imprimió ninguna respuesta.
       *[other] El programa imprimió { $answers ->
            [one] 1 respuesta
           *[other] { $answers } respuestas
        } para { $boards ->
            [one] 1 tablero
           *[other] { $boards } tableros
        }.
    }
marking-stray = La línea { $line } dice «{ $text }», pero el juez solo acepta { $yes } o { $no }.
marking-more-strays =
    { $lines ->
        [one] Hay 1 línea más con otro texto.
       *[other] Hay { $lines } líneas más con otro texto.
    }
marking-capitals = La línea { $line } dice «{ $word }» en vez de «{ $right }», y las mayúsculas cuentan.
marking-case-numbers = El juez no espera números de caso.
