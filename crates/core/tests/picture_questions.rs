//! A verdict is settled exactly when it is the same however the unsure places fall.

use fastrand::Rng;
use gridproof::maze::cell::{SOLID, TILE, WALL_BELOW, WALL_RIGHT};
use gridproof::picture::Questions;
use gridproof::{
    Budget, Direction, Edit, Notation, Setup, Size, Solve, Spot, Square, domino, fling, maze,
};

fn questions(board: &impl Questions, unsure: &[Spot]) -> Vec<Spot> {
    let budget = Budget::unlimited();
    budget.run(board.questions(unsure, &budget)).unwrap()
}

/// The places that alone turn the verdict in some combination, by trying them all.
fn telling<P: Solve + Edit>(board: &P, unsure: &[Spot]) -> Vec<Spot> {
    let verdict = |combination: usize| {
        let (mut board, budget) = (board.clone(), Budget::unlimited());
        for (bit, &spot) in unsure.iter().enumerate() {
            if let Some(change) = board.change(spot, combination >> bit & 1 == 1) {
                board.apply(change).unwrap();
            }
        }
        budget.run(board.verdict(&budget))
    };
    let verdicts: Vec<_> = (0..1 << unsure.len()).map(verdict).collect();
    let turns =
        |&bit: &usize| (0..verdicts.len()).any(|it| verdicts[it] != verdicts[it ^ 1 << bit]);
    (0..unsure.len()).filter(turns).map(|bit| unsure[bit]).collect()
}

fn agrees_with_trying<P: Questions + Solve + Edit>(bytes: &[u8], sides: &[Option<Direction>]) {
    let (mut rng, size, mut settled) = (Rng::with_seed(1), Size::new(4, 4), 0);
    for _ in 0..300 {
        let cells = size.squares().map(|_| bytes[rng.usize(..bytes.len())]).collect();
        let board = P::from_setup(Setup::new(size, cells)).unwrap();
        let spots =
            size.squares().flat_map(|square| sides.iter().map(move |&side| Spot { square, side }));
        let count = rng.usize(1..6);
        let unsure = rng.choose_multiple(spots, count);
        let (asked, telling) = (questions(&board, &unsure), telling(&board, &unsure));
        assert_eq!(asked.is_empty(), telling.is_empty(), "{:?} {unsure:?}", board.to_setup());
        assert!(telling.iter().all(|spot| asked.contains(spot)));
        settled += usize::from(asked.is_empty());
    }
    assert!((10..290).contains(&settled), "{settled}");
}

#[test]
fn unsure_walls() {
    let bytes = [0, WALL_RIGHT, WALL_BELOW, WALL_RIGHT | WALL_BELOW];
    agrees_with_trying::<maze::Board>(&bytes, &[Some(Direction::Right), Some(Direction::Down)]);
}

#[test]
fn unsure_tiles() {
    agrees_with_trying::<maze::Board>(&[TILE, TILE, TILE | SOLID], &[None]);
}

#[test]
fn unsure_balls() {
    agrees_with_trying::<fling::Board>(&[0, 0, 0, 1], &[None]);
}

#[test]
fn unsure_squares() {
    agrees_with_trying::<domino::Board>(&[0, 1, 1, 1, 1], &[None]);
}

#[test]
fn a_tile_that_closes_a_loop_alone_is_asked_about_first() {
    let text = "#########\n#...#...#\n#.#.#.#.#\n#...#...#\n#########\n";
    let board = maze::Board::read(text, None).unwrap().boards.remove(0);
    let [one, other, alone] =
        [(1, 2), (3, 2), (1, 6)].map(|(row, col)| Square::new(row, col).into());
    assert_eq!(questions(&board, &[one, other, alone]), [alone, one, other]);
}

#[test]
fn too_many_squares_to_try_are_settled_only_by_their_colours() {
    let mut board = domino::Board::full(Size::new(10, 10)).unwrap();
    let of_colour =
        |colour| Size::new(10, 10).squares().filter(move |it| (it.row + it.col) % 2 == colour);
    let unsure: Vec<Spot> = of_colour(0).take(20).map(Spot::from).collect();
    assert_eq!(questions(&board, &unsure), unsure);
    board.set_cell(of_colour(0).last().unwrap(), 0);
    assert_eq!(questions(&board, &unsure), []);
}
