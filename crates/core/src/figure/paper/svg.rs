//! The SVG back end.
//!
//! An `id` is made from what it defines, so figures that are put into one page cannot clash.

use std::collections::BTreeSet;

use super::svg_path::{PathData, Tenths};
use super::theme::{BLACK, Colour, Hatch, Ink, WHITE, mix};
use super::{Plate, Theme};
use crate::figure::{Anchor, Point, Role, Run, Shape};

const FONTS: &str =
    "system-ui, 'Segoe UI', Roboto, Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif";
/// In pixels. The round join of an outline stands in for a tighter corner, in a quarter of the text.
const TIGHTEST_ARC: f64 = 2.5;
const OUTLINE: &str = "fill=\"none\" ";

impl Plate {
    /// A self-contained SVG file.
    pub fn svg(&self) -> String {
        let mut writer = Writer { plate: self, body: String::new(), definitions: BTreeSet::new() };
        for (corner, figure) in &self.panels {
            writer.body += &format!(
                "<g transform=\"translate({} {})\">\n",
                Tenths::of(corner.x),
                Tenths::of(corner.y)
            );
            figure.runs.iter().for_each(|run| writer.run(run));
            writer.body += "</g>\n";
        }
        let [width, height] = [self.width, self.height].map(Tenths::of);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"{FONTS}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n<desc>{}</desc>\n<defs>{}</defs>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#{:06x}\"/>\n{}</svg>\n",
            escaped(&self.title),
            escaped(&self.description),
            String::from_iter(writer.definitions),
            self.theme.colour(Role::Panel),
            writer.body
        )
    }
}

struct Writer<'a> {
    plate: &'a Plate,
    body: String,
    definitions: BTreeSet<String>,
}

impl Writer<'_> {
    fn run(&mut self, run: &Run) {
        let Some(ink) = self.plate.theme.ink(run) else { return };
        let cell = self.plate.cell;
        let (paint, opacity) = match ink {
            Ink::Colour(colour, 100) => (format!("#{colour:06x}"), String::new()),
            Ink::Colour(colour, percent) => {
                (format!("#{colour:06x}"), format!(" opacity=\"0.{percent:02}\""))
            }
            Ink::Hatch(hatch) => (self.hatching(hatch), String::new()),
        };
        // A filled round shape is written as its core, which a stroke swells by the radius.
        let swelling = |shape: &Shape| match *shape {
            Shape::Rect { radius, .. } if radius * cell < TIGHTEST_ARC => 0.0,
            Shape::Rect { radius, .. } | Shape::Disc { radius, .. } if run.stroke.is_none() => {
                radius
            }
            _ => 0.0,
        };
        for shapes in run.shapes.chunk_by(|one, other| swelling(one) == swelling(other)) {
            let (mut data, swell) = (PathData::new(cell), swelling(&shapes[0]));
            let mut others = String::new();
            for shape in shapes {
                match (shape, ink) {
                    (Shape::Text { at, text, size, anchor, bold }, _) => {
                        others += &self.text(
                            *at,
                            text,
                            *size,
                            *anchor,
                            *bold,
                            &format!("fill=\"{paint}\"{opacity}"),
                        );
                    }
                    (&Shape::Ball { centre, radius }, Ink::Colour(colour, _))
                        if self.plate.theme != Theme::Print =>
                    {
                        others += &self.ball(centre, radius, colour, &opacity);
                    }
                    _ => trace(&mut data, shape, swell, cell),
                }
            }
            let stroked =
                |width| format!("stroke=\"{paint}\" stroke-width=\"{}\"", self.pixels(width));
            let style = match run.stroke {
                Some(stroke) if stroke.dash > 0.0 => {
                    format!(
                        "{OUTLINE}{} stroke-dasharray=\"{}\"",
                        stroked(stroke.width),
                        self.pixels(stroke.dash)
                    )
                }
                Some(stroke) => format!("{OUTLINE}{}", stroked(stroke.width)),
                None if swell > 0.0 => format!("fill=\"{paint}\" {}", stroked(2.0 * swell)),
                None => format!("fill=\"{paint}\""),
            };
            if !data.text.is_empty() {
                self.path(&(style + &opacity), &data.text);
            }
            self.body += &others;
        }
    }

    /// An opaque outline shares the element of the plain filling that it follows.
    fn path(&mut self, style: &str, data: &str) {
        let ending = format!(" d=\"{data}\"/>\n");
        let is_plain = |tag: &str| !tag.contains("stroke") && !tag.contains("opacity");
        let filling = self.body.strip_suffix(&ending).and_then(|start| start.rsplit('<').next());
        match style.strip_prefix(OUTLINE) {
            Some(stroke) if filling.is_some_and(is_plain) && !stroke.contains("opacity") => {
                self.body.insert_str(self.body.len() - ending.len(), &format!(" {stroke}"));
            }
            _ => self.body += &format!("<path {style}{ending}"),
        }
    }

    fn pixels(&self, squares: f64) -> Tenths {
        Tenths::of(squares * self.plate.cell)
    }

    fn text(
        &self,
        at: Point,
        text: &str,
        size: f64,
        anchor: Anchor,
        bold: bool,
        style: &str,
    ) -> String {
        let [x, y, size] = [at.x, at.y, size].map(|length| self.pixels(length));
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let weight = if bold { " font-weight=\"bold\"" } else { "" };
        format!(
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\"{weight} {style}>{}</text>\n",
            escaped(text)
        )
    }

    fn ball(&mut self, centre: Point, radius: f64, colour: Colour, opacity: &str) -> String {
        let shades = [
            (0, mix(colour, WHITE, 72)),
            (30, mix(colour, WHITE, 20)),
            (72, colour),
            (100, mix(colour, BLACK, 28)),
        ];
        let stops = shades.map(|(offset, shade)| {
            format!("<stop offset=\"{offset}%\" stop-color=\"#{shade:06x}\"/>")
        });
        self.definitions.insert(format!(
            "<radialGradient id=\"gridproof-ball-{colour:06x}\" fx=\"0.325\" fy=\"0.29\">{}</radialGradient>",
            stops.concat()
        ));
        self.definitions.insert(
            "<radialGradient id=\"gridproof-shadow\"><stop offset=\"62%\" stop-opacity=\"0.34\"/>\
             <stop offset=\"100%\" stop-opacity=\"0\"/></radialGradient>"
                .into(),
        );
        let circle = |centre: Point, radius: f64, fill: &str| {
            let [x, y, radius] = [centre.x, centre.y, radius].map(|length| self.pixels(length));
            format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"url(#gridproof-{fill})\"{opacity}/>\n"
            )
        };
        circle(centre.moved(0.0, radius / 5.0), radius * 1.12, "shadow")
            + &circle(centre, radius, &format!("ball-{colour:06x}"))
    }

    /// Defines a pattern, and gives the paint that refers to it.
    fn hatching(&mut self, hatch: Hatch) -> String {
        let (name, (angle, lines, width)) = (format!("{hatch:?}").to_lowercase(), hatch.tile());
        self.definitions.insert(format!(
            "<pattern id=\"gridproof-{name}\" width=\"5\" height=\"5\" patternUnits=\"userSpaceOnUse\" \
             patternTransform=\"rotate({angle})\"><path d=\"{lines}\" stroke=\"#000000\" stroke-width=\"{width}\"/></pattern>"
        ));
        format!("url(#gridproof-{name})")
    }
}

/// Adds the outline of `shape`, less `swell` on every side.
fn trace(data: &mut PathData, shape: &Shape, swell: f64, cell: f64) {
    match *shape {
        Shape::Rect { corner, width, height, radius }
            if swell > 0.0 || radius * cell < TIGHTEST_ARC =>
        {
            data.rect(corner.moved(swell, swell), width - 2.0 * swell, height - 2.0 * swell);
        }
        Shape::Rect { corner, width, height, radius } => {
            data.rounded_rect(corner, width, height, radius)
        }
        Shape::Disc { centre, .. } if swell > 0.0 => data.rect(centre, 0.0, 0.0),
        Shape::Disc { centre, radius } | Shape::Ball { centre, radius } => {
            data.circle(centre, radius)
        }
        Shape::Path(ref segments) => segments.iter().for_each(|&segment| data.segment(segment)),
        Shape::Text { .. } => {}
    }
}

/// `text` as character data. XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let is_forbidden =
        |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
