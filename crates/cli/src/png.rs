//! A figure as a PNG file, rendered from its SVG.

use std::io;
use std::sync::Arc;

use gridproof::figure::{Plate, Shape};
use gridproof::message;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{self, Group, Node};

use crate::status::Failure;

/// Device pixels per pixel of the SVG, so that it is sharp in print and on dense screens.
const SCALE: u32 = 2;
/// Each character is shaped and outlined afresh, which is most of the work where there are many.
const MOST_CHARACTERS: usize = 50_000;

pub fn render(plate: &Plate) -> Result<Vec<u8>, Failure> {
    let characters = characters_in(plate);
    if characters > MOST_CHARACTERS {
        let why = message!("command-draw-much-text", characters, most = MOST_CHARACTERS);
        return Err(Failure::Refused(why));
    }
    let mut options = usvg::Options::default();
    load_fonts(options.fontdb_mut());
    let tree = usvg::Tree::from_str(&plate.svg(), &options).map_err(io::Error::other)?;
    if let Some(character) = character_without_font(tree.root()) {
        let (character, code) = (character.to_string(), format!("U+{:04X}", u32::from(character)));
        return Err(Failure::Refused(message!("command-draw-no-font", character, code)));
    }
    Ok(encode(plate, &tree)?)
}

/// The system's fonts and DejaVu Sans, so that text is drawn whichever the system has.
pub fn load_fonts(fonts: &mut Database) {
    fonts.load_system_fonts();
    for font in [dejavu::sans::regular(), dejavu::sans::bold()] {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
}

fn characters_in(plate: &Plate) -> usize {
    let shapes = plate.runs().flat_map(|(.., run)| &run.shapes);
    let length = |shape: &Shape| match shape {
        Shape::Text { text, .. } => text.chars().count(),
        _ => 0,
    };
    shapes.map(length).sum()
}

/// Glyph 0 is the box that a font draws for a character that it lacks.
fn character_without_font(group: &Group) -> Option<char> {
    group.children().iter().find_map(|node| match node {
        Node::Group(group) => character_without_font(group),
        Node::Text(text) => {
            let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.filter(|glyph| glyph.id.0 == 0).find_map(|glyph| glyph.text.chars().next())
        }
        _ => None,
    })
}

fn encode(plate: &Plate, tree: &usvg::Tree) -> io::Result<Vec<u8>> {
    let size = tree.size().to_int_size();
    let (width, height) = (size.width() * SCALE, size.height() * SCALE);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::OutOfMemory)?;
    resvg::render(tree, Transform::from_scale(SCALE as f32, SCALE as f32), &mut pixels.as_mut());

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
