//! What happens to a picture on its way: scaling, compression, a camera.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgba, RgbaImage};

use super::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wear {
    None,
    /// Resized by an odd factor, and saved as a JPEG.
    Shared,
    /// On a table, turned, in perspective, bent, shaded, blurred and grainy.
    Photographed,
}

impl Wear {
    pub fn apply(self, scene: &mut Scene) -> RgbaImage {
        let clean = scene.render();
        let worn = match self {
            Self::None => return clean,
            Self::Shared => {
                let scale = scene.between(0.65..1.4);
                let [width, height] =
                    [clean.width(), clean.height()].map(|it| (it as f32 * scale) as u32);
                imageops::resize(
                    &clean,
                    width,
                    height,
                    scene.pick(&[FilterType::Triangle, FilterType::Lanczos3]),
                )
            }
            Self::Photographed => photograph(&clean, scene),
        };
        let mut file = Vec::new();
        let encoder = JpegEncoder::new_with_quality(&mut file, scene.rng.u8(40..90));
        DynamicImage::from(worn).into_rgb8().write_with_encoder(encoder).unwrap();
        image::load_from_memory(&file).unwrap().into_rgba8()
    }
}

fn photograph(page: &RgbaImage, scene: &mut Scene) -> RgbaImage {
    let reach = page.width().max(page.height()) as f32 / 2.0;
    let (zoom, (sin, cos)) = (scene.between(0.9..1.4), scene.between(-0.3..0.3).sin_cos());
    let [lean_x, lean_y, light_x, light_y] = [0; 4].map(|_| scene.between(-0.14..0.14));
    let (lens, curl, shadow) =
        (scene.between(-0.012..0.012), scene.between(-0.012..0.012), scene.between(-1.0..2.0));
    let table = Rgba(scene.pick(&[[120, 85, 50, 255], [40, 40, 45, 255], [205, 200, 195, 255]]));
    let side = (3.0 * reach * zoom) as u32;
    let sharp = RgbaImage::from_fn(side, side, |x, y| {
        let [x, y] = [x, y].map(|it| (it as f32 - side as f32 / 2.0) / reach / zoom);
        let depth = (1.0 + lean_x * x + lean_y * y) * (1.0 + lens * (x * x + y * y));
        let (u, v) = ((cos * x + sin * y) / depth, (cos * y - sin * x) / depth);
        let (u, v) = (
            u * reach + page.width() as f32 / 2.0,
            (v + curl * u * u) * reach + page.height() as f32 / 2.0,
        );
        let Rgba(colour) = imageops::interpolate_bilinear(page, u, v).unwrap_or(table);
        let shade = 1.0 - 0.25 * ((x + 0.4 * y - shadow) * 5.0).clamp(0.0, 1.0);
        let light = (0.78 + light_x * x + light_y * y - 0.03 * (x * x + y * y)) * shade;
        Rgba(
            [0, 1, 2, 3]
                .map(|at| (f32::from(colour[at]) * light * [1.05, 1.0, 0.9, 9.0][at] + 12.0) as u8),
        )
    });
    let mut blurred = imageops::blur(&sharp, scene.between(0.5..1.1));
    for pixel in blurred.pixels_mut() {
        let grain = scene.rng.i8(-6..=6);
        pixel.0[..3].iter_mut().for_each(|channel| *channel = channel.saturating_add_signed(grain));
    }
    blurred
}
