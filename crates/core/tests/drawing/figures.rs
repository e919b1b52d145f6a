//! Finished figures, as SVG and TikZ.

use std::collections::BTreeSet;

use gridproof::figure::{Plate, Theme};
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
        let (svg, tikz) = (plate.svg(), plate.tikz());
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
    let plate = drawn(&read::<fling::Board>("B"), |ask| ask.marks = marks).unwrap();
    assert!(texts(&plate.svg(), "text").contains(&label.into()));
    let tex = r"\&amp; \textbackslash{}input\{x\} 50\% \$\_\textasciicircum{}\#\textasciitilde{}}";
    assert!(plate.tikz().contains(tex));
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
