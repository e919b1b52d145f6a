//! A figure as a PNG file, rendered from its SVG with the system's fonts.

use std::io;

use gridproof::figure::Plate;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::output::tell;

/// Device pixels per pixel of the SVG, so that it is sharp in print and on dense screens.
const SCALE: u32 = 2;

pub fn render(paper_figure: &Plate) -> io::Result<Vec<u8>> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_system_fonts();
    if options.fontdb.is_empty() {
        tell(format_args!("no fonts are installed, so the picture has no labels."));
    }
    let tree = usvg::Tree::from_str(&paper_figure.svg(), &options).map_err(io::Error::other)?;
    let size = tree.size().to_int_size();
    let (width, height) = (size.width() * SCALE, size.height() * SCALE);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(&tree, Transform::from_scale(SCALE as f32, SCALE as f32), &mut pixels.as_mut());

    let mut file = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut file, width, height);
    encoder.set_color(::png::ColorType::Rgba);
    encoder.set_compression(::png::Compression::Default);
    encoder.add_itxt_chunk("Title".into(), paper_figure.title.clone())?;
    encoder.add_itxt_chunk("Description".into(), paper_figure.description.clone())?;
    // The ground is opaque, so premultiplied pixels are plain ones.
    encoder.write_header()?.write_image_data(pixels.data())?;
    Ok(file)
}
