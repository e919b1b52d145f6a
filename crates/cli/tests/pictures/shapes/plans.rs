//! Mazes on tilings of several shapes, with a known number of loops. A corridor is about 1 wide.

use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::TAU;

use fastrand::Rng;

pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tiling {
    Round,
    Hexagons,
    Triangles,
    /// Hexagons within a heart.
    Masked,
    /// Squares that are bent by waves, so that no grid fits.
    Wavy,
    Squares,
}

/// A side of a cell, as a line of several points, with the one or two cells that it bounds.
struct Side {
    line: Vec<Point>,
    cells: Vec<usize>,
}

pub struct Plan {
    pub walls: Vec<Vec<Point>>,
    pub centres: Vec<Point>,
    /// The cells that each open side joins, and its middle.
    pub passages: Vec<(usize, usize, Point)>,
    /// The middles of the gaps in the outer wall, and the cells behind them: first top, then bottom.
    pub entrances: Vec<(Point, usize)>,
    pub loops: usize,
}

fn key(point: Point) -> [i32; 2] {
    // The odd offset keeps exact halves away from where rounding turns.
    point.map(|it| (it * 20.0 + 0.123).round() as i32)
}

pub fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

impl Tiling {
    /// The corners of each cell, before the tiling is bent.
    fn cells(self, radius: i32) -> Vec<Vec<Point>> {
        let span = || -2 * radius..2 * radius;
        let places = span().flat_map(|row| span().map(move |col| (col as f32, row as f32)));
        let reach = radius as f32;
        let regular = |[x, y]: Point, sides: u8, size: f32, turn: f32| -> Vec<Point> {
            let angles =
                (0..sides).map(|it| (TAU * (f32::from(it) / f32::from(sides) + turn)).sin_cos());
            angles.map(|(sin, cos)| [x + size * sin, y + size * cos]).collect()
        };
        let rise = 0.75f32.sqrt();
        match self {
            Self::Round => {
                let count = |ring: i32| 6 << ((ring as f32 * 1.4).log2() as u32);
                let arc = |ring: i32, from: f32, to: f32| {
                    let parts = ((to - from) * count(ring.min(radius - 1)) as f32).round() as i32;
                    (0..=parts)
                        .map(move |it| [ring as f32, from + (to - from) * it as f32 / parts as f32])
                };
                let cells = (1..radius).flat_map(|ring| {
                    (0..count(ring)).map(move |cell| {
                        let [from, to] = [cell, cell + 1].map(|it| it as f32 / count(ring) as f32);
                        arc(ring, from, to).chain(arc(ring + 1, from, to).rev()).collect()
                    })
                });
                [arc(1, 0.0, 1.0).collect()].into_iter().chain(cells).collect()
            }
            Self::Hexagons | Self::Masked => places
                .map(|(col, row)| [1.2 * (col + row / 2.0), 1.2 * rise * row])
                .filter(|&[x, y]| match self {
                    Self::Masked => x.hypot(1.2 * y + 0.7 * x.abs() - 0.2 * reach) < 1.1 * reach,
                    _ => x.abs().max(y.abs()) < reach,
                })
                .map(|centre| regular(centre, 6, 0.6 / rise, 0.0))
                .collect(),
            Self::Triangles => places
                .flat_map(|(col, row)| {
                    [0.0, 1.0].map(|flip: f32| {
                        let centre = [col + (row + flip) / 2.0, rise * (row + flip / 3.0)];
                        (centre.map(|it| 1.25 * it), flip / 2.0)
                    })
                })
                .filter(|([x, y], _)| x.hypot(*y) < reach)
                .map(|(centre, turn)| regular(centre, 3, 1.25 / (2.0 * rise), turn))
                .collect(),
            Self::Wavy | Self::Squares => places
                .filter(|(x, y)| x.abs().max(y.abs()) < reach)
                .map(|(x, y)| regular([x, y], 4, 0.5f32.sqrt(), 0.125))
                .collect(),
        }
    }

    fn bent(self, [x, y]: Point) -> Point {
        match self {
            Self::Round => [x * (TAU * y).cos(), x * (TAU * y).sin()],
            Self::Wavy => [x + 0.6 * (0.7 * y).sin(), y + 0.6 * (0.6 * x + 1.0).sin()],
            _ => [x, y],
        }
    }
}

impl Plan {
    /// A random spanning tree, with `loops` more passages and with two entrances or none.
    pub fn new(tiling: Tiling, radius: i32, loops: usize, is_open: bool, rng: &mut Rng) -> Self {
        let (cells, mut sides) = (tiling.cells(radius), BTreeMap::<_, Side>::new());
        let mut centres = Vec::new();
        for (cell, corners) in cells.iter().enumerate() {
            let mean =
                |axis: usize| corners.iter().map(|it| it[axis]).sum::<f32>() / corners.len() as f32;
            let is_hub = tiling == Tiling::Round && cell == 0;
            centres.push(if is_hub { [0.0; 2] } else { tiling.bent([mean(0), mean(1)]) });
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let line: Vec<Point> =
                    (0..=4).map(|it| tiling.bent(between(from, to, it as f32 / 4.0))).collect();
                if key(line[0]) != key(line[4]) {
                    let side = Side { line, cells: Vec::new() };
                    sides.entry(key(side.line[2])).or_insert(side).cells.push(cell);
                }
            }
        }
        let (mut inner, mut rim): (Vec<Side>, Vec<Side>) =
            sides.into_values().partition(|side| side.cells.len() == 2);
        rng.shuffle(&mut inner);

        let mut groups: Vec<usize> = (0..cells.len()).collect();
        let (mut open, mut shut): (Vec<Side>, Vec<Side>) = inner.into_iter().partition(|side| {
            let [one, other] = [0, 1].map(|it| groups[side.cells[it]]);
            groups.iter_mut().filter(|it| **it == one).for_each(|it| *it = other);
            one != other
        });
        for _ in 0..loops {
            // With another wall at each end, what is cut loose is more than a corner.
            let walls_at = |end: Point| {
                let ends = shut.iter().chain(&rim).flat_map(|side| [side.line[0], side.line[4]]);
                ends.filter(|&it| key(it) == key(end)).count()
            };
            let spare =
                shut.iter().position(|it| walls_at(it.line[0]) > 1 && walls_at(it.line[4]) > 1);
            open.push(shut.remove(spare.unwrap()));
        }
        rim.sort_by(|one, other| one.line[2][1].total_cmp(&other.line[2][1]));
        let gaps = if is_open { vec![rim.remove(0), rim.pop().unwrap()] } else { Vec::new() };
        Self {
            walls: shut.into_iter().chain(rim).map(|side| side.line).collect(),
            centres,
            passages: open.iter().map(|it| (it.cells[0], it.cells[1], it.line[2])).collect(),
            entrances: gaps.iter().map(|it| (it.line[2], it.cells[0])).collect(),
            loops,
        }
    }

    /// A way from one cell to another, through the middles of cells and of passages.
    pub fn route(&self, from: usize, to: usize) -> Vec<Point> {
        let (mut ways, mut waiting) = (BTreeMap::from([(to, None)]), VecDeque::from([to]));
        while let Some(cell) = waiting.pop_front() {
            for &(one, other, middle) in
                self.passages.iter().filter(|it| it.0 == cell || it.1 == cell)
            {
                ways.entry(one + other - cell).or_insert_with(|| {
                    waiting.push_back(one + other - cell);
                    Some((cell, middle))
                });
            }
        }
        let (mut route, mut cell) = (vec![self.centres[from]], from);
        while let Some((next, middle)) = ways[&cell] {
            route.extend([middle, self.centres[next]]);
            cell = next;
        }
        route
    }
}
