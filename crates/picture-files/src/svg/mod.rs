//! SVG files. A few bytes of SVG can ask for hours of painting, and neither a browser nor `resvg`
//! can be stopped once it has begun. So the work is measured first: [`weight`] counts the elements
//! with all their copies, and [`cost`] then estimates the painting from their geometry.

mod cost;
mod css;
mod weight;

use std::borrow::Cow;
use std::sync::Mutex;

use imagesize::ImageType;
use roxmltree::{Document, Node, ParsingOptions};
use usvg::{ImageKind, Options, Tree};

use crate::{FileError, check_raster};
use css::Styles;

pub const MOST_ELEMENTS: u64 = 200_000;
pub const MOST_DEPTH: u64 = 64;
/// The most bytes that entities may expand to.
const MOST_EXPANSION: usize = 16 << 20;
/// The most pixels in all the pictures that an SVG holds, counting each time that one is shown.
const MOST_EMBEDDED_PIXELS: u64 = 64 << 20;
/// The longer side is drawn within these, at a whole multiple of its size if it is enlarged.
const SIDES: (f32, f32) = (1200.0, 4096.0);

/// An SVG that is safe to draw.
#[derive(Debug)]
pub struct Svg {
    /// Its width and height in its own units.
    pub size: [f32; 2],
    /// How many pixels to draw for each unit.
    pub scale: f32,
    /// The file with its CSS variables filled in, which `usvg` cannot do.
    plain: String,
    /// The first thing in it that only a browser draws rightly.
    browser_feature: Option<String>,
}

impl Svg {
    /// Refuses an SVG that is damaged or past a limit.
    pub fn open(text: &str) -> Result<Self, FileError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        let plain = css::with_variables_filled(text, &parse(text)?)?;
        let document = parse(&plain)?;
        let sheet = css::sheet_text(&document);
        let styles = Styles::of(&document, &sheet)?;
        weight::check(&document, &styles)?;
        if let Some(node) = document.descendants().find(is_html_without_fallback) {
            return Err(FileError::Unsupported(format!("<{}>", node.tag_name().name())));
        }
        let tree = to_tree(&with_boxes_for_text(&document, &styles), Options::default())?;
        let size = [tree.size().width(), tree.size().height()];
        let longer = size[0].max(size[1]);
        let scale = (SIDES.0 / longer).ceil().min(SIDES.1 / longer);
        cost::check(&tree, scale)?;
        let browser_feature = css::browser_feature(&document, &sheet, &styles);
        Ok(Self { size, scale, browser_feature, plain })
    }

    /// The width and height to draw it at.
    pub fn pixels(&self) -> [u32; 2] {
        self.size.map(|side| (side * self.scale).ceil() as u32)
    }

    /// Its shapes, for `resvg`. Refuses a drawing that would differ from a browser's.
    pub fn tree(&self, options: Options) -> Result<Tree, FileError> {
        match &self.browser_feature {
            Some(feature) => Err(FileError::Unsupported(feature.clone())),
            None => to_tree(&self.plain, options),
        }
    }
}

fn parse(text: &str) -> Result<Document<'_>, FileError> {
    // Drawing programs declare a few short entities. Long or nested ones could fill the memory.
    if let Some((declarations, body)) = text.split_once("<!ENTITY").map(|(_, rest)| {
        let end = rest.rfind("<!ENTITY").unwrap_or(0);
        rest.split_at(rest[end..].find("<svg").map_or(rest.len(), |at| end + at))
    }) && (declarations.contains('&')
        || declarations.len().saturating_mul(body.matches('&').count()) > MOST_EXPANSION)
    {
        return Err(FileError::TooManyElements);
    }
    // The white space between elements makes nodes too.
    let nodes_limit = 3 * MOST_ELEMENTS as u32;
    let options = ParsingOptions { allow_dtd: true, nodes_limit, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => FileError::TooManyElements,
        error => FileError::BadSvg(error.to_string()),
    })
}

/// The cost of HTML cannot be measured. In a `switch` it is passed over for the next choice.
fn is_html_without_fallback(node: &Node) -> bool {
    node.has_tag_name("foreignObject")
        && !node.parent().is_some_and(|parent| parent.has_tag_name("switch"))
}

/// The page has no fonts to measure text with, so a box of about its size stands in for each text.
fn with_boxes_for_text<'a>(document: &Document<'a>, styles: &Styles) -> Cow<'a, str> {
    let source = document.input_text();
    let (mut boxed, mut copied) = (String::new(), document.root_element().range().start);
    let prologue = &source[..copied];
    for text in document.descendants().filter(|node| node.has_tag_name("text")) {
        if text.range().start < copied {
            continue;
        }
        boxed += &source[copied..text.range().start];
        copied = text.range().end;
        let runs = text.descendants().filter(Node::is_text);
        let letters: usize = runs.map(|run| run.text().unwrap_or("").trim().chars().count()).sum();
        boxed += &format!("<rect width='{letters}em' height='1em'");
        for name in ["id", "font-size", "transform", "filter"] {
            if let Some(value) =
                styles.value(text, name).filter(|it| !it.contains(['\'', '&', '<']))
            {
                boxed += &format!(" {name}='{value}'");
            }
        }
        boxed += "/>";
    }
    if boxed.is_empty() {
        source.into()
    } else {
        [prologue, &boxed, &source[copied..]].concat().into()
    }
}

fn to_tree(text: &str, options: Options) -> Result<Tree, FileError> {
    let embedded = Mutex::new(Ok(0));
    let mut options: Options = options;
    // By default, usvg would open the files that the picture names.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    options.image_href_resolver.resolve_data = Box::new(|_, file, _| {
        let mut pixels = embedded.lock().ok()?;
        let kind = match imagesize::image_type(&file) {
            Ok(ImageType::Jpeg) => Some(ImageKind::JPEG(file.clone())),
            Ok(ImageType::Png) => Some(ImageKind::PNG(file.clone())),
            Ok(ImageType::Gif) => Some(ImageKind::GIF(file.clone())),
            Ok(ImageType::Webp) => Some(ImageKind::WEBP(file.clone())),
            _ => None,
        };
        *pixels = pixels.clone().and_then(|so_far| {
            kind.as_ref().ok_or_else(|| FileError::Unsupported("<image>".into()))?;
            let total = so_far + check_raster(&file)?;
            if total > MOST_EMBEDDED_PIXELS { Err(FileError::TooCostly) } else { Ok(total) }
        });
        kind.filter(|_| pixels.is_ok())
    });
    let tree = Tree::from_str(text, &options).map_err(|error| FileError::BadSvg(error.to_string()));
    drop(options);
    embedded.into_inner().unwrap_or(Ok(0)).and(tree)
}
