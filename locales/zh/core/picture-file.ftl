picture-file-damaged = 图片已损坏或不完整。请重新下载或保存。
picture-file-bad-svg = 无法读取 SVG（{ $cause }）。
picture-file-svg-elements = SVG 太大：上限为 { $limit } 个元素，每个副本都计算在内。请保存为 PNG。
picture-file-svg-depth = SVG 的元素嵌套太深：上限为 { $limit } 层。请保存为 PNG。
picture-file-svg-cost = SVG 中的滤镜、图案或图层绘制起来太耗时。请保存为 PNG。
picture-file-svg-feature = SVG 使用了“{ $feature }”，这里无法准确绘制。请保存为 PNG。
picture-file-svg-font = 已安装的字体都无法绘制 SVG 中的“{ $text }”。请保存为 PNG。
picture-file-too-long = 图片文件不能超过 { $limit } MiB。
