//! Finished figures, as SVG and TikZ.

use std::collections::BTreeSet;

use gridproof::figure::{Plate, Shape, Theme, TikzError};
use gridproof::trace::{Moment, Trace};
use gridproof::{Explore, FigureError, Illustration, Size, Square, Subject, domino, fling, maze};
use roxmltree::Document;

use super::{FLING, MAZE, finish, read};

const THEMES: [Theme; 3] = [Theme::Light, Theme::Dark, Theme::Print];

fn drawn<B: Explore + Trace>(
    board: &B,
    ask: impl FnOnce(&mut Illustration),
) -> Result<Plate, FigureError> {
    let mut figure = Illustration::default();
    ask(&mut figure);
    finish(async |budget| figure.of(board, budget).await)
}

/// The text of each element called `tag`. The file must be well formed.
fn texts(svg: &str, tag: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let found = document.descendants().filter(|node| node.has_tag_name(tag));
    found.map(|node| node.text().unwrap_or_default().into()).collect()
}

fn every_figure<B: Explore + Trace>(board: &B, theme: Theme) -> Vec<Plate> {
    let layers = B::LAYERS.iter().filter(|layer| !layer.words_only);
    let layers =
        layers.map(|layer| Subject::Layer { id: layer.id.into(), picks: Vec::new(), seed: 1 });
    let algorithms = B::ALGORITHMS.iter().map(|each| Subject::Algorithm(each.name.into()));
    let subjects = [Subject::Board, Subject::Answer].into_iter().chain(layers).chain(algorithms);
    let plate = |subject| match drawn(board, |ask| (ask.subject, ask.theme) = (subject, theme)) {
        Err(FigureError::NothingDrawn(_)) => None,
        plate => Some(plate.unwrap()),
    };
    subjects.filter_map(plate).collect()
}

fn figures_of_each_puzzle(theme: Theme) -> Vec<Plate> {
    [
        every_figure(&read::<fling::Board>(FLING), theme),
        every_figure(&read::<domino::Board>("4\n1 1\n2 3\n"), theme),
        every_figure(&read::<domino::Board>("4\n1 1\n4 4\n"), theme),
        every_figure(&read::<maze::Board>(MAZE), theme),
    ]
    .concat()
}

#[test]
fn every_figure_is_well_formed_and_has_its_text_alternative() {
    for plate in THEMES.into_iter().flat_map(figures_of_each_puzzle) {
        let (svg, tikz) = (plate.svg(), plate.tikz().unwrap());
        assert!(plate.title.contains(" rows by ") && plate.description.ends_with('.'), "{svg}");
        assert_eq!(texts(&svg, "title"), [&*plate.title]);
        assert_eq!(texts(&svg, "desc"), [&*plate.description]);
        assert!(tikz.starts_with(&format!("% {}\n% {}\n", plate.title, plate.description)));
        assert!(!(svg + &tikz).contains("NaN"), "{}", plate.title);
    }
}

#[test]
fn print_has_no_grey() {
    for svg in figures_of_each_puzzle(Theme::Print).iter().map(Plate::svg) {
        let colours: BTreeSet<_> = svg.split("=\"#").skip(1).map(|rest| &rest[..6]).collect();
        assert_eq!(colours, ["000000", "ffffff"].into());
        assert!(!svg.contains("opacity"));
    }
}

#[test]
fn a_fling_answer_is_a_strip_with_every_move_and_the_end() {
    let board =
        read::<fling::Board>("B.B..B.\n.......\n..B..B.\n.......\nB..B.B.\n.......\n...B..B");
    let plate = drawn(&board, |_| {}).unwrap();
    let captions = texts(&plate.svg(), "text");
    for number in 1..=9 {
        let caption = captions.iter().find(|text| text.starts_with(&format!("{number}. ")));
        assert!(plate.description.contains(caption.unwrap()));
    }
    assert_eq!(captions.last().unwrap(), "End");
    assert_eq!(texts(&plate.svg(), "g").len(), 10);

    let held = drawn(&board, |ask| ask.step = Some(Moment::Step(99))).unwrap();
    assert_eq!(texts(&held.svg(), "g").len(), 1);
    assert!(held.description.ends_with("after 9 of 9 steps."));
}

#[test]
fn a_bare_board_gives_nothing_away() {
    let board = read::<domino::Board>("4\n1 1\n4 4\n");
    let bare =
        |hides| drawn(&board, |ask| (ask.subject, ask.hides_chequer) = (Subject::Board, hides));
    let dark = format!("fill=\"#{:06x}", Theme::Light.colour(gridproof::figure::Role::DarkSquare));
    assert!(bare(false).unwrap().svg().contains(&dark));
    let plate = bare(true).unwrap();
    assert_eq!(plate.title, "Domino board, 4 rows by 4 columns");
    assert!(!plate.svg().contains(&dark) && !plate.description.contains("dark"));
    let answer = drawn(&board, |ask| ask.hides_chequer = true).unwrap();
    assert!(answer.svg().contains(&dark), "a count of colours needs the chequer");
}

#[test]
fn a_label_stays_text() {
    let label = r"</text><b>&amp; \input{x} 50% $_^#~";
    let marks = format!("label a1 \"{label}\"");
    let plate =
        drawn(&read::<fling::Board>("B.........\n.........."), |ask| ask.marks = marks).unwrap();
    assert!(texts(&plate.svg(), "text").contains(&label.into()));
    let tex = r"\&amp; \textbackslash{}input\{x\} 50\% \$\_\textasciicircum{}\#\textasciitilde{}}";
    assert!(plate.tikz().unwrap().contains(tex));
}

#[test]
fn marks_name_squares_as_the_rulers_do() {
    fn words<B: Explore + Trace>(board: &B, marks: &str) -> String {
        let plate = drawn(board, |ask| (ask.subject, ask.marks) = (Subject::Board, marks.into()));
        plate.unwrap().description
    }
    let fling = words(&read::<fling::Board>(FLING), "shade red a1:B2\npath a1, c1 c5");
    assert!(fling.ends_with("Shaded: a1 to b2. A path through a1; c1; c5."), "{fling}");
    let maze = words(&read::<maze::Board>(MAZE), "label 2,3 Exit");
    assert!(maze.ends_with("Label on row 2, column 3: Exit."), "{maze}");
}

#[test]
fn marks_take_every_name_that_our_sentences_use() {
    let maze = read::<maze::Board>(MAZE);
    let marked = |marks: &str| drawn(&maze, |ask| ask.marks = marks.into()).unwrap();
    for name in ["r2c3", "R2C3", "(2, 3)", "Row 2, column 3", "row 2 and column 3"] {
        assert_eq!(
            marked(&format!("shade r1c1 to {name}; arrow red r1c1 to {name}; label {name} c")),
            marked("shade 1,1:2,3; arrow red 1,1 2,3; label 2,3 c"),
        );
    }
    // Here rows count from the bottom, so the name would be ambiguous.
    assert!(drawn(&read::<domino::Board>("4\n"), |ask| ask.marks = "shade r2c3".into()).is_err());
}

#[test]
fn a_long_label_is_wrapped_and_stays_in_the_picture() {
    let sentence = "This is the square where the whole argument turns, so look at it twice.";
    for label in [sentence.into(), [sentence; 6].join(" "), "W".repeat(500), "迷".repeat(60)] {
        for (board, square) in [("1\n", "1,1"), ("4\n", "1,1"), ("4\n", "4,4"), ("40\n", "40,1")] {
            let plate = drawn(&read::<domino::Board>(board), |ask| {
                (ask.subject, ask.hides_rulers) = (Subject::Board, true);
                ask.marks = format!("label {square} {label}");
            });
            let plate = plate.unwrap();
            let lines = texts(&plate.svg(), "text");
            assert!(lines.len() > 1);
            assert_eq!(lines.join(if label.contains(' ') { " " } else { "" }), label);

            let [width, height, cell] = plate.lengths();
            let shapes =
                plate.runs().flat_map(|(at, _, run)| run.shapes.iter().map(move |it| (at, it)));
            for (origin, shape) in shapes {
                if let Shape::Rect { corner, width: wide, height: high, .. } = *shape {
                    let low = origin.moved(corner.x * cell, corner.y * cell);
                    let far = low.moved(wide * cell, high * cell);
                    assert!(low.x > 0.0 && low.y > 0.0 && far.x < width && far.y < height);
                }
            }
        }
    }
}

#[test]
fn a_label_past_its_limit_is_refused() {
    let marks = format!("label a1 {}", "é".repeat(501));
    let error = drawn(&read::<fling::Board>(FLING), |ask| ask.marks = marks).unwrap_err();
    let why = "column 10: this label has 501 characters, and a label takes at most 500.";
    assert!(error.to_string().ends_with(why), "{error}");
}

#[test]
fn tikz_has_only_text_that_pdflatex_can_print() {
    let board = read::<domino::Board>("8\n");
    let tikz =
        |label| drawn(&board, |ask| ask.marks = format!("label 1,1 {label}")).unwrap().tikz();
    for (label, tex) in [
        ("n ≤ π", r"n \ensuremath{\leq} \ensuremath{\pi}"),
        ("x₁ − 2ⁿ", r"x\ensuremath{{}_1} \ensuremath{-} 2\ensuremath{{}^n}"),
        ("¿Año? 2×3 → “é”", "¿Año? 2×3 → “é”"),
        ("«ę", r"\UseTextSymbol{T1}{\guillemotleft}\UseTextAccent{T1}{\k}{e}"),
        ("e\u{301}", r"\'{e}"),
    ] {
        assert!(tikz(label).unwrap().contains(&format!("{{{tex}}};")), "{label}");
    }
    for (label, character) in [("a ☃", '☃'), ("ħ", 'ħ'), ("迷宫", '迷')] {
        assert_eq!(tikz(label), Err(TikzError::Unprintable(character)));
    }
}

#[test]
fn tikz_keeps_within_the_limits_of_tex() {
    let tiling =
        |side| drawn(&domino::Board::full(Size::new(side, side)).unwrap(), |_| {}).unwrap();
    assert!(tiling(100).tikz().is_ok());
    assert!(matches!(tiling(200).tikz(), Err(TikzError::TooManyVertices(_))));

    let mut wordy = tiling(2);
    wordy.description = "Shaded: row 1, column 1. ".repeat(10_000);
    assert!(wordy.tikz().unwrap().lines().all(|line| line.len() < 200_000));
}

#[test]
fn wrong_marks_are_refused_with_their_place() {
    let board = read::<fling::Board>(FLING);
    for (marks, start) in [
        ("circle a1", "line 1, column 1: a mark starts with"),
        ("shade a1\nshade f1", "line 2, column 7: f1 is not on the board"),
        ("shade a0", "line 1, column 7: a0 is not on the board"),
        ("shade mauve a1", "line 1, column 7: expected a square"),
        ("shade a1; arrow b2 b2", "line 1, column 11: a path or an arrow needs"),
        ("label a1", "line 1, column 9: a label needs"),
        ("label a1 \"é", "line 1, column 10: this quote is not closed"),
    ] {
        let error = drawn(&board, |ask| ask.marks = marks.into()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("in the marks, {start}")), "{error}");
    }
}

#[test]
fn a_pick_off_the_board_is_refused() {
    let picks = vec![Square::new(0, 0), Square::new(2, 0)];
    let subject = Subject::Layer { id: "route".into(), picks, seed: 0 };
    let error = drawn(&read::<maze::Board>(MAZE), |ask| ask.subject = subject).unwrap_err();
    assert_eq!(error, FigureError::PickOffBoard(Square::new(2, 0)));
}

#[test]
fn a_board_of_100_by_100_is_under_300_kb_and_one_too_large_is_refused() {
    let full = |rows, cols| domino::Board::full(Size::new(rows, cols)).unwrap();
    for percent in [0, 10, 25, 50] {
        let mut random = fastrand::Rng::with_seed(1);
        let squares = Size::new(100, 100).squares().filter(|_| random.u8(..100) < percent);
        let removed = squares.map(|Square { row, col }| format!("\n{} {}", col + 1, row + 1));
        let board = read::<domino::Board>(&format!("100{}", String::from_iter(removed)));
        for theme in THEMES {
            let bytes = drawn(&board, |ask| ask.theme = theme).unwrap().svg().len();
            assert!(bytes < 300_000, "{percent}% removed, {theme:?}: {bytes} bytes");
        }
    }
    for (rows, cols) in [(201, 200), (1, 1001)] {
        let error = drawn(&full(rows, cols), |_| {}).unwrap_err().to_string();
        assert!(error.contains("too large to draw as shapes"), "{error}");
    }
}
