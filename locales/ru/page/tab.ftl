tab-bad-link = Не удалось открыть ссылку: { $cause }
tab-too-large-for-link = Доска слишком велика для ссылки.
tab-save-file = Сохранить в файл
tab-examples = Примеры
tab-projector = Проектор
tab-retry = Повторить

levels-heading =
    { $solved ->
        [0] Уровни
       *[other] Уровни (пройдено { $solved } из { $count })
    }
levels-balls =
    { $count ->
        [one] { $count } шар
        [few] { $count } шара
       *[many] { $count } шаров
    }
levels-place = Уровень { $number } из { $count }
levels-solved = пройден
levels-button =
    { $isSolved ->
        [yes] Уровень { $number }, { $size }, пройден
       *[no] Уровень { $number }, { $size }
    }
levels-next = Следующий уровень
levels-go-to = К уровню { $number }
levels-left =
    Это был последний уровень. { $count ->
        [1] Один ещё не пройден.
       *[other] Ещё не пройдено: { $count }.
    }
levels-all-solved = Вы прошли все уровни: { $count } из { $count }.
levels-make-more = В разделе «Новая головоломка» ниже можно создать ещё сколько угодно.

recent-heading = Недавние
recent-empty = Доски, которые вы создаёте, открываете или решаете, хранятся здесь, в этом браузере.
recent-more = Показать более ранние
recent-level = Уровень { $number }
recent-daily = Головоломка за { $date }
recent-solved = { $board }, решено
recent-moves =
    { $board }, { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
recent-steps =
    { $board }, { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
recent-remove = Удалить доску «{ $name }»
recent-removed = Доска удалена.
recent-not-removed = Не удалось удалить. { $cause }
recent-put-back = Вернуть
recent-just-now = только что
recent-minutes-ago = { $minutes } мин назад
recent-hours-ago = { $hours } ч назад
recent-days-ago =
    { $days ->
        [1] вчера
        [one] { $days } день назад
        [few] { $days } дня назад
       *[many] { $days } дней назад
    }

lesson-title = { $puzzle }: урок
lesson-to-solver = Попробуйте свои доски в решателе «{ $puzzle }».
lesson-reset = Начать урок заново
lesson-was-reset = Урок начат заново.
lesson-source = HTML этого урока для вашего сайта
lesson-source-name = HTML этого урока
lesson-other-copy = Показать другую копию
