//! A small proof as one figure, laid out like an outline. Each position has a row, and its children
//! that are leaves stand beside it. Its other children have rows of their own below, indented.

use super::drawing::Lost;
use super::{LosingLine, ProofBranch, words};
use crate::figure::{Anchor, Drawing, Pen, Plate, Point, Role, Shape, Theme, ems};
use crate::fling::Board;
use crate::{Budget, IllegalMove, Message, Move, Puzzle, message};

const LEAVES_PER_ROW: usize = 4;
// In pixels.
const MARGIN: f64 = 14.0;
const GAP: f64 = 24.0;
const INDENT: f64 = 36.0;
/// The room to the left of a board and below it, for the labels that its caption refers to.
const RULER: f64 = 20.0;
const LINE: f64 = 17.0;
const TEXT: f64 = 12.5;
const NARROWEST_BOARD: f64 = 110.0;
/// Regular letters are narrower than the bold ones that `ems` measures.
const REGULAR: f64 = 0.88;

/// Where the boards go, and the lines that join them.
struct Outline {
    /// The room for a board with its two lines of caption.
    slot: Point,
    corners: Vec<Point>,
    lines: Vec<Vec<Point>>,
    bottom: f64,
}

impl Outline {
    /// It recurses no deeper than the few positions of a tree that is shown whole.
    fn add(&mut self, tree: &[ProofBranch], place: usize, left: f64) {
        let (corner, slot) = (Point::new(left, self.bottom), self.slot);
        self.corners[place] = corner;
        let children = tree[place].children.iter();
        let (leaves, forks): (Vec<usize>, _) =
            children.partition(|&&child| tree[child].leads_to.is_empty());
        let start = corner.moved(slot.x, GAP);
        for (index, &leaf) in leaves.iter().enumerate() {
            let (row, col) = ((index / LEAVES_PER_ROW) as f64, (index % LEAVES_PER_ROW + 1) as f64);
            let at = corner.moved(col * (slot.x + GAP), row * (slot.y + GAP));
            let (rail, above) = (start.moved(GAP / 2.0, 0.0), at.moved(GAP, -GAP / 2.0));
            self.corners[leaf] = at;
            self.lines.push(vec![
                start,
                rail,
                Point::new(rail.x, above.y),
                above,
                at.moved(GAP, 0.0),
            ]);
        }
        self.bottom += leaves.len().div_ceil(LEAVES_PER_ROW).max(1) as f64 * (slot.y + GAP);
        for fork in forks {
            let (trunk, end) =
                (corner.moved(INDENT / 3.0, slot.y), Point::new(left + INDENT, self.bottom + GAP));
            self.lines.push(vec![trunk, Point::new(trunk.x, end.y), end]);
            self.add(tree, fork, end.x);
        }
    }
}

impl LosingLine {
    /// The whole tree as a figure or, if there is none, the position that the flings `tried` lead to.
    pub fn plate(&self, board: &Board, tried: &[Move], theme: Theme) -> Result<Plate, IllegalMove> {
        let size = board.size();
        let cell = (200 / size.rows.max(size.cols)).clamp(20, 32) as f64;
        let drawn =
            Point::new(size.cols as f64 * cell, size.rows as f64 * cell).moved(RULER, RULER);
        // The search for a tree gives up after a few positions, so it needs no limit.
        let budget = Budget::unlimited();
        let tree = budget.run(self.tree(board, &budget)).unwrap_or_default();
        let mut boards = Vec::new();
        for (index, branch) in tree.iter().enumerate() {
            let lost =
                Lost { targets: branch.leads_to.clone(), ..self.lost(board, &branch.tried)? };
            boards.push((
                message!("lost-figure-caption", number = index + 1, name = &branch.name),
                lost,
            ));
        }
        let width = |text: &Message| ems(&text.to_string()) * TEXT;
        let captions = boards.iter().flat_map(|(caption, lost)| {
            [width(caption), width(&words::in_short(&lost.why)) * REGULAR]
        });
        let widest = captions.fold(drawn.x.max(NARROWEST_BOARD), f64::max).ceil();
        let slot = Point::new(widest, drawn.y + 2.4 * LINE);
        let corners = vec![Point::new(MARGIN, MARGIN); boards.len().max(1)];
        let mut outline = Outline { slot, corners, lines: Vec::new(), bottom: MARGIN + GAP / 2.0 };
        if boards.is_empty() {
            boards.push((message!("lost-figure-position"), self.lost(board, tried)?));
            outline.bottom += slot.y;
        } else {
            outline.add(&tree, 0, MARGIN);
        }

        let mut key = Vec::new();
        for (_, lost) in boards
            .iter()
            .filter(|(_, lost)| lost.why != super::Why::Moves || !lost.targets.is_empty())
        {
            key.extend(words::key(&lost.why).filter(|line| !key.contains(line)));
        }
        let least =
            key.iter().map(|line| (MARGIN + width(line) * REGULAR).ceil()).fold(0.0, f64::max);
        let right = outline.corners.iter().map(|corner| corner.x + slot.x).fold(least, f64::max);
        let height = outline.bottom + key.len() as f64 * LINE + MARGIN;
        let mut plate = Plate::blank(theme, cell, right + MARGIN, height);
        let mut view = plate.view(size);
        view.position = 1.0;

        let mut pen = Pen::new(&view);
        let in_squares = |at: Point| Point::new(at.x / cell, at.y / cell);
        for line in &outline.lines {
            let points = Vec::from_iter(line.iter().copied().map(in_squares));
            pen.stroke(Shape::line(&points), Role::Muted, 0.0, 1.5);
        }
        let mut write = |at: Point, text: &Message, bold: bool| {
            let (at, text, size) = (in_squares(at), text.to_string(), TEXT / cell);
            pen.fill(Shape::Text { at, text, size, anchor: Anchor::Start, bold }, Role::Ink);
        };
        let mut description = Vec::new();
        for ((caption, lost), &corner) in boards.iter().zip(&outline.corners) {
            let outcome = words::in_short(&lost.why);
            let mut labelled = Pen::over(lost.draw(board, &view), &view);
            labelled.rulers(Board::LABELS);
            plate.place(corner.moved(RULER, 0.0), labelled.finish());
            write(corner.moved(0.0, drawn.y + LINE), caption, true);
            write(corner.moved(0.0, drawn.y + 2.0 * LINE), &outcome, false);
            description.push(message!("lost-figure-board", caption, outcome));
        }
        for (index, line) in key.iter().enumerate() {
            write(Point::new(MARGIN, outline.bottom + (index as f64 + 0.6) * LINE), line, false);
        }
        plate.place(Point::default(), pen.finish());
        plate.title = message!("lost-figure-title").to_string();
        plate.description = Message::sentences(description.into_iter().chain(key)).to_string();
        Ok(plate)
    }
}
