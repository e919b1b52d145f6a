picture-file-damaged = la imagen está dañada o incompleta. Descárgala o guárdala de nuevo.
picture-file-bad-svg = no se puede leer el SVG ({ $cause }).
picture-file-svg-elements = el SVG es demasiado grande: el límite es de { $limit } elementos, contando cada copia. Guárdalo como PNG.
picture-file-svg-depth = los elementos del SVG están demasiado anidados: el límite es de { $limit } niveles. Guárdalo como PNG.
picture-file-svg-cost = el SVG tardaría demasiado en dibujarse, por sus filtros, patrones o capas. Guárdalo como PNG.
picture-file-svg-feature = el SVG usa «{ $feature }», que aquí no se puede dibujar con fidelidad. Guárdalo como PNG.
picture-file-svg-font = ninguna fuente instalada puede dibujar el texto «{ $text }» del SVG. Guárdalo como PNG.
picture-file-too-long = el archivo de una imagen puede ocupar como máximo { $limit } MiB.
