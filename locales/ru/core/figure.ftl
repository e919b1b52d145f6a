figure-unknown-theme = тема может быть light, dark или print
figure-too-large =
    доска, в которой { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
       *[many] { $rows } строк
    } и { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[many] { $columns } столбцов
    }, слишком велика для векторного рисунка: на нём может быть не больше { $squares ->
        [one] { $squares } клетки
        [few] { $squares } клеток
       *[many] { $squares } клеток
    }, а в строке или столбце — не больше { $side }.
figure-tikz-too-large =
    рисунок не поместится в память TeX: в нём { $vertices ->
        [one] { $vertices } вершина
        [few] { $vertices } вершины
       *[many] { $vertices } вершин
    }, а предел для TikZ — { $most }. Сохраните его в SVG или PNG и вставьте этот файл.
figure-tikz-unprintable = pdflatex не может напечатать { $character } ({ $code }): в TikZ допустимы латинские и греческие буквы и обычные математические знаки. Измените текст или сохраните рисунок в SVG или PNG.
figure-tikz-script = Нужен \usepackage[T2A]{"{"}fontenc{"}"}.
figure-strip-caption = { $number }. { $step }
figure-strip-end = Конец

figure-marks-shade = Закрашено: { $names }.
figure-marks-outline = Обведено: { $names }.
figure-marks-path = Путь через { $names }.
figure-marks-arrow = Стрелка через { $names }.
figure-marks-label = Подпись на { $names }: { $text }.
figure-square-shaded = закрашена
figure-square-outlined = обведена
figure-square-on-path = на пути
figure-square-on-arrow = на стрелке
figure-square-labelled = с подписью { $text }
figure-marks-too-long =
    пометки могут занимать не больше { $bytes ->
        [one] { $bytes } байта
        [few] { $bytes } байт
       *[many] { $bytes } байт
    }.
figure-marks-unknown-kind = пометка начинается со слова shade, outline, path, arrow или label.
figure-marks-short-path = для пути или стрелки нужны хотя бы две клетки.
figure-marks-open-quote = эта кавычка не закрыта в своей строке.
figure-marks-after-quote = после закрывающей кавычки нужна точка с запятой или новая строка.
figure-marks-empty-label = в подписи после клетки должен идти текст.
figure-marks-long-label =
    в этой подписи { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }, а можно не больше { $most }.
figure-marks-range = от { $from } до { $to }
figure-marks-no-square-or-colour = { figure-marks-no-square } Перед ней может стоять один из цветов: { $colours }.
figure-marks-no-square =
    { $form ->
        [chess] здесь нужна клетка, например b3: буква столбца и номер строки.
        [x-y] здесь нужна клетка, например 2,3: x и y, где 1,1 — левый нижний угол.
       *[row-column] здесь нужна клетка, например 2,3: строка и столбец, где 1,1 — левый верхний угол.
    }
figure-marks-off-board = клетки { $name } нет на доске: высота доски — { $rows }, ширина — { $columns }.

figure-unknown-layer = в этой головоломке нет слоя «{ $asked }». Есть такие: { $known }.
figure-pick-off-board = выбранной клетки { $pick } нет на доске; строки и столбцы нумеруются с 0.
figure-nothing-drawn = в этом слое нечего рисовать. { $why }
figure-stopped = работа остановлена, а рисовать ещё нечего.
figure-in-marks = в пометках: { $reason }
figure-shown-after = Показано состояние после шага { $step } из { $steps }.
figure-board =
    { $puzzle ->
        [fling] Доска Fling
        [domino] Доска для домино
       *[maze] Лабиринт
    }, { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
       *[many] { $rows } строк
    } и { $columns ->
        [one] { $columns } столбец
        [few] { $columns } столбца
       *[many] { $columns } столбцов
    }
figure-title = { $name }: { $headline }
figure-game =
    Игра после { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
       *[many] { $moves } ходов
    }
figure-algorithm-step = { $algorithm }, шаг { $step }
