walkthrough-pseudocode = Псевдокод
walkthrough-algorithm = Алгоритм
walkthrough-copied-all = Шаги скопированы как таблица Markdown.
walkthrough-copied-some = Шаги начиная с этого (не больше { $rows }) скопированы как таблица Markdown.
walkthrough-rewind =
    { $touch ->
        [yes] Коснитесь доски
       *[no] Щёлкните по доске
    }, чтобы вернуться к началу и изменить её.
walkthrough-leave = Назад к ответу
walkthrough-copy = Копировать таблицей
walkthrough-step-of =
    Шаг { $position } из { $last }{ $complete ->
        [yes] {""}
       *[no] +
    }
walkthrough-seeking = Переходим…
walkthrough-times = { $speed }×
walkthrough-steps = Шаги
walkthrough-step = Шаг
walkthrough-speed = Скорость
walkthrough-key-moment = Главный шаг
walkthrough-pause = Пауза
walkthrough-play = Запустить пошаговый разбор
walkthrough-back = Шаг назад
walkthrough-forward = Шаг вперёд
walkthrough-count = { $count }
walkthrough-item-under = под { $above }
walkthrough-item-current = текущий
walkthrough-item-marked = отмечен
walkthrough-item-elided = не показан
walkthrough-empty = Пусто
walkthrough-stack = { $title }, снизу вверх
