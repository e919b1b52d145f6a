//! Any pixels, with or without a placement, are refused or give a board of the size that was placed.

#![no_main]

use gridproof::picture::{FromPicture, Picture, Placement};
use gridproof::{Budget, domino, fling, maze};

const MOST_STEPS: u64 = 2_000_000;

fn check<B: FromPicture>(picture: &Picture, placement: Option<&Placement>) {
    let budget = Budget::of(MOST_STEPS);
    if let Ok(reading) = budget.run(B::from_picture(picture, placement, &budget)) {
        let size = reading.board.size();
        assert_eq!((size.rows, size.cols), (reading.placement.rows, reading.placement.cols));
        assert!(reading.mesh.iter().flatten().flatten().all(|at| at.is_finite()));
        assert!(reading.is_settled() || reading.warning().is_some());
        assert!(reading.questions.iter().all(|spot| reading.unsure.contains(spot)));
    }
}

libfuzzer_sys::fuzz_target!(|input: ([u8; 4], Option<([[i8; 2]; 4], [u8; 2])>, &[u8])| {
    // The bytes are the colours of square patches, which makes a grid likely.
    let ([width, height, pitch, across], placement, patches) = input;
    let [width, height] = [width, height].map(|side| usize::from(side % 96));
    let (pitch, across) = (1 + usize::from(pitch % 12), 1 + usize::from(across % 24));
    let pixel = |index: usize| {
        let patch = index / width / pitch * across + index % width / pitch;
        let colour = *patches.get(patch % patches.len().max(1)).unwrap_or(&0);
        [0, 2, 4, 6].map(|shift| (!colour >> shift & 3) * 85)
    };
    let pixels: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    let Ok(picture) = Picture::rgba(width as u32, height as u32, &pixels) else { return };
    let placement = placement.map(|(corners, [rows, cols])| Placement {
        corners: corners.map(|corner| corner.map(f32::from)),
        rows: usize::from(rows % 24),
        cols: usize::from(cols % 24),
    });
    check::<fling::Board>(&picture, placement.as_ref());
    check::<domino::Board>(&picture, placement.as_ref());
    check::<maze::Board>(&picture, placement.as_ref());
});
