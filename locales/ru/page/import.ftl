import-title = Как прочитать этот текст?
import-rivals-title = Какую доску вы имели в виду?
import-cancel = Отмена
import-use = Взять эту доску
import-pick-cells = Никакую: выбрать ячейки вручную
import-sheet = Текст по ячейкам
import-first-corner = Выберите два противоположных угла доски. Нажатие на номер включает или исключает его строку или столбец.
import-second-corner = Теперь выберите противоположный угол.
import-cut =
    Показано только начало: { $rows ->
        [one] { $rows } строка
        [few] { $rows } строки
       *[many] { $rows } строк
    } и { $cols ->
        [one] { $cols } столбец
        [few] { $cols } столбца
       *[many] { $cols } столбцов
    }.
import-rows = Строки
import-columns = Столбцы
import-separator = Разделитель
import-separator-none = Нет
import-separator-space = Пробелы
import-separator-tab = Табуляция
import-separator-comma = Запятые
import-separator-semicolon = Точки с запятой
import-separator-bar = Вертикальные черты
import-separator-punctuation = Скобки и запятые
import-meanings = Что значат символы
import-meaning-of = Значение символа { $symbol }
import-blank = пусто
import-no-meaning = Выберите…
import-detect = Определить символы автоматически, например для стен из линий
import-as-option = В виде параметра reading:
import-bad-choice = Пока не выходит: { $reason }
import-needs-meaning = Укажите, что значит «{ $symbol }», или исключите этот символ.
import-pending = Вычисляем…
import-size =
    { $boards ->
        [1] { $rows } на { $cols }
       *[other] { $rows } на { $cols }, первая доска из { $boards }
    }
