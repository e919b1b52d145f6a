batch-differs-here = Tu salida difiere aquí
batch-difference = { $word }; la tuya, { $printed }
batch-earlier =
    { $list ->
        [all] Tableros anteriores
       *[differing] Diferencias anteriores
    }
batch-later =
    { $list ->
        [all] Tableros siguientes
       *[differing] Diferencias siguientes
    }
batch-kept-back = Comparar revelaría las respuestas. Elige «Ver la respuesta» para comparar.
batch-output = La salida de tu programa
batch-paste-output = Pega la salida de tu programa para comparar.
batch-comparing = Comparando
batch-copied = Salida del juez copiada.
batch-answering = Respondiendo
batch-copy = Copiar la salida
batch-answer-rest = Responder el resto
batch-close-list = Cerrar la lista
batch-previous = Tablero anterior
batch-next = Tablero siguiente
batch-close = Cerrar
batch-board-of = Tablero { $number } de { $total }

test-set-option = { $name }: { $about }
test-set-test = Prueba
test-set-open = Abrir
test-set-copy-input = Copiar entrada
test-set-copy-answers = Copiar respuestas
test-set-copied-input = Se copió la entrada de la prueba { $name }.
test-set-copied-answers = Se copiaron las respuestas de la prueba { $name }.
test-set-save = Guardar las { $count }
test-set-steps = Copia la entrada de una prueba, ejecuta tu programa con ella y pega abajo lo que imprima.
test-set-output = La salida de tu programa en la prueba { $name }
test-set-next = Siguiente prueba
test-set-difference = Tablero { $number }: { $word }; la tuya, { $printed }
test-set-tally = Superadas: { $passed }. Fallidas: { $failed }. Sin probar: { $left }.
test-set-clear = Borrar el recuento
test-set-command = Para probar miles de entradas y obtener la más pequeña que falla, ejecuta este comando:
test-set-making = Creando las pruebas
