engine-crashed = Решатель неожиданно остановился — возможно, не хватило памяти. Ваша доска не изменилась.
engine-stopped = Работа остановлена до завершения.
engine-not-loaded = Движок ещё не загружен.
engine-no-wasm = Для Gridproof нужен WebAssembly, а здесь его нет или он отключён.
engine-wasm-forbidden = Политика Content Security Policy этой страницы запрещает WebAssembly. Добавьте 'wasm-unsafe-eval' в её script-src.
engine-part-missing = Не удалось загрузить одну из частей Gridproof. { $cause }
api-several-boards =
    в этом тексте { $boards ->
        [one] { $boards } доска
        [few] { $boards } доски
       *[many] { $boards } досок
    }, а больше одной принимает только solveAll.
api-too-large = это больше, чем может прочитать Gridproof: предел — { $limit } МиБ.
api-not-a-move = Это не ход.
