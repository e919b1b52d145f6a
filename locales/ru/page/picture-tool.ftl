picture-file-undecodable = картинка повреждена или этот браузер не открывает такой формат. Сохраните её как PNG или JPEG.
picture-file-svg-unparsed = не удалось прочитать SVG: он повреждён или в нём нет xmlns.
picture-file-svg-forbidden = не удалось нарисовать SVG. Для этого политика img-src страницы должна разрешать data:.
picture-file-pixels-hidden = Этот браузер не даёт страницам читать пиксели картинок. В Firefox разрешите доступ к данным canvas через значок картинки в адресной строке и откройте картинку снова.
picture-other-puzzle =
    похоже, на картинке { $puzzle ->
        [fling] доска Fling
       *[maze] лабиринт
    }, а это другая головоломка.

picture-tool-about =
    { $puzzle ->
        [fling] Откройте снимок экрана с уровнем.
        [domino] Откройте картинку с шахматной или расчерченной доской.
       *[maze] Откройте картинку с лабиринтом любой формы.
    } Файл останется на этом устройстве.
picture-tool-open = Открыть картинку
picture-tool-camera = Сделать фото
picture-tool-reading = Читаем картинку
picture-tool-checking = Проверяем неясные места
picture-tool-stopped = Картинка не прочитана.
picture-tool-read =
    С картинки прочитана доска: { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
       *[many] { $rows } строк
    } и { $cols ->
        [one] { $cols } столбец
        [few] { $cols } столбца
       *[many] { $cols } столбцов
    }.
picture-tool-traced = Лабиринт на картинке распознан.
picture-tool-place = Наложить сетку вручную
picture-tool-dismiss = Закрыть
picture-tool-adjust = Поправить сетку
picture-tool-hide = Скрыть картинку
picture-tool-show = Показать картинку
picture-tool-save = Сохранить с пометками

picture-ask-count =
    { $count ->
        [1] Ответ зависит от одного неясного места.
        [one] Ответ может зависеть от { $count } неясного места.
        [few] Ответ может зависеть от { $count } неясных мест.
       *[many] Ответ может зависеть от { $count } неясных мест.
    }
picture-ask-question =
    { $thing ->
        [ball] Здесь есть шар?
        [removed] Эта клетка вырезана?
       *[wall] Здесь есть стена?
    }
picture-ask-yes =
    { $thing ->
        [ball] Шар
        [removed] Вырезана
       *[wall] Стена
    }
picture-ask-no =
    { $thing ->
        [ball] Нет шара
        [removed] На месте
       *[wall] Нет стены
    }
picture-ask-close-up =
    Увеличенная часть картинки { $side ->
        [up] над клеткой
        [down] под клеткой
        [left] слева от клетки
        [right] справа от клетки
       *[none] в клетке
    } { $square }
picture-ask-accept-all = Доска показана верно
picture-ask-extent-why = По картинке точно не понять.
picture-ask-extent = Обведённая часть — это вся доска?
picture-ask-extent-yes = Да
picture-ask-trace = Распознать по стенам, без сетки
picture-ask-harmless =
    { $count ->
        [1] Одно обведённое место неясно, но ответ от него не зависит.
       *[other] Обведённые места (их { $count }) неясны, но ответ от них не зависит.
    }
picture-ask-accept =
    { $count ->
        [1] Верно
       *[other] Всё верно
    }

picture-grid-corner =
    { $corner ->
        [top-left] Левый верхний угол
        [top-right] Правый верхний угол
        [bottom-right] Правый нижний угол
       *[bottom-left] Левый нижний угол
    }
picture-grid-rows = Строки
picture-grid-columns = Столбцы
picture-grid-done = Готово
picture-grid-cancel = Отмена
picture-grid-help = Перетащите каждый угол сетки в угол доски или подвиньте его стрелками.

picture-traced-label = Лабиринт на вашей картинке
picture-traced-tools = Что делает указатель
picture-traced-ends = Старт и финиш
picture-traced-wall = Стена
picture-traced-gap = Проём
picture-traced-zoom-in = Увеличить
picture-traced-zoom-out = Уменьшить
picture-traced-help =
    { $tool ->
        [wall] Нарисуйте стену поперёк коридора.
        [gap] Сотрите кусок стены.
        [goal] Теперь выберите финиш.
       *[start] Выберите старт и финиш, чтобы увидеть путь.
    }
picture-traced-keys = Стрелки двигают курсор. Пробел выбирает место либо начинает и заканчивает штрих.
picture-traced-start-letter = S
picture-traced-goal-letter = G
picture-traced-loop =
    { $loops ->
        [1] <loop>Этот цикл</loop> огибает кусок стены, не связанный с остальными.
       *[other] <loop>Этот цикл</loop>, один из { $loops }, огибает кусок стены, не связанный с остальными.
    }
picture-traced-no-loop = Отдельно стоящих кусков стены нет, поэтому ни один коридор не замыкается.
picture-traced-route = <route>Этот путь</route> ведёт от старта к финишу.
