use gridproof::domino::Board;
use gridproof::figure::{Drawing, View};
use gridproof::{Explore, LayerAnswer, Question, Size};

use super::*;

fn layer(board: &Board, layer: &str, seed: u32) -> (LayerAnswer, Option<Box<dyn Drawing<Board>>>) {
    let question = Question { layer, picks: &[], seed };
    let found = finish(async |budget| board.explore(question, budget, &mut drop).await);
    let (answer, marks) = found.unwrap();
    (answer, marks.map(|marks| board.marks_drawing(marks)))
}

fn described(board: &Board, drawing: &dyn Drawing<Board>, position: f64) -> Vec<String> {
    let present = board.size().squares().filter(|&square| board.is_present(square));
    present.map(|square| drawing.describe(board, square, position).to_string()).collect()
}

#[test]
fn the_shuffle_ends_on_the_tiling_and_the_colours_of_its_seed() {
    for order in [1, 2, 7, 70] {
        let board = Board::aztec_diamond(order).unwrap();
        let [growth, tiling] = ["growth", "another"].map(|id| layer(&board, id, 3).1.unwrap());
        let mut view = View::whole(board.size(), 1.0, 1.0);
        (view.detailed, view.position) = (false, growth.steps().unwrap().count as f64);
        assert_eq!(growth.draw(&board, &view), tiling.draw(&board, &view));
    }
}

#[test]
fn each_round_lifts_slides_and_fills_whichever_way_the_timeline_goes() {
    let board = Board::aztec_diamond(9).unwrap();
    let growth = layer(&board, "growth", 5).1.unwrap();
    let at = |step: usize| described(&board, &*growth, step as f64);
    let covered = |step| at(step).iter().filter(|words| words.contains("domino")).count();
    assert_eq!((covered(0), growth.steps().unwrap().count), (0, 25));
    for order in 1..9 {
        let [whole, lifted, slid] = [2, 1, 0].map(|back| covered(3 * order - back));
        assert_eq!((whole, (whole - lifted) % 4, slid), (2 * order * (order + 1), 0, lifted));
    }
    let forwards: Vec<_> = (0..=25).map(at).collect();
    assert!((0..=25).rev().all(|step| at(step) == forwards[step]));
}

#[test]
fn a_board_that_is_no_diamond_is_offered_one() {
    let (answer, drawing) = layer(&Board::full(Size::new(4, 4)).unwrap(), "growth", 0);
    let diamond = Board::from_setup(answer.action.unwrap().board.unwrap()).unwrap();
    assert!(drawing.is_none() && layer(&diamond, "growth", 0).1.is_some());
}

#[test]
fn heights_climb_with_a_dark_square_on_the_right_and_fall_by_3_across_a_domino() {
    let board = Board::full(Size::new(6, 8)).unwrap();
    let (answer, heights) = layer(&board, "heights", 2);
    let tiling = finish(async |budget| board.sample(2, budget).await).unwrap();
    let height = |row, col| -> i32 {
        let words = heights.as_ref().unwrap().describe(&board, Square::new(row, col), 0.0);
        words
            .to_string()
            .split_once("height ")
            .unwrap()
            .1
            .split(' ')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    for square @ Square { row, col } in Size::new(5, 7).squares() {
        let sign = if board.is_dark(square) { 1 } else { -1 };
        let climb = |mark| if tiling[row].as_bytes()[col] == mark { -3 * sign } else { sign };
        assert_eq!(height(row, col + 1) - height(row, col), climb(b'^'));
        assert_eq!(height(row, col) - height(row + 1, col), climb(b'<'));
    }
    assert!(!answer.summary.to_string().contains("cliff"));
}

#[test]
fn only_a_hole_that_lacks_more_of_one_colour_makes_a_cliff() {
    let has_cliff = |text| layer(&read(text), "heights", 0).0.summary.to_string().contains("cliff");
    assert!(has_cliff("...\n.#.\n..."));
    assert!(!has_cliff("....\n.##.\n...."));
}

#[test]
fn the_heat_map_tells_each_chance_and_keeps_certainty_apart() {
    let words = |board: &Board| described(board, &*layer(board, "chances", 0).1.unwrap(), 0.0);
    assert_eq!(words(&read("...\n..."))[0], "light, 67% to (1, 1), 33% to (2, 2)");
    assert_eq!(words(&read("1 4\n...."))[1], "light, 100% to (1, 1), 0% to (3, 1)");
    let top = &words(&Board::aztec_diamond(30).unwrap())[0];
    assert!(top.contains("<1%") && top.contains(">99%"), "{top}");
}

#[test]
fn another_tiling_says_when_chance_has_chosen_the_answer() {
    let board = Board::full(Size::new(2, 2)).unwrap();
    let answers: Vec<_> = (0..40).map(|seed| layer(&board, "another", seed).0).collect();
    assert!(
        answers
            .iter()
            .all(|it| it.repeats_answer != it.summary.to_string().contains("a different"))
    );
    assert!((10..30).contains(&answers.iter().filter(|it| it.repeats_answer).count()));
}
