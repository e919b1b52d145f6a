check-time-ran-out = время вышло
check-accepted = Принято: { $shown }.
check-rejected = Отклонено: { $flaw }.
check-undecided = Не проверено: { $why }.
check-too-long = ответ слишком длинный: предел — { $limit } МБ.
check-goes-on =
    в ответе после { $said } есть что-то ещё, но { $field ->
        [moves] ходы указывают
        [tiling] замощение указывают
       *[cycle] цикл указывают
    } только после { $meant }
check-wrong-verdict = правильный ответ — { $truth }, а не { $said }
check-right-verdict = ответ { $said } верен. Доказательства при нём не было, поэтому оно построено и проверено
check-other-size = отчёт составлен для размера { $rows } на { $columns }, а размер доски — { $boardRows } на { $boardColumns }
check-no-status = в отчёте нет ни `status`, ни `{ $field }`
check-unknown-status = статус отчёта — не { $yes } и не { $no }
check-status-disagrees = ответ и статус в отчёте противоречат друг другу
check-ill-formed = отчёт составлен неправильно: { $cause }
check-not-json = это не JSON: { $cause }.

check-as-row-column = { $ruling } (числа прочитаны как строка и столбец, считая с { $first })
check-as-column-row = { $ruling } (числа прочитаны как столбец и строка, считая с { $first })
check-as-x-y = { $ruling } (числа прочитаны как x и y, считая с 1 от левого нижнего угла)
check-lone-number = клетка задаётся двумя числами, а у этого числа нет пары.
check-no-pair = нужна клетка, а за ней направление или вторая клетка
check-write-like-this = { $fault } Пишите так: { $example }
check-no-such-number = клетки с таким номером нет.
check-unknown-word = «{ $word }» — не клетка и не направление.

check-fling-example = c4 right, e4 up
check-fling-fewest-differs =
    лучший вариант оставляет { $left ->
        [one] { $left } шар
        [few] { $left } шара
       *[many] { $left } шаров
    }, а в `fewestBalls` указано { $fewest }
check-fling-proof-holds =
    доказательство из { $positions ->
        [one] { $positions } позиции
        [few] { $positions } позиций
       *[many] { $positions } позиций
    } показывает, что выиграть на этой доске нельзя
check-fling-reason-holds = из указанной причины следует, что выиграть на этой доске нельзя
check-fling-not-in-line = две его клетки не лежат в одной строке или одном столбце
check-fling-proof-timed-out = решатель отвечает No, но доказательства для проверки нет: время вышло
check-fling-proof-too-large = решатель отвечает No, но доказательства для проверки нет: оно заняло бы больше { $megabytes } МБ памяти
check-fling-move = ход { $number } в строке { $line }: { $flaw }
check-fling-not-won =
    ходы сделаны по правилам, но оставляют { $left ->
        [one] { $left } шар
        [few] { $left } шара
       *[many] { $left } шаров
    }
check-fling-won =
    после { $flings ->
        [one] { $flings } броска
        [few] { $flings } бросков
       *[many] { $flings } бросков
    } остаётся один шар

check-domino-apart = клетки { $one } и { $other } не соседние
check-domino-removed = клетка { $square } вырезана, накрывать её доминошкой нельзя
check-domino-covered-twice = клетка { $square } покрыта дважды
check-domino-bare = клетка { $square } осталась непокрытой
check-domino-covers =
    { $dominoes ->
        [one] { $dominoes } доминошка покрывает
        [few] { $dominoes } доминошки покрывают
       *[many] { $dominoes } доминошек покрывают
    } всю доску без наложений
check-domino-example = (1, 1) (2, 1) для каждой доминошки или схема, где >< — горизонтальная доминошка, а v над ^ — вертикальная
check-domino-number = доминошка { $number } в строке { $line }: { $flaw }
check-domino-reason-holds = из указанной причины следует, что замощения нет и больше доминошек не поместится
check-domino-row-width = ширина строки { $row } в замощении — { $width }, а ширина доски — { $columns }
check-domino-height = высота замощения — { $height }, а высота доски — { $rows }
check-domino-half = у доминошки в клетке { $square } нет второй половины
check-domino-lone-label = рядом с клеткой { $square } нет клетки с той же меткой
check-domino-shared-label = рядом с клеткой { $square } несколько клеток с той же меткой

check-maze-example = (1, 1) (1, 2) (2, 2) (2, 1) или (1, 1) RDLU
check-maze-counts-hold = проходы и области подсчитаны верно, и при таких числах цикла быть не может
check-maze-no-start = для шагов нужна начальная клетка
check-on-line = в строке { $line }: { $flaw }
check-maze-loop-holds =
    этот цикл из { $cells ->
        [one] { $cells } клетки
        [few] { $cells } клеток
       *[many] { $cells } клеток
    } действительно можно обойти
check-maze-in-route = в поле `route`: { $flaw }
check-maze-other-route = значение `route` в отчёте — не кратчайший путь между концами лабиринта и не стена, которая их разделяет

check-on-board = доска { $number }: { $ruling }
check-all-right = ответы верны для всех досок (их { $boards })
check-no-evidence =
    ответ { $said } дан без { $field ->
        [moves] ходов
        [tiling] замощения
       *[cycle] цикла
    }, а требовалось обоснование
check-no-proof = ответ { $said } дан без отчёта с доказательством, а требовалось обоснование
check-no-verdict = досок несколько ({ $boards }), поэтому каждый ответ должен начинаться с { $yes } или { $no }.
check-answer-count =
    на { $boards ->
        [one] { $boards } доску
        [few] { $boards } доски
       *[many] { $boards } досок
    } { $answers ->
        [0] нет ни одного ответа
        [one] дан { $answers } ответ
        [few] дано { $answers } ответа
       *[many] дано { $answers } ответов
    }
check-needs-status = в отчёте нет `status`, поэтому проверить `{ $other }` нельзя
check-uncounted = обоснование верно, но решений слишком много, чтобы их пересчитать
check-wrong-count = значение `{ $field }` в отчёте должно быть равно { $count }
check-field-of-other-verdict = в отчёте со статусом { $status } не может быть поля `{ $field }`
check-count-holds = { $shown }. Подсчёт решателя даёт то же число
check-leading-count =
    в списке { $items ->
        [one] { $items } элемент
        [few] { $items } элемента
       *[many] { $items } элементов
    }, но в его начале указано число { $count }
check-fling-fewest-holds =
    { $shown }. Решатель подтверждает, что ни один вариант не оставляет меньше { $left ->
        [one] { $left } шара
        [few] { $left } шаров
       *[many] { $left } шаров
    }
check-fling-fewer-possible =
    есть вариант, который оставляет { $left ->
        [one] { $left } шар
        [few] { $left } шара
       *[many] { $left } шаров
    }, а в `fewestBalls` указано { $claimed }
check-fling-fewest-open = выиграть на этой доске нельзя, но подтвердить `fewestBalls` поиском не удалось
check-domino-taken-as-list = { $flaw }. Ответ прочитан как список клеток; если это схема, обозначьте доминошки буквами
