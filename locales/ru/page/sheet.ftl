sheet-heading = Листок
sheet-default-title = Можно или нельзя?
sheet-print = Печать
sheet-copy-link = Копировать ссылку
sheet-making = Создаём задачи…
sheet-stop = Стоп
sheet-undo = Отменить
sheet-redo = Вернуть

sheet-puzzles = Задачи
sheet-field-puzzle = Головоломка
sheet-field-variant = Вид
sheet-domino-tiling = Замощение
sheet-domino-colouring = Раскраска
sheet-field-count = Сколько
sheet-field-grade = Сложность
sheet-grade-rising = Растущая
sheet-grade-easy = Легко
sheet-grade-medium = Средне
sheet-grade-hard = Трудно
sheet-field-answers = Ответы
sheet-answers-mixed = Разные
sheet-answers-possible = Везде «можно»
sheet-answers-impossible = Везде «нельзя»
sheet-make = Новый листок
sheet-add = Добавить в этот

sheet-own-boards = Ваши доски
sheet-add-from-tab = Добавить доску с вкладки «{ $puzzle }»
sheet-own-text = Доска или ссылка на неё
sheet-own-placeholder = Вставьте доску или ссылку на неё
sheet-add-text = Добавить эту доску

sheet-page = Страница
sheet-field-title = Заголовок
sheet-field-paper = Бумага
sheet-paper-a4 = A4
sheet-paper-letter = Letter
sheet-field-direction = Ориентация
sheet-upright = Книжная
sheet-landscape = Альбомная
sheet-field-per-page = На странице
sheet-per-page-limit = Если поместить на страницу больше, клетки будут слишком мелкими для карандаша.
sheet-field-language = Язык листка
sheet-field-lines = Строки для объяснения
sheet-field-key = Ответы на отдельных страницах
sheet-field-chequer = Шахматная раскраска в задачах

sheet-instructions = Задание
sheet-field-instructions = Задание: { $problem }
sheet-usual-instructions = Вернуть обычный текст
sheet-field-example = Пример с рисунком

sheet-list = Ваши листки
sheet-list-empty = Листки, которые вы составляете или меняете, хранятся здесь, в этом браузере.
sheet-list-detail =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[many] { $count } задач
    }, { $ago }
sheet-remove = Удалить листок «{ $title }»
sheet-removed = Листок удалён.

sheet-swap-puzzle = Заменить задачу { $number }
sheet-remove-puzzle = Удалить задачу { $number }
sheet-slide = Задача { $number }

sheet-grade =
    { $grade ->
        [easy] лёгкая
        [medium] средняя
       *[hard] трудная
    }
sheet-pupil-name = Имя
sheet-folio = Страница { $number } из { $count }
sheet-key = Ответы
sheet-key-titled = Ответы: { $title }
sheet-key-verdict = { $choice }.
sheet-fling-possible = Можно выиграть
sheet-fling-impossible = Невозможно
sheet-fling-task = Запишите свои броски, например «b2 вправо», или объясните, почему выиграть нельзя.
sheet-fling-example = До и после броска
sheet-fling-proof = Любой первый бросок ведёт к одной из этих досок, и каждая проиграна по причине, указанной под ней.
sheet-domino-possible = Можно замостить
sheet-domino-impossible = Невозможно
sheet-domino-task = Зачёркнутые клетки не входят в доску. Нарисуйте доминошки или объясните, почему покрыть доску нельзя.
sheet-domino-colouring-task = Зачёркнутые клетки не входят в доску. Нарисуйте доминошки или раскрасьте и сосчитайте клетки, чтобы показать, почему покрыть доску нельзя. Возможно, считать придётся только в одной части доски.
sheet-domino-example = Доска и способ её покрыть
sheet-maze-possible = Есть цикл
sheet-maze-impossible = Циклов нет
sheet-maze-task = Нарисуйте цикл или объясните, почему циклов нет.
sheet-maze-example = Лабиринт и его цикл
sheet-maze-check = { $summary } Для проверки закрашивайте тупики один за другим: не останется ни одной клетки.

sheet-not-opened = Не удалось открыть листок: { $cause }
sheet-link-damaged = он повреждён или обрезан.
sheet-link-too-many =
    в нём больше { $most ->
        [one] { $most } задачи
        [few] { $most } задач
       *[many] { $most } задач
    }.
sheet-too-many =
    В листке может быть не больше { $most ->
        [one] { $most } задачи
        [few] { $most } задач
       *[many] { $most } задач
    }.
sheet-too-long = Листок заполнен: с этой доской он не поместился бы в ссылку.
sheet-board-refused = Эту доску нельзя добавить в листок: { $cause }
sheet-problem-unknown = такой вид задач неизвестен этой версии Gridproof.
sheet-board-too-large = строк или столбцов на доске больше { $most }.
sheet-board-too-slow = поиск ответа занимает слишком много времени.
