use super::*;
use crate::domino::{DominoRecipe, Impossibility, Shape, Shortfall};
use crate::{Budget, Direction, Generate, GenerateError, Generated, Grade};

const SHAPES: [Shape; 3] = [Shape::Square, Shape::Aztec, Shape::Blob];

fn generate(
    shape: Shape,
    size: usize,
    tileable: bool,
    seed: u32,
) -> Result<Generated<Board>, GenerateError> {
    let budget = Budget::of(200_000_000);
    budget.run(Board::generate(
        &DominoRecipe { shape, size, tileable, reason: None, grade: None },
        seed,
        &budget,
    ))
}

#[test]
fn a_new_board_fits_its_recipe() {
    for (shape, size) in
        SHAPES.into_iter().flat_map(|shape| [4, 5, 6, 7, 8, 13, 20].map(|size| (shape, size)))
    {
        for seed in 0..3 {
            let tileable = generate(shape, size, true, seed).unwrap().board;
            assert!(matches!(
                solved(&tileable, false),
                DominoOutcome::Tileable { dominoes: 4.., .. }
            ));
            assert!((size - 1..=size).contains(&tileable.size().rows));

            let impossible = generate(shape, size, false, seed).unwrap().board;
            let DominoOutcome::Untileable { reason: Shortfall::Bottleneck { squares, .. }, .. } =
                solved(&impossible, false)
            else {
                panic!("{impossible:?} should pass the colour count and have no tiling");
            };
            assert!(squares.len() >= if size < 8 { 2 } else { 3 }, "{impossible:?}");
        }
    }
}

#[test]
fn the_seed_decides_the_board() {
    for shape in SHAPES {
        assert_eq!(generate(shape, 10, false, 1), generate(shape, 10, false, 1));
        assert_ne!(generate(shape, 10, true, 1), generate(shape, 10, true, 2));
    }
}

#[test]
fn larger_boards_are_graded_harder() {
    for tileable in [true, false] {
        assert_eq!(generate(Shape::Square, 4, tileable, 0).unwrap().grade, Grade::Easy);
        assert_eq!(generate(Shape::Square, 24, tileable, 0).unwrap().grade, Grade::Hard);
    }
}

#[test]
fn a_size_out_of_range_is_refused_with_the_range() {
    for size in [0, 3, 65, usize::MAX] {
        let refusal = generate(Shape::Blob, size, true, 0).unwrap_err();
        assert_eq!(refusal.to_string(), "A new board needs a side of 4 to 64 squares.");
    }
}

#[test]
fn rooms_have_no_dead_end_and_only_the_reason_asked_for() {
    use Impossibility::{Bottleneck, ColourCount};
    for (grade, shortest) in [(Grade::Easy, 7), (Grade::Medium, 8), (Grade::Hard, 8)] {
        for (seed, size) in (0..).zip([shortest, 8, 8, 9, 9, 10, 11, 12, 32]) {
            for reason in [None, Some(ColourCount), Some(Bottleneck)] {
                let (shape, tileable, grade) = (Shape::Rooms, reason.is_none(), Some(grade));
                let recipe = DominoRecipe { shape, size, tileable, reason, grade };
                let budget = Budget::of(50_000_000);
                let board = budget.run(Board::generate(&recipe, seed, &budget)).unwrap().board;
                for square in board.size().squares().filter(|&square| board.is_present(square)) {
                    let beside = Direction::ALL.map(|way| board.size().neighbour(square, way));
                    let present = beside.into_iter().flatten().filter(|&it| board.is_present(it));
                    assert!(present.count() >= 2, "{board:?}");
                }
                let found = match solved(&board, false) {
                    DominoOutcome::Untileable { reason, .. } => Some(reason),
                    _ => None,
                };
                match (reason, found) {
                    (None, None) => {}
                    (Some(ColourCount), Some(Shortfall::ColourCount { dark, light })) => {
                        assert_eq!(dark.abs_diff(light), 2)
                    }
                    (Some(Bottleneck), Some(Shortfall::Bottleneck { squares, .. })) => {
                        assert!(squares.len() >= size - 1, "{board:?}")
                    }
                    other => panic!("{recipe:?} gave {other:?}"),
                }
            }
        }
    }
}
