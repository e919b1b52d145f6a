//! A person is shown the first lost position, a reason for every fling, and a whole small proof.

use super::*;
use crate::Direction::{Down, Left, Right};
use crate::Puzzle;
use crate::figure::Theme;
use crate::fling::LosingLine;
use crate::fling::proof::shape_of;

fn losing_line(board: &Board, played: &[Move]) -> Option<LosingLine> {
    finish(async |budget| LosingLine::of(board, played, budget).await).unwrap()
}

fn tree_of(line: &LosingLine, board: &Board) -> Vec<crate::fling::ProofBranch> {
    finish(async |budget| line.tree(board, budget).await).unwrap()
}

#[test]
fn a_game_is_lost_at_the_move_that_lost_it() {
    let board = board("B.B.B ..... ...B.");
    assert_eq!(losing_line(&board, &[]), None);
    let played = [fling(0, 2, Left), fling(0, 4, Left)];
    let line = losing_line(&board, &played).unwrap();
    assert_eq!(line.played, played);
    assert_eq!(line.opening(&board), "The game could be won until move 2, e3 left.");
    assert!(
        line.after(&board, &[]).unwrap().summary.to_string().ends_with("and 2 balls are left.")
    );
    assert!(line.after(&board, &[fling(0, 0, Down)]).is_err());
}

#[test]
fn a_board_that_was_lost_all_along_is_lost_from_its_start() {
    let board = board("B.B. ...B");
    let line = losing_line(&board, &[fling(0, 0, Right)]).unwrap();
    assert_eq!((line.played.len(), tree_of(&line, &board).len()), (0, 1));
    let rebuttal = line.after(&board, &[]).unwrap();
    assert_eq!(rebuttal.summary.wording().mentions()[0].phrase, "The ball on d1");
    assert_eq!(
        Vec::from_iter(rebuttal.flings.iter().map(|next| next.name.to_string())),
        ["a2 right", "c2 left"]
    );

    let drawing = line.drawing(&board, &[], None).unwrap();
    let subject = |row, col| drawing.subject_at(&board, Square::new(row, col));
    assert_eq!(subject(1, 3).as_deref(), Some("stuck"));
    assert_eq!(subject(1, 0).as_deref(), Some("out-of-reach"));
    assert_eq!(subject(0, 1), None);
}

#[test]
fn every_fling_of_a_tree_leads_to_the_board_whose_number_it_has() {
    let mut flings = 0;
    for board in (0..150).map(|seed| scattered(Size::new(8, 7), 6 + seed as usize % 4, seed)) {
        let Some(line) = losing_line(&board, &[]) else { continue };
        let tree = tree_of(&line, &board);
        if tree.len() < 2 {
            continue;
        }
        let position = |place: usize| *board.history(&tree[place].tried).unwrap().last().unwrap();
        for (place, branch) in tree.iter().enumerate() {
            let moves = position(place).legal_moves();
            let has_rule = branch.outcome != "every fling loses";
            assert_eq!(branch.leads_to.len(), if has_rule { 0 } else { moves.len() });
            for (&fling, &target) in moves.iter().zip(&branch.leads_to) {
                assert_eq!(
                    shape_of(position(place).after(fling).bits()),
                    shape_of(position(target).bits())
                );
                flings += 1;
            }
        }
        let children: usize = tree.iter().map(|branch| branch.children.len()).sum();
        assert_eq!(children + 1, tree.len());
        let svg = line.plate(&board, &[], Theme::Light).unwrap().svg();
        assert!(svg.contains(&format!(">{}. ", tree.len())));
    }
    assert!(flings > 100, "{flings}");
}

#[test]
fn crosses_are_announced_exactly_where_a_case_of_the_corner_has_one() {
    let mut corners = [0; 2];
    for board in (0..400).map(|seed| scattered(Size::new(6, 6), 8 + seed as usize % 4, seed)) {
        let Some(line) = losing_line(&board, &[]) else { continue };
        let rebuttal = line.after(&board, &[]).unwrap();
        let view = crate::figure::Plate::blank(Theme::Light, 30.0, 0.0, 0.0).view(board.size());
        // A stuck ball carries either a cross or an exclamation mark.
        let has_cross = |case| {
            let drawing = line.drawing(&board, &[], Some(case)).unwrap();
            let stuck = board
                .size()
                .squares()
                .filter(|&at| drawing.subject_at(&board, at).as_deref() == Some("stuck"));
            stuck.count() > format!("{:?}", drawing.draw(&board, &view)).matches("\"!\"").count()
        };
        assert_eq!(rebuttal.has_crosses, (0..rebuttal.cases).any(has_cross), "{board:?}");
        corners[usize::from(rebuttal.has_crosses)] += usize::from(rebuttal.cases > 0);
    }
    assert!(corners[0] > 0 && corners[1] > 0, "{corners:?}");
}

#[test]
fn attempts_at_a_stuck_corner_end_and_reach_each_of_its_cases() {
    let mut flings = 0;
    for board in (0..400).map(|seed| scattered(Size::new(6, 6), 8 + seed as usize % 4, seed)) {
        let Some(line) = losing_line(&board, &[]) else { continue };
        let cases = line.after(&board, &[]).unwrap().cases;
        let (mut waiting, mut reached) = (vec![Vec::new()], std::collections::BTreeSet::new());
        while let Some(chosen) = waiting.pop().filter(|_| cases > 0) {
            assert!(chosen.len() < 20, "{board:?} goes round in circles");
            let drawing = line.corner_drawing(&board, &[], &chosen).unwrap();
            let is_stuck = |&at: &_| drawing.subject_at(&board, at).as_deref() == Some("stuck");
            reached.insert(Vec::from_iter(board.size().squares().filter(is_stuck)));
            let choices = line.corner_attempt(&board, &[], &chosen).unwrap().choices.len();
            flings += choices;
            waiting.extend((0..choices).map(|next| [&chosen[..], &[next]].concat()));
        }
        assert_eq!(reached.len(), cases, "{board:?}");
        assert!(line.corner_attempt(&board, &[], &[999]).is_err());
    }
    assert!(flings > 20, "{flings}");
}

#[test]
fn weights_end_the_question_and_stay_on_the_board_while_flings_are_tried() {
    let board = board("...B... BB.B... ....... .BB.B.. B..B..B .B..BBB ...BB.. ...B.BB");
    let line = losing_line(&board, &[]).unwrap();
    assert_eq!(tree_of(&line, &board).len(), 1);
    let view = crate::figure::Plate::blank(Theme::Light, 30.0, 0.0, 0.0).view(board.size());
    // The numbers that are drawn, and the sum of those under balls as a screen reader gives them.
    let shown = |tried: &[Move]| {
        let drawing = line.drawing(&board, tried, None).unwrap();
        let weight = |square| {
            let words = drawing.describe(&board, square, 1.0).to_string();
            words.split("weight ").nth(1).map(|number| number.parse::<i32>().unwrap())
        };
        let total: i32 = board.history(tried).unwrap()[tried.len()].balls().flat_map(weight).sum();
        let summary = line.after(&board, tried).unwrap().summary.to_string();
        assert!(summary.starts_with(&format!("The numbers under the balls add up to {total}.")));
        (Vec::from_iter(board.size().squares().map(weight)), total)
    };
    let (weights, total) = shown(&[]);
    let figure = format!("{:?}", line.drawing(&board, &[], None).unwrap().draw(&board, &view));
    assert_eq!(figure.matches("Text {").count(), weights.iter().flatten().count());

    let mut flings = line.after(&board, &[]).unwrap().flings;
    flings.retain(|next| next.outcome == "too heavy");
    assert!(flings.len() > 5);
    for next in flings {
        let (later_weights, later_total) = shown(&[next.fling]);
        assert!(later_weights == weights && later_total >= total);
    }
}

#[test]
fn a_proof_that_fits_on_a_page_keeps_to_the_plain_rules() {
    let board = board(".B.... B..B.. ....B. B...B. ....B.");
    let line = losing_line(&board, &[]).unwrap();
    assert!((7..=20).contains(&tree_of(&line, &board).len()));
    assert!(line.after(&board, &[]).unwrap().summary.to_string().contains("every one loses"));
}
