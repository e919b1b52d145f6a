use super::*;
use crate::domino::Shortfall;

fn flaw(picture: &str, outcome: DominoOutcome) -> String {
    board(picture).verify(&outcome).unwrap_err().0.to_string()
}

fn tileable(tiling: &str, dominoes: usize) -> DominoOutcome {
    DominoOutcome::Tileable { tiling: rows(tiling), dominoes, tilings: None }
}

fn untileable(tiling: &str, dominoes: usize, reason: Shortfall) -> DominoOutcome {
    DominoOutcome::Untileable { tiling: rows(tiling), dominoes, reason, tilings: None }
}

#[test]
fn a_tampered_tiling_is_refused() {
    let flaw = |tiling, dominoes| flaw("..# ..#", tileable(tiling, dominoes));
    assert_eq!(flaw("><#", 1), "the tiling is not the size of the board");
    assert_eq!(flaw("><# ###", 1), "the tiling is of another board, at (1, 1)");
    assert_eq!(flaw("><v ><^", 3), "the tiling is of another board, at (3, 2)");
    assert_eq!(flaw("<># ><#", 2), "a domino lacks its other half, at (1, 2)");
    assert_eq!(flaw("v<# ^^#", 2), "a domino lacks its other half, at (2, 2)");
    assert_eq!(flaw("é# ><#", 2), "a domino lacks its other half, at (1, 2)");
    assert_eq!(flaw("><# ><#", 3), "the number of dominoes is wrong");
    assert_eq!(flaw("><# ..#", 1), "a square is left bare, at (1, 1)");
}

#[test]
fn a_tampered_colour_count_is_refused() {
    let colours = |dark, light| Shortfall::ColourCount { dark, light };
    assert_eq!(flaw("...", untileable("><.", 1, colours(1, 2))), "the colours are miscounted");
    assert_eq!(flaw("..", untileable("..", 0, colours(1, 1))), "equal colours prove nothing");
    assert_eq!(flaw(".....", untileable(".><..", 1, colours(3, 2))), "more dominoes would fit");
    assert_eq!(flaw("....#.", untileable(".><.#.", 1, colours(2, 3))), "more dominoes would fit");
}

#[test]
fn a_tampered_bottleneck_is_refused() {
    let flaw = |squares: &[usize], neighbours: &[usize]| {
        let [squares, neighbours] =
            [squares, neighbours].map(|cols| cols.iter().map(|&col| Square::new(0, col)).collect());
        flaw(
            "...##...#.",
            untileable("><.##><.#.", 2, Shortfall::Bottleneck { squares, neighbours }),
        )
    };
    assert_eq!(flaw(&[], &[]), "the bottleneck has enough neighbours");
    assert_eq!(flaw(&[0], &[1]), "the bottleneck has enough neighbours");
    assert_eq!(flaw(&[0, 0], &[1]), "a square is named twice");
    assert_eq!(flaw(&[0, 4], &[1]), "the bottleneck names a square that is not there");
    assert_eq!(flaw(&[0, usize::MAX], &[1]), "the bottleneck names a square that is not there");
    assert_eq!(flaw(&[0, 9], &[1]), "the bottleneck mixes colours");
    assert_eq!(flaw(&[0, 2], &[]), "a neighbour is left out, at (2, 1)");
    assert_eq!(flaw(&[5, 7, 9], &[6, 0]), "a neighbour touches none of the squares");
}

#[test]
fn a_count_must_be_a_number_that_fits_the_verdict() {
    for count in ["0", "", "01", "many"] {
        let outcome = DominoOutcome::Tileable {
            tiling: rows("><"),
            dominoes: 1,
            tilings: Some(count.into()),
        };
        assert_eq!(flaw("..", outcome), "the count does not fit the verdict");
    }
}
