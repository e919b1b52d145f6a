storage-full = El almacenamiento del navegador está lleno, así que tu trabajo más reciente no se conservará cuando salgas. Expórtalo, o libera espacio quitando imágenes y tableros grandes de Recientes.
storage-blocked = El almacenamiento del navegador está bloqueado, así que puede que tus cambios no se conserven cuando salgas.
storage-parted = Esta partida también se jugó en otro lugar. Las dos copias están en Recientes.
storage-unreadable =
    { $part ->
        [board] No se pudo abrir tu tablero guardado, y se conserva tal cual: { $cause }
        [lesson] No se pudo abrir tu lección guardada, y se conserva tal cual: { $cause }
        [sheet] No se pudo abrir tu hoja de ejercicios guardada, y se conserva tal cual: { $cause }
        [ladder] No se pudo abrir tu progreso guardado, y se conserva tal cual: { $cause }
       *[work] No se pudo abrir tu partida guardada, y se conserva tal cual: { $cause }
    }

progress-title = Tu progreso
progress-held = Este navegador guarda { $work }.
progress-none = Este navegador aún no guarda ningún trabajo.
progress-advice = Los navegadores pueden borrar lo que guarda un sitio: Safari lo hace tras una semana sin visitas. Un archivo lo pone a salvo y permite llevarlo a otro dispositivo. Al importarlo, se suma a lo que ya hay aquí.
progress-export = Exportar a un archivo
progress-import = Importar un archivo…
progress-not-exported = No se pudo exportar tu progreso. { $cause }
progress-delete = Eliminar todo…
progress-delete-cancel = Conservar todo
progress-delete-warning = Esto elimina todo tu trabajo de este navegador, y no se puede deshacer.
progress-delete-confirm = Eliminarlo todo
progress-levels =
    { $count ->
        [one] 1 nivel resuelto
       *[other] { $count } niveles resueltos
    }
progress-dailies =
    { $count ->
        [one] 1 puzle del día
       *[other] { $count } puzles del día
    }
progress-boards =
    { $count ->
        [one] 1 tablero
       *[other] { $count } tableros
    }
progress-sheets =
    { $count ->
        [one] 1 hoja de ejercicios
       *[other] { $count } hojas de ejercicios
    }
progress-lessons =
    { $count ->
        [one] 1 tablero de una lección
       *[other] { $count } tableros de las lecciones
    }
progress-nothing-new = No se importó nada, porque este navegador ya tiene todo lo de ese archivo.
progress-imported =
    Importado: { $work }.{ $hasBoards ->
        [yes] {" "}Los tableros están en Recientes.
       *[no] {""}
    }{ $parted ->
        [0] {""}
        [one] {" "}Un elemento difiere de otra copia suya, así que se conservan las dos.
       *[other] {" "}{ $parted } elementos difieren de otras copias suyas, así que se conservan todas.
    }{ $isStored ->
        [yes] {""}
       *[no] {" "}El navegador no pudo guardarlo todo, así que conserva el archivo.
    }

progress-not-json = sus datos están dañados o incompletos.
progress-damaged-at = sus datos están dañados, en { $place }.
