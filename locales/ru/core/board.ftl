square-chess = { $col }{ $row }
square-cartesian = ({ $col }, { $row })
square-row-column = (строка { $row }, столбец { $col })
direction =
    { $way ->
        [up] вверх
        [down] вниз
        [left] влево
       *[right] вправо
    }

board-wrong-length = число клеток не соответствует размеру.
board-not-binary = в одной из клеток не 0 и не 1.
board-misplaced-flag = у клетки есть стена или метка там, где их быть не может.
board-empty = на доске должны быть хотя бы одна строка и один столбец.
board-too-large =
    { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
       *[many] { $rows } строк
    } и { $cols ->
        [one] { $cols } столбец
        [few] { $cols } столбца
       *[many] { $cols } столбцов
    } — это слишком много: { $limit }.
board-limit-fling = на доске Fling не больше 16 строк и 16 столбцов
board-limit-domino = на доске для домино не больше клеток, чем в квадрате 2048 на 2048
board-limit-maze = в лабиринте не больше клеток, чем в квадрате 4096 на 4096
board-change-misfit = изменение не подходит к доске.
board-diamond-order = порядок бриллианта должен быть от 1 до { $most }.
link-newer = эта ссылка создана в более новой версии Gridproof. Перезагрузите страницу или обновите программу и попробуйте снова.
link-other-puzzle = в этой ссылке доска другой головоломки.
link-damaged = ссылка обрезана или набрана с ошибкой. Скопируйте её целиком и попробуйте снова.
