picture-file-damaged = картинка повреждена или обрывается. Скачайте или сохраните её заново.
picture-file-bad-svg = не удалось прочитать SVG ({ $cause }).
picture-file-svg-elements =
    SVG слишком велик: предел — { $limit ->
        [one] { $limit } элемент
        [few] { $limit } элемента
       *[many] { $limit } элементов
    }, считая каждую копию. Сохраните его как PNG.
picture-file-svg-depth =
    элементы SVG вложены слишком глубоко: предел — { $limit ->
        [one] { $limit } уровень
        [few] { $limit } уровня
       *[many] { $limit } уровней
    }. Сохраните его как PNG.
picture-file-svg-cost = из-за фильтров, узоров или слоёв этот SVG рисовался бы слишком долго. Сохраните его как PNG.
picture-file-svg-feature = в SVG используется «{ $feature }», а это здесь нельзя нарисовать точно. Сохраните его как PNG.
picture-file-svg-font = не установлен шрифт, которым можно нарисовать текст «{ $text }» из SVG. Сохраните его как PNG.
picture-file-too-long = файл картинки должен быть не больше { $limit } МиБ.
