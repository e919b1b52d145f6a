embed-mode = Читатели могут
embed-play = Играть
embed-edit = Менять
embed-view = Смотреть
embed-answer = Ответ
embed-answer-usual = Зависит от режима
embed-answer-hidden = Сначала скрыт
embed-controls = Кнопки
embed-controls-usual = Отмена, подсказки
embed-controls-explore = И «Изучить»
embed-controls-all = Все
embed-controls-none = Нет
embed-theme = Тема
embed-theme-auto = Авто
embed-theme-light = Светлая
embed-theme-dark = Тёмная
embed-title = Встроить эту доску
embed-too-large = Доска слишком велика, чтобы её встроить.
embed-tag = Тег
embed-iframe = Iframe
embed-copy = Копировать код
embed-kind = Вид кода
embed-code = Код для встраивания
embed-copied = Код скопирован.
embed-frame-title = Головоломка «{ $puzzle }»
embed-advice-frame = Этот адрес работает только на вашем компьютере. Сначала опубликуйте сайт и возьмите код оттуда.
embed-fence = Markdown
embed-advice-fence =
    { $isOnDisk ->
        [yes] Распакуйте на свой сайт <code>gridproof.zip</code> из папки <code>dist</code> в Gridproof и подключите <code>gridproof/gridproof-auto.js</code> на каждой странице.
       *[no] Распакуйте на свой сайт <link>gridproof.zip</link> и подключите <code>gridproof/gridproof-auto.js</code> на каждой странице.
    }
embed-advice-tag =
    { $isOnDisk ->
        [yes] Положите рядом со своей страницей <code>gridproof.js</code> из папки <code>dist</code> в Gridproof.
       *[no] Положите рядом со своей страницей <link>gridproof.js</link> из папки сайта.
    }
figure-dialog-shows = На рисунке
figure-dialog-screen = Как на экране
figure-dialog-board = Только доска
figure-dialog-answer = Ответ
figure-dialog-colours = Цвета
figure-dialog-light = Светлые
figure-dialog-dark = Тёмные
figure-dialog-print = Чёрно-белые
figure-dialog-rulers = Подписи строк и столбцов
figure-dialog-shown = Есть
figure-dialog-hidden = Нет
figure-dialog-chequer = Шахматная раскраска
figure-dialog-title = Сохранить рисунок
figure-dialog-example = { $marks } Здесь
figure-dialog-save = Сохранить { $format }
figure-dialog-copy = Копировать { $format }
figure-dialog-marks = Ваши пометки
figure-dialog-drawing = Рисуем…
figure-dialog-copied = Скопировано: { $format }.
