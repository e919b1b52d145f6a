import-title = ¿Cómo se debe leer este texto?
import-rivals-title = ¿A qué tablero te refieres?
import-cancel = Cancelar
import-use = Usar este tablero
import-pick-cells = Ninguno: elijo yo las celdas
import-sheet = El texto, en celdas
import-first-corner = Elige dos esquinas opuestas del tablero. Cada número incluye o excluye su línea.
import-second-corner = Ahora elige la esquina opuesta.
import-cut = Solo se muestran las primeras { $rows } filas y { $cols } columnas.
import-rows = Filas
import-columns = Columnas
import-separator = Separador
import-separator-none = Ninguno
import-separator-space = Espacios
import-separator-tab = Tabuladores
import-separator-comma = Comas
import-separator-semicolon = Punto y coma
import-separator-bar = Barras
import-separator-punctuation = Corchetes y comas
import-meanings = Qué significan los símbolos
import-meaning-of = Significado de { $symbol }
import-blank = vacío
import-no-meaning = Elige…
import-detect = Deducir los símbolos, como en las paredes dibujadas con líneas
import-as-option = Como opción de lectura:
import-bad-choice = Todavía no: { $reason }
import-needs-meaning = Indica qué significa «{ $symbol }», o déjalo fuera.
import-pending = Calculando…
import-size =
    { $boards ->
        [one] { $rows } por { $cols }
       *[other] { $rows } por { $cols }, el primero de { $boards } tableros
    }
