domino-text-not-a-square = { $found } — не клетка этой доски: обозначайте клетку точкой, а вырезанную клетку — знаком #.
domino-text-walls = это похоже на стены. Обозначайте клетку точкой, а вырезанную клетку — знаком #.
domino-text-lone-half = { $found } — половина доминошки, но там, куда она указывает, нет второй половины.

-domino-text-our-forms = Укажите в первой строке только сторону доски, а затем вырезанные клетки, или нарисуйте доску.
domino-text-two-numbers = два числа над списком клеток в разных проверяющих системах значат разное. { -domino-text-our-forms }
domino-text-two-lines = две строки по одному числу в разных проверяющих системах значат разное. { -domino-text-our-forms }
domino-text-run-together = эту строку можно понять и как число строк, столбцов и дырок. { -domino-text-our-forms }
domino-text-chessboards = это может быть число шахматных досок, записанных по одной в строке. { -domino-text-our-forms }
domino-text-wrong-hole-count =
    здесь должно быть число строк, столбцов и дырок, но в списке { $holes ->
        [one] { $holes } дырка
        [few] { $holes } дырки
       *[many] { $holes } дырок
    }. { -domino-text-our-forms }
domino-text-not-a-side = сторона доски должна быть целым числом больше 0.
domino-text-not-a-pair = вырезанная клетка задаётся двумя целыми числами, например 2 3, или именем вроде b3.
domino-text-lone-number = у этого числа нет пары. Для клетки нужны x и y, а если доски идут одна за другой, в каждой должно быть не меньше двух вырезанных клеток.
domino-text-square-off-board = эта клетка вне доски: x и y должны быть от 1 до { $side }.
domino-text-hole-off-board = эта дырка вне доски, если понимать числа как строки, столбцы и дырки с нумерацией от { $origin }.
domino-text-no-size = перед списком дырок нужен размер доски, например n = 2, m = 3, broken = [[1, 0], [1, 1]].
domino-text-other-names = по этим именам не видно, что это размер и список дырок. Запишите их так: rows = 2, cols = 3, holes = [[1, 0], [1, 1]].
domino-text-squares-in-words = возможно, в этой строке перечислены вырезанные клетки, но в ней есть слова. { -domino-text-our-forms }
domino-text-pairs = эти пары могут быть и вырезанными клетками, и клетками, которые нужно покрыть, а размер не указан. { -domino-text-our-forms }

domino-text-tiling = Доска прочитана по замощению; доминошки с неё сняты.
domino-text-chequer = Два символа прочитаны как цвета шахматной доски, а всё остальное — как дырки.
domino-text-mark-is-present = Символ { $symbol } прочитан как клетка, которую нужно покрыть.
domino-text-mark-is-removed = Символ { $symbol } прочитан как вырезанная клетка.
domino-text-spaces-are-removed = Пробелы прочитаны как вырезанные клетки.
domino-text-counted-holes =
    Первая строка прочитана как число строк, столбцов и дырок, а каждая дырка — как { $column_first ->
        [yes] столбец и затем строка
       *[no] строка и затем столбец
    }, считая от левого верхнего угла.
domino-text-named-holes =
    Два числа прочитаны как размер, список — как дырки с нумерацией от { $origin }, а каждая дырка — как { $column_first ->
        [yes] столбец и затем строка
       *[no] строка и затем столбец
    }, считая от левого верхнего угла.
domino-text-side-and-two-squares = Первое число прочитано как сторона доски, а остальные — как две вырезанные клетки.

domino-reading-marks-removed = # или 1 — вырезанная клетка
domino-reading-marks-present = # или 1 — клетка доски
domino-reading-hole-list = Размер и список дырок
domino-reading-column-row = Дырки: столбец, строка
domino-reading-row-column = Дырки: строка, столбец
domino-reading-from-zero = Координаты дырок с 0
domino-reading-from-one = Координаты дырок с 1
domino-reading-dots-present = Точки — клетки доски
domino-reading-dots-removed = Точки — вырезанные клетки

domino-meaning-removed = Вырезана
domino-meaning-square = Клетка
