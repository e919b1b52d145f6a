claim-colouring-empty = 给一些格子染色，使每块骨牌都必定盖住一个染色格和一个未染色格。
claim-colouring-clash =
    放在 { $square } 和 { $other } 上的骨牌会盖住两个{ $isColoured ->
        [yes] 染色格
       *[no] 未染色格
    }，所以比较个数还证明不了什么。
claim-colouring-equal = 每块骨牌都盖住两种格子各一个，但两种格子一样多。这种染色证明不了什么。
claim-colouring-holds = 每块骨牌都盖住两种格子各一个，但<coloured>染色格有 { $coloured } 个</coloured>，<plain>未染色格有 { $plain } 个</plain>。
claim-colouring-outnumbers =
    { $isColoured ->
        [yes] 每个染色格都要与一个未染色格配对，但<coloured>染色格有 { $coloured } 个</coloured>，<plain>未染色格只有 { $plain } 个</plain>。
       *[no] 每个未染色格都要与一个染色格配对，但<plain>未染色格有 { $plain } 个</plain>，<coloured>染色格只有 { $coloured } 个</coloured>。
    }
claim-bottleneck-empty = 标出一些格子，使它们的邻格少到不够一一配对。
claim-bottleneck-clash = { $square } 和 { $other } 相邻，一块骨牌就能同时盖住。请只标互不相邻的格子。
claim-bottleneck-enough =
    { $needed ->
        [1] 邻格刚好够用。再标一个不带来新邻格的格子，就能证明了。
       *[other] 邻格还有富余。找找共用这些邻格的格子，或换个更挤的地方开始。
    }
claim-bottleneck-walled-in =
    { $marked ->
        [1] <squares>标出的格子</squares>没有邻格，任何骨牌都盖不到它。
       *[other] <squares>标出的 { $marked } 个格子</squares>没有邻格，任何骨牌都盖不到它们。
    }
claim-bottleneck-holds = <squares>标出的 { $marked } 个格子</squares>各需要一个邻格来配对，但它们总共只有 <neighbours>{ $neighbours } 个邻格</neighbours>。
claim-square =
    { $isColoured ->
        [yes] 已染色
       *[no] 未染色
    }
