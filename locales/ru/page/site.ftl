site-solver = Решатель
site-lesson = Урок
site-puzzles = Головоломки
site-embedded-failed = Не удалось открыть эту доску: { $cause }
site-board-failed =
    Не удалось { $what ->
        [opened] открыть доску
        [stored] сохранить доску в браузере
        [saved] сохранить доску
       *[copied] скопировать доску
    }. { $cause }
site-part-missing = Не удалось загрузить эту часть Gridproof. { $cause }
site-reload = Обновить
site-dismiss = Закрыть
site-updated = Готова новая версия Gridproof.
site-drop = Перетащите сюда доску, чтобы открыть её
site-link-refused = Браузер не разрешил копирование. Ссылка есть в адресной строке.
site-link-copied = Ссылка скопирована.
site-link-local = Ссылка скопирована. Она откроется только на этом компьютере, но любой может вставить её в свой Gridproof.
site-print-headline = { $headline }.
site-browser-too-old = Этот браузер слишком стар для Gridproof: нужен как минимум Chrome { $chrome }, Firefox { $firefox } или Safari { $safari }.
site-description = Решайте Fling, ищите замощения доминошками и циклы в лабиринтах — с обоснованием прямо на доске.
site-no-script = Gridproof решает головоломки прямо в браузере, и для этого ему нужен JavaScript.
site-not-loaded = Gridproof не смог загрузить свои файлы. Если страница лежит в папке, добавьте в адресе косую черту после имени папки. Иначе проверьте, что папка dist/ загружена на сервер целиком.
site-file-damaged = Файл { $file } повреждён, или сервер прислал вместо него другой.
site-file-missing = Проверьте, есть ли подключение к сети и на месте ли файл { $file }.
site-script-untagged = Чтобы { $file } нашёл остальные свои части, его нужно подключить тегом script.
site-heading = { $puzzle }: решатель
site-fence-unknown-attribute = Доска не показана: в Gridproof нет атрибута «{ $attribute }».
site-fence-unknown-value = Доска не показана: атрибут «{ $attribute }» не может иметь значение «{ $value }». Допустимы: { $choices }.
site-language = Язык
