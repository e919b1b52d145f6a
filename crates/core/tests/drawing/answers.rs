use gridproof::Direction::{Down, Left, Right, Up};
use gridproof::figure::{Block, Pixels, Role, Shape, View};
use gridproof::{
    Direction, Draw, Generate, Move, Outlook, Play, Puzzle, Size, Square, Verdict, domino, fling,
    maze,
};

use super::*;

#[test]
fn each_fling_of_an_answer_takes_one_ball_off_the_drawing() {
    let board: fling::Board = read(FLING);
    let (explanation, evidence) = explained(&board);
    assert_eq!(
        (explanation.verdict, &*explanation.headline.to_string()),
        (Verdict::Yes, "Solvable")
    );
    let drawing = board.evidence_drawing(evidence);
    let balls = |position| {
        let figure = seen(&board, &*drawing, position);
        shapes(&figure).filter(|(_, shape)| matches!(shape, Shape::Ball { .. })).count()
    };
    assert_eq!([0.0, 0.5, 1.0, 2.0, 3.0].map(balls), [4, 4, 3, 2, 1]);
}

#[test]
fn a_group_has_the_same_paint_in_the_sentence_and_on_the_board() {
    let board: fling::Board = read("B.B..\n.....\n....B");
    let (explanation, evidence) = explained(&board);
    let drawing = board.evidence_drawing(evidence);
    let figure = seen(&board, &*drawing, 0.0);
    assert_eq!(explanation.summary.wording().mentions().len(), 2);
    for ball in board.balls() {
        let subject = drawing.subject_at(&board, ball).unwrap();
        let tone = explanation.tones.iter().find(|(name, _)| *name == subject).unwrap().1;
        let is_it =
            |shape: &Shape| matches!(shape, Shape::Ball { centre, .. } if *centre == ball.into());
        assert_eq!(shapes(&figure).find(|(_, shape)| is_it(shape)).unwrap().0, tone.into());
    }
}

#[test]
fn a_tiling_is_laid_one_domino_a_step() {
    let board = domino::Board::full(Size::new(30, 30)).unwrap();
    let drawing = board.evidence_drawing(explained(&board).1);
    for laid in [0, 1, 127, 128, 449, 450] {
        let figure = seen(&board, &*drawing, laid as f64);
        let is_domino = |role| [Role::Piece, Role::SecondPiece].contains(&role);
        assert_eq!(shapes(&figure).filter(|(paint, _)| is_domino(paint.base)).count(), laid);
    }
    assert_eq!(drawing.step_label(&board, 0), "(1, 30) and (2, 30)");
}

#[test]
fn the_chequer_can_be_switched_off_unless_the_sentence_needs_it() {
    let board: domino::Board = read("8\n1 1\n8 8");
    let mut view = View::whole(board.size(), 40.0, 1.0);
    view.chequer = false;
    let is_chequered = |drawing: Box<dyn Drawing<_>>| {
        let runs = drawing.draw(&board, &view).runs;
        runs.iter().any(|run| run.stroke.is_none() && run.paint == Role::DarkSquare.into())
    };
    assert!(!is_chequered(domino::Board::plain_drawing()));
    assert!(is_chequered(board.evidence_drawing(explained(&board).1)));
}

#[test]
fn a_loop_is_named_and_can_be_pointed_at() {
    let board: maze::Board = read(MAZE);
    let (explanation, evidence) = explained(&board);
    let figures = explanation.figures.iter().map(|(name, value)| format!("{name} {value}"));
    assert_eq!(Vec::from_iter(figures.take(2)), ["Loops 1", "Regions 3"]);
    assert_eq!(board.evidence_in_words(&evidence).to_string().matches("row").count(), 4);
    let drawing = board.evidence_drawing(evidence);
    assert_eq!(drawing.focus(), Some(Block::from(Size::new(2, 2))));
    assert_eq!(drawing.describe(&board, Square::new(0, 0), 4.0), "walls above, left; on the loop");
    assert_eq!(drawing.subject_at(&board, Square::new(1, 1)).unwrap(), "cycle");
    assert_eq!(drawing.subject_at(&board, Square::new(1, 2)).unwrap(), "regions");
}

#[test]
fn a_far_out_view_has_the_pixels_that_were_asked_for_however_it_is_cut_up() {
    let mut board = domino::Board::full(Size::new(300, 200)).unwrap();
    board.set_present(Square::new(20, 20), false);
    board.set_present(Square::new(20, 21), false);
    let drawing = board.evidence_drawing(explained(&board).1);
    let raster = |x, width| {
        let mut view = View::new(board.size(), 2.5, 1.0, Pixels { x, y: -10, width, height: 70 });
        (view.detailed, view.position) = (false, 1e9);
        drawing.draw(&board, &view).raster.unwrap()
    };
    let (whole, strip) = (raster(-5, 600), raster(47, 9));
    assert_eq!(whole.area, Pixels { x: 0, y: 0, width: 500, height: 60 });
    assert!(
        whole
            .pixels
            .chunks(500)
            .zip(strip.pixels.chunks(9))
            .all(|(row, part)| &row[47..56] == part)
    );
    assert_eq!(whole.paints[usize::from(whole.pixels[51 * 500 + 51])], Role::Panel.into());
}

#[test]
fn an_answer_goes_on_from_a_game_that_can_be_won() {
    let board = domino::Board::full(Size::new(2, 3)).unwrap();
    let from = |played: &[Move]| finish(async |budget| board.explain_from(played, budget).await);
    let (explanation, evidence) = from(&[step(0, 1, Left)]).unwrap();
    assert_eq!(explanation.summary, "From here, 2 more dominoes cover the board.");
    assert_eq!(board.evidence_in_words(&evidence), "(3, 2) and (3, 1); (1, 1) and (2, 1).");
    assert_eq!(from(&[step(0, 0, Right), step(1, 1, Right)]), None);

    let board: fling::Board = read("B.B.B");
    let (explanation, _) =
        finish(async |budget| board.explain_from(&[step(0, 0, Right)], budget).await).unwrap();
    assert_eq!(explanation.summary, "From here, 1 more fling leaves a single ball.");
}

#[test]
fn a_walk_is_finished_by_legal_steps_exactly_when_the_hint_says_it_can_be() {
    let (mut random, mut finished) = (fastrand::Rng::with_seed(1), 0);
    for seed in 0..200 {
        let recipe = serde_json::json!({ "rows": 5, "cols": 6, "loops": seed % 3 });
        let recipe = serde_json::from_value(recipe).unwrap();
        let board = finish(async |budget| maze::Board::generate(&recipe, seed, budget).await)
            .unwrap()
            .board;
        let (mut head, mut played) =
            (Square::new(random.usize(..5), random.usize(..6)), Vec::new());
        for _ in 0..12 {
            let direction: Direction = [Up, Down, Left, Right][random.usize(..4)];
            if let Ok(turn) = board.play(&played, Move { from: head, direction }) {
                (head, played) = (board.step(head, direction).unwrap(), turn.moves);
            }
        }
        let outlook = finish(async |budget| board.hint(&played, budget).await).unwrap().outlook;
        let answer = finish(async |budget| board.explain_from(&played, budget).await);
        assert_eq!(answer.is_some(), outlook == Outlook::Winnable && !played.is_empty());
        let Some((_, evidence)) = answer else { continue };
        let drawing = board.evidence_drawing(evidence);
        let count = drawing.steps().unwrap().count;
        for index in 0..count {
            let label = drawing.step_label(&board, index);
            let to = board
                .size()
                .squares()
                .find(|&to| label == &*format!("to {}", board.name_of(to)))
                .unwrap();
            let turn = board
                .play(&played, Move { from: head, direction: head.direction_to(to).unwrap() })
                .unwrap();
            assert_eq!((turn.won, turn.moves.len()), (index + 1 == count, played.len() + 1));
            (head, played) = (to, turn.moves);
        }
        finished += 1;
    }
    assert!(finished > 30, "only {finished} walks could be finished");
}
