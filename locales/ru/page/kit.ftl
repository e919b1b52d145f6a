clipboard-refused = Браузер не разрешил копирование.
task-retry = Повторить
task-stop = Стоп
task-progress =
    { $seconds ->
        [0] { $doing }…
       *[other] { $doing }… { $seconds } с
    }
toolbox-missing = Не удалось загрузить эту часть. Может быть, нет связи?
toolbox-reader-missing = Не удалось загрузить часть Gridproof, которая это читает.
toolbox-batch =
    { $count ->
        [one] { $count } доска
        [few] { $count } доски
       *[many] { $count } досок
    }
toolbox-explore = Изучить
toolbox-generator = Новая головоломка
toolbox-picture = С картинки
toolbox-tests = Программистам
toolbox-text = Текст
kit-no-png = Браузер не создал PNG.
