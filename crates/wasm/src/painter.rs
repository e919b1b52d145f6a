//! Hands a figure to a back end in JavaScript, shape by shape.

use gridproof::figure::{Figure, Paint, Raster, Run, Segment, Shape};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const PAINTER: &str = "
/**
 * A back end for figures. Lengths are in squares. A paint is four bytes, from the lowest: the numbers
 * of a role and of a role mixed into it, that one's share, and the opacity, both in percent.
 */
export interface Painter {
    /** In device pixels from the board's corner. `pixels` index `paints`, and last only for the call. */
    raster(x: number, y: number, width: number, paints: Uint32Array, pixels: Uint8Array): void;
    /** Starts shapes that are painted alike: outlined if `lineWidth` is above 0, otherwise filled. */
    begin(paint: number, lineWidth: number, dash: number): void;
    rect(x: number, y: number, width: number, height: number, radius: number): void;
    disc(x: number, y: number, radius: number): void;
    ball(x: number, y: number, radius: number): void;
    move(x: number, y: number): void;
    line(x: number, y: number): void;
    curve(towardsX: number, towardsY: number, x: number, y: number): void;
    /** `anchor` is 0 for the start, 1 for the middle and 2 for the end. */
    text(x: number, y: number, text: string, size: number, anchor: number, bold: boolean): void;
    end(): void;
}
";

#[wasm_bindgen]
extern "C" {
    /// A back end for figures.
    #[wasm_bindgen(typescript_type = "Painter")]
    pub type Painter;

    #[wasm_bindgen(method)]
    fn raster(this: &Painter, x: f64, y: f64, width: usize, paints: &[u32], pixels: &[u8]);
    #[wasm_bindgen(method)]
    fn begin(this: &Painter, paint: u32, line_width: f64, dash: f64);
    #[wasm_bindgen(method)]
    fn rect(this: &Painter, x: f64, y: f64, width: f64, height: f64, radius: f64);
    #[wasm_bindgen(method)]
    fn disc(this: &Painter, x: f64, y: f64, radius: f64);
    #[wasm_bindgen(method)]
    fn ball(this: &Painter, x: f64, y: f64, radius: f64);
    #[wasm_bindgen(method, js_name = move)]
    fn move_to(this: &Painter, x: f64, y: f64);
    #[wasm_bindgen(method)]
    fn line(this: &Painter, x: f64, y: f64);
    #[wasm_bindgen(method)]
    fn curve(this: &Painter, towards_x: f64, towards_y: f64, x: f64, y: f64);
    #[wasm_bindgen(method)]
    fn text(this: &Painter, x: f64, y: f64, text: &str, size: f64, anchor: u8, bold: bool);
    #[wasm_bindgen(method)]
    fn end(this: &Painter);
}

impl Painter {
    pub fn paint(&self, figure: &Figure) {
        if let Some(Raster { area, paints, pixels }) = &figure.raster {
            let paints: Vec<u32> = paints.iter().copied().map(paint_number).collect();
            self.raster(area.x as f64, area.y as f64, area.width, &paints, pixels);
        }
        for Run { paint, stroke, shapes } in &figure.runs {
            let (width, dash) = stroke.map_or((0.0, 0.0), |stroke| (stroke.width, stroke.dash));
            self.begin(paint_number(*paint), width, dash);
            shapes.iter().for_each(|shape| self.shape(shape));
            self.end();
        }
    }

    fn shape(&self, shape: &Shape) {
        match *shape {
            Shape::Rect { corner, width, height, radius } => {
                self.rect(corner.x, corner.y, width, height, radius);
            }
            Shape::Disc { centre, radius } => self.disc(centre.x, centre.y, radius),
            Shape::Ball { centre, radius } => self.ball(centre.x, centre.y, radius),
            Shape::Path(ref segments) => segments.iter().for_each(|&segment| match segment {
                Segment::Move(to) => self.move_to(to.x, to.y),
                Segment::Line(to) => self.line(to.x, to.y),
                Segment::Curve(towards, to) => self.curve(towards.x, towards.y, to.x, to.y),
            }),
            Shape::Text { at, ref text, size, anchor, bold } => {
                self.text(at.x, at.y, text, size, anchor as u8, bold);
            }
        }
    }
}

fn paint_number(Paint { base, tint, share, opacity }: Paint) -> u32 {
    u32::from_le_bytes([base as u8, tint as u8, share, opacity])
}
