fling-text-not-a-square = { $found } — не клетка: шар обозначается как B, O, @, * или 1, а пустая клетка — как . _ - или 0.
fling-text-not-a-judge-square = { $found } — не клетка: B означает шар, а . — пустую клетку.
fling-text-x-is-either = { $found } может означать и шар, и пустую клетку: на этой доске уже есть и то и другое.
fling-text-stray-space = { $found } не может означать пустую клетку: на этой доске для них есть свой символ.
fling-text-no-size = здесь должна начинаться доска: сначала число строк и столбцов.
fling-text-missing-rows = в последней доске не хватает строк.
fling-text-misplaced-ball = этот шар указан дважды или находится вне доски. Строки и столбцы нумеруются с 0.
fling-text-second-ball = { $found } — уже второе обозначение шара, так что одно из двух может значить что-то другое. Используйте один символ для шаров и один для пустых клеток.
fling-text-second-empty = { $found } — уже второе обозначение пустой клетки, так что одно из двух может значить что-то другое. Используйте один символ для шаров и один для пустых клеток.

fling-text-spaces-separate = Каждый второй столбец прочитан как промежуток между клетками.
fling-text-spaces-are-empty = Пробелы прочитаны как пустые клетки.
fling-text-x-is-ball = Символ X прочитан как шар.
fling-text-x-is-empty = Символ X прочитан как пустая клетка.
fling-text-ball-list = Каждая пара прочитана как строка и столбец шара, считая с 0 от левого верхнего угла.

fling-reading-x-is-empty = X — пустая клетка
fling-reading-x-is-ball = X — шар
fling-reading-one-is-ball = 1 — шар
fling-reading-zero-is-ball = 0 — шар
fling-reading-spaces-are-empty = Пробелы — пустые клетки
fling-reading-spaces-separate = Пробелы разделяют клетки
fling-reading-ball-list = Список шаров

fling-meaning-ball = Шар
fling-meaning-empty = Пусто
