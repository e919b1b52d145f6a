stress-no-ctrl-c = не удалось перехватить Ctrl-C: { $error }
stress-progress = { $elapsed }, запусков: { $runs }, { $doing }
stress-starting = начинаем
stress-saved = Тест сохранён в { $path }.
stress-interrupted = Прервано.
stress-no-such-program = не удалось запустить «{ $name }»: такой программы нет.
stress-cannot-run = не удалось запустить «{ $name }»: { $error }.
stress-give-path = Для скомпилированной программы укажите путь, например `-- ./solution`, а перед скриптом — интерпретатор, например `-- python3 solution.py`.
stress-no-shell = Командная оболочка не используется, поэтому программу и каждый аргумент пишите отдельными словами.

stress-passed =
    Ошибок не найдено: { $inputs ->
        [one] { $inputs } тест
        [few] { $inputs } теста
       *[many] { $inputs } тестов
    }, зерно { $seed }.
stress-passed-boards =
    Ошибок не найдено: { $inputs ->
        [one] { $inputs } тест
        [few] { $inputs } теста
       *[many] { $inputs } тестов
    } ({ $boards ->
        [one] { $boards } доска
        [few] { $boards } доски
       *[many] { $boards } досок
    }), зерно { $seed }.
stress-tally = Самых малых: { $smallest }. Случайных: { $random }. На пределе ограничений: { $extreme }.
stress-slowest = Самый долгий запуск занял { $seconds } с.
stress-limits-unreached = До некоторых из самых больших тестов дело не дошло. Увеличьте --seconds.
stress-input = Ввод:
stress-expected = Ожидалось:
stress-error-output = Поток ошибок:
stress-nothing = (пусто)
stress-got = Получено:
stress-guess = Возможная причина: { $guess }
stress-erratic = При повторном запуске программа прошла этот тест. Поищите неинициализированную переменную или выход за границы массива.
stress-shrunk =
    Тест сокращён с { $from } до { $to ->
        [one] { $to } байта
        [few] { $to } байт
       *[many] { $to } байт
    }.
stress-shrinking-cut = Сокращение теста прервано; если увеличить --shrink-seconds, может найтись тест поменьше.
stress-seed = Зерно { $seed }: этот поиск можно повторить с --seed { $seed }.
stress-offer-save = Сохранить тест можно с помощью --save FILE.
stress-wrong-board = Неправильный ответ на доске { $number } из { $boards }.
stress-wrong-answer = Неправильный ответ.
stress-crash-status = Ошибка выполнения. Программа завершилась с кодом { $code }.
stress-crash = Ошибка выполнения. Причина завершения программы: { $cause }.
stress-time-out = Превышено время. Программа не завершилась за { $seconds } с (--time-limit).
stress-unreadable = Неверный формат вывода. { $why }
stress-flood = Неверный формат вывода. Программа вывела больше { $limit } МиБ.
stress-why-board = Почему для доски { $number } ответ { $answer }:
stress-why = Почему ответ { $answer }:
stress-link = Открыть: { $link }
stress-no-link = Тест слишком велик для ссылки. Сохраните его и перетащите файл на страницу.
stress-more-lines =
    (ещё { $lines ->
        [one] { $lines } строка
        [few] { $lines } строки
       *[many] { $lines } строк
    })

stress-size-too-small = для этой головоломки --max-size должен быть не меньше { $least }
stress-nothing-tested = Ничего не проверено: ни один запуск не завершился. Увеличьте --seconds.
stress-size-capped = Размер досок не превышал --max-size { $size }.
