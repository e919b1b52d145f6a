input-standard = стандартный ввод
input-first-of-many = Это доска 1 из { $count }; другую можно выбрать с помощью --board.
input-no-such-board = доски { $number } нет: номер последней — { $count }.
input-reading-of-picture = --reading применяется к тексту, а это картинка.
input-other-reading = Можно прочитать и иначе: --reading { $name } ({ $label }).
input-from-terminal = введите или вставьте данные, затем нажмите { $keys } на новой строке.
input-bad-seconds = укажите число секунд больше 0, например 5 или 0.25
input-choose-reading = { $error } Выберите --reading { $one } или --reading { $other }.
