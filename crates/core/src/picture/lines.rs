//! The lines that are drawn on a grid, and the rectangle that a drawing of them fills.

use super::Span;
use super::statistics::{best, share};
use crate::{Direction, Size, Square};

/// A set of sides of squares. A side is named by the post at its top or left end, and by the axis
/// that it lies across: 0 for an upright one.
pub(crate) struct Lines {
    size: Size,
    drawn: Vec<[bool; 2]>,
}

/// Lines that are joined to each other.
struct Piece {
    span: Span,
    /// How many of its posts have lines both ways.
    bends: usize,
}

impl Piece {
    /// Whether it is a few long lines that reach past `span`, as the edge of a page or a plot does.
    /// Only a bare corner counts as that when it is next to the span.
    fn frames(&self, span: Span) -> bool {
        let (own, joined) = (self.span.size(), self.span.joined(span).size());
        let growth = (joined.rows - span.size().rows).max(joined.cols - span.size().cols);
        let sparseness = if growth > 1 { 3 } else { 16 };
        self.span.gap(span) < 0 && sparseness * self.bends < own.rows + own.cols
    }
}

impl Lines {
    pub fn new(size: Size) -> Self {
        Self { size, drawn: vec![[false; 2]; (size.rows + 1) * (size.cols + 1)] }
    }

    /// All four sides of some of the squares.
    pub fn round(size: Size, is_chosen: impl Fn(Square) -> bool) -> Self {
        let mut lines = Self::new(size);
        for square in size.squares().filter(|&square| is_chosen(square)) {
            for (post, axis) in Direction::ALL.map(|side| Self::side(square, side)) {
                lines.set(post, axis);
            }
        }
        lines
    }

    pub fn add(&mut self, other: &Self) {
        for (own, other) in self.drawn.iter_mut().zip(&other.drawn) {
            *own = [own[0] | other[0], own[1] | other[1]];
        }
    }

    /// Those sides of the squares of `span` that are chosen.
    pub fn of(size: Size, span: Span, is_chosen: impl Fn(Square, Direction) -> bool) -> Self {
        let mut lines = Self::new(size);
        for (square, side) in Self::sides_of(span).filter(|&(square, side)| is_chosen(square, side))
        {
            let (post, axis) = Self::side(square, side);
            lines.set(post, axis);
        }
        lines
    }

    /// Each side of the squares of `span`, once. One between two squares goes with the first.
    pub fn sides_of(span: Span) -> impl Iterator<Item = (Square, Direction)> {
        span.squares().flat_map(move |square| {
            let is_own = [square.row == span.top, true, square.col == span.left, true];
            Direction::ALL
                .into_iter()
                .filter(move |&side| is_own[side as usize])
                .map(move |side| (square, side))
        })
    }

    /// These lines without the `other` ones.
    pub fn except(&self, other: &Self) -> Self {
        let both = self.drawn.iter().zip(&other.drawn);
        let drawn = both.map(|(own, other)| [own[0] & !other[0], own[1] & !other[1]]).collect();
        Self { size: self.size, drawn }
    }

    pub fn count(&self) -> usize {
        self.drawn.as_flattened().iter().filter(|&&it| it).count()
    }

    /// How many of the sides along one side of `span` are not drawn.
    pub fn gaps(&self, span: Span, side: Direction) -> usize {
        Self::along(span, side).filter(|&square| !self.borders(square, side)).count()
    }

    /// How many lines lead straight out from one side of `span`.
    pub fn spurs(&self, span: Span, side: Direction) -> usize {
        let posts = Span { bottom: span.bottom + 1, right: span.right + 1, ..span };
        Self::along(posts, side).filter(|&post| self.arms(post)[side as usize]).count()
    }

    pub fn posts(&self) -> Size {
        Size::new(self.size.rows + 1, self.size.cols + 1)
    }

    /// Adds a side, unless it leads off the grid.
    pub fn set(&mut self, post: Square, axis: usize) {
        if self.posts().contains(post) {
            let index = self.posts().index(post);
            self.drawn[index][axis] = [post.row < self.size.rows, post.col < self.size.cols][axis];
        }
    }

    pub fn has(&self, post: Square, axis: usize) -> bool {
        self.posts().contains(post) && self.drawn[self.posts().index(post)][axis]
    }

    /// The post and axis of one side of a square.
    pub fn side(Square { row, col }: Square, side: Direction) -> (Square, usize) {
        match side {
            Direction::Left => (Square::new(row, col), 0),
            Direction::Right => (Square::new(row, col + 1), 0),
            Direction::Up => (Square::new(row, col), 1),
            Direction::Down => (Square::new(row + 1, col), 1),
        }
    }

    pub fn borders(&self, square: Square, side: Direction) -> bool {
        let (post, axis) = Self::side(square, side);
        self.has(post, axis)
    }

    /// Whether a line leaves `post` in each of [`Direction::ALL`].
    pub fn arms(&self, post: Square) -> [bool; 4] {
        let up = post.row > 0 && self.has(Square::new(post.row - 1, post.col), 0);
        let left = post.col > 0 && self.has(Square::new(post.row, post.col - 1), 1);
        [up, self.has(post, 0), left, self.has(post, 1)]
    }

    pub fn bends_at(&self, post: Square) -> bool {
        let [up, down, left, right] = self.arms(post);
        (up || down) && (left || right)
    }

    /// The squares of `span` along one of its sides.
    pub fn along(span: Span, side: Direction) -> impl Iterator<Item = Square> {
        match side {
            Direction::Up => Span { bottom: span.top + 1, ..span },
            Direction::Down => Span { top: span.bottom - 1, ..span },
            Direction::Left => Span { right: span.left + 1, ..span },
            Direction::Right => Span { left: span.right - 1, ..span },
        }
        .squares()
    }

    /// `span` without its outermost row or column on that side, if it has another.
    pub fn without(span: Span, side: Direction) -> Option<Span> {
        let rest = match side {
            Direction::Up => Span { top: span.top + 1, ..span },
            Direction::Down => Span { bottom: span.bottom - 1, ..span },
            Direction::Left => Span { left: span.left + 1, ..span },
            Direction::Right => Span { right: span.right - 1, ..span },
        };
        (rest.size().area() > 0).then_some(rest)
    }

    /// The share of one side of `span` that is drawn.
    pub fn closure(&self, span: Span, side: Direction) -> f32 {
        share(Self::along(span, side).map(|square| self.borders(square, side)))
    }

    /// The share of the sides within `span` that are drawn, if there are any.
    pub fn density(&self, span: Span) -> f32 {
        share(span.squares().flat_map(|square| {
            let inner = [square.col > span.left, square.row > span.top];
            (0..2).filter(move |&axis| inner[axis]).map(move |axis| self.has(square, axis))
        }))
    }

    /// The rectangle of the most intricate drawing that reaches `focus`.
    ///
    /// A drawing can be in pieces, as a maze with two entrances is. Pieces that overlap belong
    /// together, and so do neighbours until the outline is closed. A frame round a closed outline
    /// does not.
    pub fn extent(&self, focus: Span) -> Option<Span> {
        let pieces = self.pieces();
        let mut span = most_intricate(&pieces, focus)?;
        for _ in 0..32 {
            let is_closed = Direction::ALL.into_iter().all(|side| self.closure(span, side) > 0.7);
            let kinship = |piece: &Piece| match piece.span.gap(span) {
                _ if span.encloses(piece.span) || piece.bends == 0 && is_closed => None,
                _ if piece.span.surrounds(span) || piece.frames(span) => (!is_closed).then_some(2),
                ..0 => Some(0),
                0 | 1 => (!is_closed && piece.bends > 0).then_some(1),
                _ => None,
            };
            let Some(nearest) = pieces.iter().filter_map(kinship).min() else { break };
            let kin = pieces.iter().filter(|piece| kinship(piece) == Some(nearest));
            span = kin.map(|piece| piece.span).fold(span, Span::joined);
        }
        Some(span)
    }

    /// Cuts off the arrows, ticks and letters that stick out of a closed outline.
    pub fn trimmed(&self, mut span: Span) -> Span {
        for side in Direction::ALL.into_iter().cycle().take(8) {
            let inner =
                std::iter::successors(Some(span), |&span| Self::without(span, side)).take(4);
            let mut inner = inner.take_while(|&inner| self.sticks_out(span, inner));
            let closed = inner.find(|&inner| self.closure(inner, side) > 0.6);
            span = closed.unwrap_or(span);
        }
        span
    }

    /// Whether little is drawn in the part of `span` that is not `inner`.
    fn sticks_out(&self, span: Span, inner: Span) -> bool {
        let strip = match () {
            _ if inner.top > span.top => Span { bottom: inner.top, ..span },
            _ if inner.bottom < span.bottom => Span { top: inner.bottom, ..span },
            _ if inner.left > span.left => Span { right: inner.left, ..span },
            _ => Span { left: inner.right, ..span },
        };
        let sides =
            |square| Direction::ALL.into_iter().filter(|&it| self.borders(square, it)).count();
        share(strip.squares().map(|square| sides(square) > 1)) < 0.5
    }

    fn pieces(&self) -> Vec<Piece> {
        let posts = self.posts();
        let (mut pieces, mut seen, mut stack) = (Vec::new(), vec![false; posts.area()], Vec::new());
        let point = |Square { row, col }| Span { top: row, left: col, bottom: row, right: col };
        for start in posts.squares() {
            if self.drawn[posts.index(start)] == [false; 2] || seen[posts.index(start)] {
                continue;
            }
            let mut piece = Piece { span: point(start), bends: 0 };
            seen[posts.index(start)] = true;
            stack.push(start);
            while let Some(post) = stack.pop() {
                piece.span = piece.span.joined(point(post));
                piece.bends += usize::from(self.bends_at(post));
                for (way, _) in Direction::ALL.into_iter().zip(self.arms(post)).filter(|arm| arm.1)
                {
                    let next = posts.neighbour(post, way);
                    stack.extend(
                        next.filter(|&it| !std::mem::replace(&mut seen[posts.index(it)], true)),
                    );
                }
            }
            pieces.push(piece);
        }
        pieces
    }
}

fn most_intricate(pieces: &[Piece], focus: Span) -> Option<Span> {
    let near = pieces.iter().filter(|piece| piece.bends > 0 && piece.span.gap(focus) <= 0);
    best(near, |piece| piece.bends as f32).map(|piece| piece.span)
}
