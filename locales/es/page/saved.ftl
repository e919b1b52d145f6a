saved-newer = viene de una versión más reciente de Gridproof.
saved-not-a-state = no es un estado guardado.
saved-other-puzzle = pertenece a otro puzle.
saved-damaged = sus datos están dañados.

element-no-board = Aún no hay tablero.
element-empty = Este elemento no tiene tablero. Escribe uno dentro, en un {"<pre>"}, o ponle el atributo «board».
element-work-not-kept = Este navegador no permitió guardar tu trabajo, así que se perderá al recargar.
