//! A figure as a PNG file, rendered from its SVG with the system's fonts.

use std::io;

use gridproof::figure::Plate;
use gridproof::message;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use crate::output::tell;

/// Device pixels per pixel of the SVG, so that it is sharp in print and on dense screens.
const SCALE: u32 = 2;

pub fn render(plate: &Plate) -> io::Result<Vec<u8>> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_system_fonts();
    if options.fontdb.is_empty() {
        tell(message!("command-draw-no-fonts"));
    }
    let tree = usvg::Tree::from_str(&plate.svg(), &options).map_err(io::Error::other)?;
    let size = tree.size().to_int_size();
    let (width, height) = (size.width() * SCALE, size.height() * SCALE);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(&tree, Transform::from_scale(SCALE as f32, SCALE as f32), &mut pixels.as_mut());

    let mut file = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut file, width, height);
    encoder.set_color(::png::ColorType::Rgba);
    encoder.set_compression(::png::Compression::Default);
    encoder.add_itxt_chunk("Title".into(), plate.title.clone())?;
    encoder.add_itxt_chunk("Description".into(), plate.description.clone())?;
    // The pixels are premultiplied by their alpha, which changes nothing on an opaque background.
    encoder.write_header()?.write_image_data(pixels.data())?;
    Ok(file)
}
