command-cannot-write = не удалось записать ответы: { $error }
command-note-on-board = доска { $number }: { $note }
command-about = { $source }: { $reason }
command-bad-reading =
    { $reason }

    { $readings }

command-check-both-piped = BOARD и ANSWER нельзя одновременно читать из стандартного ввода

command-draw-timed-out = время вышло, а рисовать ещё нечего.
command-draw-png-to-terminal = PNG нельзя показать в терминале: добавьте --out FILE
command-draw-unknown-ending = нельзя записать .{ $ending }: дайте файлу расширение .svg, .png или .tex либо добавьте --format
command-draw-bad-square = клетка задаётся строкой и столбцом, считая с 0 от левого верхнего угла, например 2,3
command-draw-no-font = символа { $character } ({ $code }) нет ни в одном установленном шрифте: установите подходящий шрифт или сохраните в SVG
command-draw-much-text =
    на рисунке { $characters ->
        [one] { $characters } символ
        [few] { $characters } символа
       *[many] { $characters } символов
    } текста, а предел для PNG — { $most }: уберите часть подписей или сохраните в SVG

command-generate-seed = Повторить результат можно с --seed { $seed }.
command-generate-progress = создано { $percent } %, { $elapsed }
command-generate-timed-out = время вышло, поэтому ничего не записано. Запросите меньше досок или тестов либо увеличьте --time-limit.
command-generate-exists = { $path } уже существует, поэтому ничего не записано.
command-sample-not-domino = случайные замощения бывают только у досок для домино
command-sample-timed-out = время вышло; получено замощений: { $drawn } из { $samples }.
command-trace-too-long =
    алгоритм не завершился за { $limit ->
        [one] { $limit } шаг
        [few] { $limit } шага
       *[many] { $limit } шагов
    }. Чтобы разрешить больше, укажите --max-steps.
command-trace-timed-out = время вышло на шаге { $step }.
