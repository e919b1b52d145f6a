//! Decodes a picture for the core to read.

use std::io::Cursor;
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use gridproof::picture::{FromPicture, MAX_PIXELS, Picture, PictureError, PictureReading};
use gridproof::{Budget, MAX_INPUT_BYTES, Message, Parsed, Size, Spot};
use gridproof_picture_files::{FileError, Svg, check_raster};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Family, Query};
use resvg::usvg::{self, FontResolver};

use crate::input::Input;

/// As much as the main thread has, since drawing an SVG recurses.
const STACK_BYTES: usize = 8 << 20;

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

/// A picture that gets no verdict, because it is unclear where that matters or time ran out.
pub struct Unsettled {
    pub why: Message,
    /// The likeliest board's, if one was read.
    pub size: Option<Size>,
    /// The places that could change the verdict.
    pub questions: Vec<Spot>,
    pub notes: Vec<Message>,
}

pub fn input<P: FromPicture>(
    kind: Kind,
    file: Vec<u8>,
    time_limit: Option<Duration>,
) -> Result<Input<P>, Message> {
    let reading = match read::<P>(kind, file, time_limit) {
        Err(FileError::Picture(stopped @ PictureError::Stopped)) => {
            let (why, questions, notes) = (stopped.message(), Vec::new(), Vec::new());
            return Ok(Input::Unsettled(Unsettled { why, size: None, questions, notes }));
        }
        outcome => outcome?,
    };
    let (warning, is_settled) = (reading.warning(), reading.is_settled());
    let PictureReading { board, questions, notes, .. } = reading;
    Ok(match warning {
        Some(why) if !is_settled => {
            Input::Unsettled(Unsettled { why, size: Some(board.size()), questions, notes })
        }
        _ => {
            let notes = notes.into_iter().chain(warning).collect();
            Input::Boards(Parsed {
                boards: vec![board],
                notes,
                alternatives: Vec::new(),
                is_judge_input: false,
            })
        }
    })
}

/// Gives [`PictureError::Stopped`] once `time_limit` has passed.
fn read<P: FromPicture>(
    kind: Kind,
    file: Vec<u8>,
    time_limit: Option<Duration>,
) -> Result<PictureReading<P>, FileError> {
    let (start, time_limit) = (Instant::now(), time_limit.unwrap_or(Duration::MAX));
    // A decoder cannot be interrupted, so one that takes too long is left behind on its thread.
    let (sender, decoded) = mpsc::channel();
    let decoder = thread::Builder::new().stack_size(STACK_BYTES);
    decoder.spawn(move || sender.send(decode(kind, &file)).is_ok()).expect("a thread starts");
    let image = decoded.recv_timeout(time_limit).map_err(|error| match error {
        mpsc::RecvTimeoutError::Timeout => PictureError::Stopped.into(),
        mpsc::RecvTimeoutError::Disconnected => FileError::Damaged,
    })??;

    let (width, height, has_alpha) = (image.width(), image.height(), image.color().has_alpha());
    let data = if has_alpha { image.into_rgba8().into_raw() } else { image.into_rgb8().into_raw() };
    let picture = if has_alpha {
        Picture::rgba(width, height, &data)?
    } else {
        Picture::rgb(width, height, &data)?
    };
    let budget = Budget::unlimited();
    let reading = P::from_picture(&picture, None, &budget);
    Ok(budget.run_while(reading, || start.elapsed() < time_limit)?)
}

fn decode(kind: Kind, file: &[u8]) -> Result<DynamicImage, FileError> {
    match kind {
        _ if file.len() > MAX_INPUT_BYTES => Err(FileError::TooLong),
        Kind::Pixels(format) if format.reading_enabled() => {
            check_raster(file)?;
            upright(format, file).map_err(|_| FileError::Damaged)
        }
        Kind::Svg => render(&Svg::open(&String::from_utf8_lossy(file))?),
        _ => Err(PictureError::Unknown.into()),
    }
}

fn upright(format: ImageFormat, file: &[u8]) -> ImageResult<DynamicImage> {
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(file), format), Limits::default());
    limits.max_alloc = Some(8 * MAX_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn render(svg: &Svg) -> Result<DynamicImage, FileError> {
    let [width, height] = svg.pixels();
    let mut pixmap = Pixmap::new(width, height).ok_or(PictureError::Empty)?;
    let to_pixels = Transform::from_scale(svg.scale, svg.scale);
    resvg::render(&with_text(svg)?, to_pixels, &mut pixmap.as_mut());
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let data = colours.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    Ok(RgbaImage::from_raw(width, height, data).ok_or(PictureError::Empty)?.into())
}

/// Text may be part of the board, as crosses are, so it is drawn with any font that has its letters.
fn with_text(svg: &Svg) -> Result<usvg::Tree, FileError> {
    let missing = OnceLock::new();
    let (named_font, font_with) =
        (FontResolver::default_font_selector(), FontResolver::default_fallback_selector());
    let font_resolver = FontResolver {
        select_font: Box::new(|font, fonts| {
            if fonts.is_empty() {
                crate::png::load_fonts(Arc::make_mut(fonts));
            }
            let built_in = Query { families: &[Family::Name("DejaVu Sans")], ..Query::default() };
            named_font(font, fonts).or_else(|| fonts.query(&built_in))
        }),
        select_fallback: Box::new(|letter, tried, fonts| {
            let chosen = font_with(letter, tried, fonts);
            chosen.or_else(|| missing.set(letter.to_string()).ok().and(None))
        }),
    };
    let tree = svg.tree(usvg::Options { font_resolver, ..usvg::Options::default() })?;
    missing.into_inner().map_or(Ok(tree), |text| Err(FileError::NoFont(text)))
}
