new-puzzle-shape = Форма
new-puzzle-square = Квадрат
new-puzzle-aztec = Ацтекский бриллиант
new-puzzle-island = Остров
new-puzzle-rooms = Две комнаты
new-puzzle-size = Размер
new-puzzle-tileable = Можно замостить
new-puzzle-balls = Шары
new-puzzle-winnable = Можно выиграть
new-puzzle-loops = Циклы
new-puzzle-surprise = Сюрприз
new-puzzle-grade = Сложность
new-puzzle-easy = Легко
new-puzzle-medium = Средне
new-puzzle-hard = Трудно
new-puzzle-answer = Ответ
new-puzzle-impossible = Невозможно
new-puzzle-number = { $number }
new-puzzle-made =
    Новая головоломка: { $grade ->
        [easy] лёгкая
        [medium] средняя
       *[hard] трудная
    }.
new-puzzle-make = Создать головоломку
new-puzzle-making = Создаём головоломку
new-puzzle-diamond-loading = Загрузка
new-puzzle-diamond-about = Замостите большой ацтекский бриллиант случайным образом — и его углы за пределами вписанного круга «замёрзнут».
new-puzzle-diamond-order = Порядок
new-puzzle-diamond-make = Замостить бриллиант
new-puzzle-diamond = Полярный круг
