### Why a picture's file is not read. Each starts in lower case, to follow the file's name.

picture-file-damaged = the picture is damaged or cut short. Download or save it again.
# $cause is the XML parser's own account, in English.
picture-file-bad-svg = the SVG cannot be read ({ $cause }).
picture-file-svg-elements = the SVG is too large: the limit is { $limit } elements, counting each copy. Save it as PNG.
picture-file-svg-depth = the SVG's elements are nested too deeply: the limit is { $limit } levels. Save it as PNG.
picture-file-svg-cost = the SVG would take too long to draw, for its filters, patterns or layers. Save it as PNG.
# $feature is a piece of the file, such as an element's name or a CSS declaration.
picture-file-svg-feature = the SVG uses “{ $feature }”, which cannot be drawn faithfully here. Save it as PNG.
picture-file-svg-font = no font is installed that can draw the SVG's “{ $text }”. Save it as PNG.
picture-file-too-long = a picture's file may have at most { $limit } MiB.
