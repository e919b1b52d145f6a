why-not-panel-ask-game = Какой ход был ошибкой и почему?
why-not-panel-ask = Почему нельзя?
why-not-panel-winnable = Ошибки нет: выиграть ещё можно.
why-not-panel-searching = Ищем причину
why-not-panel-caption = { $instructions } Это пробные ходы.
why-not-panel-title-game = Что пошло не так
why-not-panel-close = Закрыть
why-not-panel-back = Назад
why-not-panel-save = Сохранить рисунок
why-not-panel-flings = Возможные броски
why-not-panel-proof = Всё доказательство
why-not-panel-after = После { $flings }:
why-not-panel-then = { $first }, затем { $next }
why-not-panel-leads-to = любой бросок ведёт к одной из досок: { $boards }
why-not-panel-corner = Попробовать освободить угол
why-not-panel-cases =
    Вот все возможные расстановки в углу (их { $count }){ $hasCrosses ->
        [yes] . Крестиком отмечен отрезанный шар.
       *[no] , и ни в одной он не пуст.
    }
why-not-panel-cases-name = Расстановки в углу: { $count }
why-not-panel-proof-about =
    Всё доказательство: { $count ->
        [one] { $count } доска
        [few] { $count } доски
       *[many] { $count } досок
    }. Доски, которые отличаются только сдвигом, отражением или поворотом, считаются одинаковыми.
