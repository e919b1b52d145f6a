//! Decodes a picture for the core to read.

use std::error::Error;
use std::io::Cursor;

use gridproof::picture::{FromPicture, MAX_PIXELS, Picture, PictureError};
use gridproof::{Budget, MAX_INPUT_BYTES, Parsed};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};
use resvg::{tiny_skia, usvg};

/// An SVG is drawn so that its longer side is within these, and at a whole multiple of its size if
/// it is enlarged. web/engine/pixels.ts does the same.
const SVG_SIDES: (f32, f32) = (1200.0, 4096.0);

/// How a picture is encoded.
#[derive(Clone, Copy)]
pub enum Kind {
    Pixels(ImageFormat),
    Svg,
    /// A format that phones make and `image` does not know.
    Heif,
}

impl Kind {
    /// Nothing, for bytes that may be text.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
        let is_markup = start.trim_start_matches('\u{feff}').trim_start().starts_with('<');
        // Some formats begin with letters that a text could, but none goes on without a zero.
        match image::guess_format(bytes) {
            Ok(format) if start.contains('\0') => Some(Self::Pixels(format)),
            _ if bytes.get(4..8) == Some(b"ftyp") && bytes[0] == 0 => Some(Self::Heif),
            _ => (is_markup && start.contains("<svg")).then_some(Self::Svg),
        }
    }
}

pub fn read<P: FromPicture>(kind: Kind, bytes: &[u8]) -> Result<Parsed<P>, Box<dyn Error>> {
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(
            format!("a picture's file may have at most {} MiB.", MAX_INPUT_BYTES >> 20).into()
        );
    }
    let image = match kind {
        Kind::Pixels(format) if format.reading_enabled() => decode(format, bytes)?,
        Kind::Svg => render(bytes)?,
        _ => return Err(PictureError::Unknown.into()),
    };
    let (width, height, has_alpha) = (image.width(), image.height(), image.color().has_alpha());
    let data = if has_alpha { image.into_rgba8().into_raw() } else { image.into_rgb8().into_raw() };
    let picture = if has_alpha {
        Picture::rgba(width, height, &data)?
    } else {
        Picture::rgb(width, height, &data)?
    };
    let budget = Budget::unlimited();
    let seen = budget.run(P::from_picture(&picture, None, &budget))?;
    let notes = seen.notes.iter().cloned().chain(seen.warning()).map(|it| it.to_string()).collect();
    Ok(Parsed { boards: vec![seen.board], notes, alternatives: Vec::new() })
}

fn decode(format: ImageFormat, bytes: &[u8]) -> Result<DynamicImage, Box<dyn Error>> {
    let damaged = |error: ImageError| {
        format!("the picture is damaged or cut short ({}).", error.to_string().trim())
    };
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(bytes), format), Limits::default());
    limits.max_alloc = Some(8 * MAX_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    Picture::check_size(width, height)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn is_past_limit(file: &[u8]) -> bool {
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format();
    let size = reader.ok().and_then(|reader| reader.into_dimensions().ok());
    size.is_some_and(|(width, height)| Picture::check_size(width, height).is_err())
}

fn render(bytes: &[u8]) -> Result<DynamicImage, Box<dyn Error>> {
    let mut options = usvg::Options::default();
    // By default, usvg would open the files that the picture names.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    let embed = usvg::ImageHrefResolver::default_data_resolver();
    options.image_href_resolver.resolve_data =
        Box::new(
            move |kind, data, options| {
                if is_past_limit(&data) { None } else { embed(kind, data, options) }
            },
        );
    let tree = usvg::Tree::from_data(bytes, &options)
        .map_err(|error| format!("the SVG cannot be read ({error})."))?;
    let (size, longer) = (tree.size(), tree.size().width().max(tree.size().height()));
    let scale = (SVG_SIDES.0 / longer).ceil().min(SVG_SIDES.1 / longer);
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).ceil() as u32);
    let mut pixmap = tiny_skia::Pixmap::new(width, height).ok_or("the SVG has no size.")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let data = colours.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    Ok(RgbaImage::from_raw(width, height, data).ok_or("the SVG has no size.")?.into())
}
