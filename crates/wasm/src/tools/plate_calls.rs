//! A plate as a list of calls to the canvas back end, which the page turns into a PNG.
//!
//! A figure may be worked out in the worker, so the calls are written down as JSON and made later.

use gridproof::figure::{Ink, Plate, Point, Role, Segment, Shape, Theme};
use serde::Serialize;

use crate::boundary::to_js;

/// The methods of `PlatePainter` in web/surface/plate.ts, with their arguments.
#[derive(Serialize)]
#[serde(tag = "name", content = "args", rename_all = "lowercase")]
enum Call<'a> {
    Origin(f64, f64),
    Colour(u32, u8),
    Hatch(i32, &'a str, f64),
    Outline(f64, f64),
    Rect(f64, f64, f64, f64, f64),
    Disc(f64, f64, f64),
    Ball(f64, f64, f64),
    Move(f64, f64),
    Line(f64, f64),
    Curve(f64, f64, f64, f64),
    Text(f64, f64, &'a str, f64, u8, bool),
    End,
}

pub fn plate_calls(plate: &Plate) -> String {
    let [width, height, cell] = plate.lengths();
    let paper = Call::Colour(plate.theme().colour(Role::Panel), 100);
    let sheet = Call::Rect(0.0, 0.0, width / cell, height / cell, 0.0);
    let mut calls = vec![paper, sheet, Call::End];
    for (Point { x, y }, ink, run) in plate.runs() {
        calls.push(Call::Origin(x, y));
        calls.push(match ink {
            Ink::Colour(colour, opacity) => Call::Colour(colour, opacity),
            Ink::Hatch(hatch) => {
                let (angle, path, width) = hatch.tile();
                Call::Hatch(angle, path, width)
            }
        });
        calls.extend(run.stroke.map(|stroke| Call::Outline(stroke.width, stroke.dash)));
        run.shapes.iter().for_each(|shape| add(&mut calls, shape, plate.theme()));
        calls.push(Call::End);
    }
    let json = js_sys::JSON::stringify(&to_js(&(width, height, cell, calls)));
    json.map(String::from).unwrap_or_default()
}

fn add<'a>(calls: &mut Vec<Call<'a>>, shape: &'a Shape, theme: Theme) {
    let call = match *shape {
        Shape::Rect { corner, width, height, radius } => {
            Call::Rect(corner.x, corner.y, width, height, radius)
        }
        // A shaded ball would need greys.
        Shape::Ball { centre, radius } if theme != Theme::Print => {
            Call::Ball(centre.x, centre.y, radius)
        }
        Shape::Disc { centre, radius } | Shape::Ball { centre, radius } => {
            Call::Disc(centre.x, centre.y, radius)
        }
        Shape::Text { at, ref text, size, anchor, bold } => {
            Call::Text(at.x, at.y, text, size, anchor as u8, bold)
        }
        Shape::Path(ref segments) => {
            return calls.extend(segments.iter().map(|segment| match *segment {
                Segment::Move(to) => Call::Move(to.x, to.y),
                Segment::Line(to) => Call::Line(to.x, to.y),
                Segment::Curve(towards, to) => Call::Curve(towards.x, towards.y, to.x, to.y),
            }));
        }
    };
    calls.push(call);
}
