//! The TikZ back end. Its unit is a square, with y pointing down as in a figure.

use std::collections::BTreeSet;

use super::tex_text::tex_text;
use super::theme::{Hatch, Ink};
use super::{Plate, Theme};
use crate::figure::{Anchor, Point, Role, Run, Segment, Shape};
use crate::{Message, message};

/// In TeX's points: a CSS pixel, and the most that fits the text of a standard page.
const PIXEL: f64 = 0.75;
const WIDEST: f64 = 340.0;
const TALLEST: f64 = 540.0;
/// The size of `\normalsize` in most documents. Text is set at it and scaled, which any font allows.
const FONT_SIZE: f64 = 10.0;
/// TeX takes time in the square of a path's length, so long ones are written in pieces.
const MOST_PIECES_IN_A_PATH: usize = 40;
/// In points. A tighter corner cannot be seen, and would take three times the memory of a sharp one.
const TIGHTEST_ARC: f64 = 0.8;
/// TeX reads no line of more than 200,000 bytes.
const LONGEST_COMMENT: usize = 10_000;

/// TeX keeps a whole picture in memory as PDF, a word for each character. Of the 5 million words
/// in TeX Live, LaTeX leaves about 3 million free, and a vertex takes about 21.
const MOST_VERTICES: usize = 125_000;
// What each thing costs, in vertices. A curve has three.
const COMMAND: usize = 6;
const RECTANGLE: usize = 6;
const ROUNDED_RECTANGLE: usize = 20;
const CIRCLE: usize = 16;
const TEXT: usize = 30;

/// Why a plate cannot be written as TikZ that pdflatex compiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum TikzError {
    /// Its shapes have this many vertices, which is more than TeX has memory for.
    TooManyVertices(usize),
    /// Its text has this character, which LaTeX's own fonts lack.
    Unprintable(char),
}

impl TikzError {
    /// The cause and the cure.
    pub fn message(&self) -> Message {
        match *self {
            Self::TooManyVertices(vertices) => {
                message!("figure-tikz-too-large", vertices, most = MOST_VERTICES)
            }
            Self::Unprintable(character) => {
                let code = format!("U+{:04X}", u32::from(character));
                message!("figure-tikz-unprintable", character = character.to_string(), code)
            }
        }
    }
}

impl Plate {
    /// A `tikzpicture` for `\input`, scaled to fit a page, with the text alternative as a comment.
    pub fn tikz(&self) -> Result<String, TikzError> {
        let pixel = PIXEL.min(WIDEST / self.width).min(TALLEST / self.height);
        let script = message!("figure-tikz-script").to_string();
        let mut writer = Writer {
            has_script: !script.is_empty(),
            theme: self.theme,
            unit: pixel * self.cell,
            body: String::new(),
            colours: BTreeSet::new(),
            vertices: 0,
        };
        let ground = writer.colour(self.theme.colour(Role::Panel));
        let squares = |pixels: Point| at(Point::new(pixels.x / self.cell, pixels.y / self.cell));
        for (corner, figure) in &self.panels {
            writer.body += &format!("\\begin{{scope}}[shift={{{}}}]\n", squares(*corner));
            figure.runs.iter().try_for_each(|run| writer.run(run))?;
            writer.body += "\\end{scope}\n";
        }
        if writer.vertices > MOST_VERTICES {
            return Err(TikzError::TooManyVertices(writer.vertices));
        }
        let library =
            if self.theme == Theme::Print { " and \\usetikzlibrary{patterns}" } else { "" };
        let script = if script.is_empty() { script } else { comment(&script) };
        let define = |colour| format!("\\definecolor{{gp{colour:06x}}}{{HTML}}{{{colour:06X}}}\n");
        let unit = number(writer.unit);
        Ok(format!(
            "{}{}% Needs \\usepackage{{tikz}}{library}.\n{script}\
             \\begin{{tikzpicture}}[x={unit}pt, y=-{unit}pt, line cap=round, line join=round, inner sep=0pt]\n\
             {}\\fill[{ground}, use as bounding box] (0,0) rectangle {};\n{}\\end{{tikzpicture}}\n",
            comment(&self.title),
            comment(&self.description),
            String::from_iter(writer.colours.iter().map(define)),
            squares(Point::new(self.width, self.height)),
            writer.body
        ))
    }
}

struct Writer {
    /// Whether the language asks the document for fonts of its own.
    has_script: bool,
    theme: Theme,
    /// The side of a square, in points.
    unit: f64,
    body: String,
    colours: BTreeSet<u32>,
    vertices: usize,
}

impl Writer {
    /// Defines a colour, and gives its name.
    fn colour(&mut self, colour: u32) -> String {
        self.colours.insert(colour);
        format!("gp{colour:06x}")
    }

    fn points(&self, squares: f64) -> String {
        number(squares * self.unit) + "pt"
    }

    fn run(&mut self, run: &Run) -> Result<(), TikzError> {
        let paint = match self.theme.ink(run) {
            None => return Ok(()),
            Some(Ink::Colour(colour, 100)) => self.colour(colour),
            Some(Ink::Colour(colour, percent)) => {
                format!("{}, opacity=0.{percent:02}", self.colour(colour))
            }
            Some(Ink::Hatch(hatch)) => format!("pattern={}", pattern(hatch)),
        };
        let command = match run.stroke {
            None => format!("\\fill[{paint}]"),
            Some(stroke) => {
                let dash = self.points(stroke.dash);
                let dashes = if stroke.dash > 0.0 {
                    format!(", dash pattern=on {dash} off {dash}")
                } else {
                    String::new()
                };
                format!("\\draw[{paint}, line width={}{dashes}]", self.points(stroke.width))
            }
        };
        let (mut pieces, mut others) = (Vec::new(), String::new());
        for shape in &run.shapes {
            match *shape {
                Shape::Rect { corner, width, height, radius } => {
                    let rect =
                        format!("{} rectangle {}", at(corner), at(corner.moved(width, height)));
                    pieces.push(if radius * self.unit >= TIGHTEST_ARC {
                        self.vertices += ROUNDED_RECTANGLE;
                        format!("{{[rounded corners={}] {rect}}}", self.points(radius))
                    } else {
                        self.vertices += RECTANGLE;
                        rect
                    });
                }
                Shape::Ball { centre, radius } if self.theme != Theme::Print => {
                    self.vertices += 2 * (COMMAND + CIRCLE);
                    let ball = circle(centre, radius);
                    let shine = circle(centre.moved(-0.33 * radius, -0.38 * radius), 0.2 * radius);
                    others += &format!("{command} {ball};\n\\fill[white, opacity=0.4] {shine};\n");
                }
                Shape::Disc { centre, radius } | Shape::Ball { centre, radius } => {
                    self.vertices += CIRCLE;
                    pieces.push(circle(centre, radius))
                }
                Shape::Path(ref segments) => {
                    let curves = segments.iter().filter(|it| matches!(it, Segment::Curve(..)));
                    self.vertices += segments.len() + 2 * curves.count();
                    path(segments, run.stroke.is_some(), &mut pieces);
                }
                Shape::Text { at: place, ref text, size, anchor, bold } => {
                    let tex = tex_text(text, self.has_script).map_err(TikzError::Unprintable)?;
                    self.vertices += TEXT + tex.len() / 4;
                    let anchor = match anchor {
                        Anchor::Start => "base west",
                        Anchor::Middle => "base",
                        Anchor::End => "base east",
                    };
                    others += &format!(
                        "\\node[{paint}, anchor={anchor}, scale={}, font=\\fontsize{{10}}{{12}}\\sffamily{}] at {} {{{}}};\n",
                        number(size * self.unit / FONT_SIZE),
                        if bold { "\\bfseries" } else { "\\mdseries" },
                        at(place),
                        tex
                    );
                }
            }
        }
        for chunk in pieces.chunks(MOST_PIECES_IN_A_PATH) {
            self.vertices += COMMAND;
            self.body += &format!("{command} {};\n", chunk.join(" "));
        }
        self.body += &others;
        Ok(())
    }
}

/// Adds a piece for each stretch between two lifts of the pen. A long line `may_break` into more.
fn path(segments: &[Segment], may_break: bool, pieces: &mut Vec<String>) {
    let (mut pen, mut length) = (Point::default(), 0);
    for &segment in segments {
        let (text, end) = match segment {
            Segment::Move(to) => {
                (pen, length) = (to, 0);
                continue;
            }
            Segment::Line(to) => (format!("--{}", at(to)), to),
            Segment::Curve(pull, to) => {
                let [one, other] = [pen, to].map(|end| at(end.towards(pull, 2.0 / 3.0)));
                (format!(" .. controls {one} and {other} .. {}", at(to)), to)
            }
        };
        match pieces.last_mut() {
            Some(piece) if length > 0 && !(may_break && length % MOST_PIECES_IN_A_PATH == 0) => {
                *piece += &text
            }
            _ => pieces.push(at(pen) + &text),
        }
        (pen, length) = (end, length + 1);
    }
}

fn circle(centre: Point, radius: f64) -> String {
    format!("{} circle ({})", at(centre), number(radius))
}

fn at(point: Point) -> String {
    format!("({},{})", number(point.x), number(point.y))
}

fn number(value: f64) -> String {
    // Adding zero turns -0 into 0.
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}

fn pattern(hatch: Hatch) -> &'static str {
    match hatch {
        Hatch::Rising => "north east lines",
        Hatch::Falling => "north west lines",
        Hatch::Level => "horizontal lines",
        Hatch::Upright => "vertical lines",
        Hatch::Crossed => "crosshatch",
        Hatch::Dotted => "dots",
    }
}

fn comment(text: &str) -> String {
    let characters: Vec<char> = text.replace(char::is_control, " ").chars().collect();
    let lines = characters.chunks(LONGEST_COMMENT);
    lines.map(|line| format!("% {}\n", String::from_iter(line))).collect()
}
