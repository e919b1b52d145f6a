//! Mazes in many styles.

use gridproof::maze::cell::{SOLID, TILE};
use gridproof::maze::{Board, MazeRecipe};
use gridproof::{Budget, Direction, Generate, Puzzle, Setup, Size, Square};

use super::scene::Scene;

const INKS: [(&str, &str); 8] = [
    ("black", "white"),
    ("black", "white"),
    ("navy", "ivory"),
    ("#eee", "#222"),
    ("#0c0", "black"),
    ("#888", "white"),
    ("#a22", "#cde"),
    ("#264", "#db8"),
];

/// A maze, and the two boards that a picture of it may be read as.
pub struct Maze {
    pub board: Board,
    pub size: Size,
    pub cell: f32,
}

impl Maze {
    pub fn new(scene: &mut Scene, cell: f32) -> Self {
        let most = (620.0 / cell).clamp(6.0, 45.0) as usize;
        let size = Size::new(scene.rng.usize(4..most), scene.rng.usize(4..most));
        let recipe = MazeRecipe {
            rows: size.rows,
            cols: size.cols,
            loops: scene.pick(&[0, 0, 1, size.area() / 12]),
            grade: None,
            goal: None,
        };
        let budget = Budget::unlimited();
        let board = budget.run(Board::generate(&recipe, scene.rng.u32(..), &budget)).unwrap().board;

        scene.size = [size.cols as f32 * cell, size.rows as f32 * cell];
        let mut maze = Self { board, size, cell };
        if scene.rng.bool() {
            maze.close();
        }
        maze
    }

    pub fn close(&mut self) {
        self.board.set_wall(Square::new(0, 0), Direction::Up, true);
        self.board.set_wall(
            Square::new(self.size.rows - 1, self.size.cols - 1),
            Direction::Down,
            true,
        );
    }

    pub fn middle(&self, square: Square) -> [f32; 2] {
        [(square.col as f32 + 0.5) * self.cell, (square.row as f32 + 0.5) * self.cell]
    }

    pub fn walls(&self) -> Vec<[[f32; 2]; 2]> {
        let sides =
            self.size.squares().flat_map(|square| Direction::ALL.map(|side| (square, side)));
        let is_own = |&(square, side): &(Square, Direction)| {
            self.size.neighbour(square, side).is_none_or(|it| it > square)
        };
        let ends = |(square, side): (Square, Direction)| {
            let corners = [[[0, 0], [1, 0]], [[0, 1], [1, 1]], [[0, 0], [0, 1]], [[1, 0], [1, 1]]]
                [side as usize];
            corners.map(|[x, y]| {
                [(square.col + x) as f32 * self.cell, (square.row + y) as f32 * self.cell]
            })
        };
        sides
            .filter(is_own)
            .filter(|&(square, side)| self.board.has_wall(square, side))
            .map(ends)
            .collect()
    }

    pub fn draw(&self, scene: &mut Scene, ink: &str, width: f32) -> Vec<Setup> {
        self.walls().iter().for_each(|wall| scene.line(wall, ink, width));
        vec![self.board.to_setup(), self.tiles()]
    }

    /// The way from the top left to each cell.
    pub fn ways(&self) -> Vec<Vec<Square>> {
        let mut ways = vec![vec![Square::new(0, 0)]];
        for index in 0..self.size.area() {
            for side in Direction::ALL {
                let next = self.board.step(*ways[index].last().unwrap(), side);
                if let Some(next) =
                    next.filter(|next| ways.iter().all(|way| way.last() != Some(next)))
                {
                    ways.push([ways[index].as_slice(), &[next]].concat());
                }
            }
        }
        ways
    }

    pub fn route(&self) -> Vec<[f32; 2]> {
        self.ways().pop().unwrap().into_iter().map(|square| self.middle(square)).collect()
    }

    pub fn tiles(&self) -> Setup {
        let size = Size::new(2 * self.size.rows + 1, 2 * self.size.cols + 1);
        let mut cells = vec![TILE | SOLID; size.area()];
        for square in self.size.squares() {
            let tile = Square::new(2 * square.row + 1, 2 * square.col + 1);
            let open =
                Direction::ALL.into_iter().filter(|&side| !self.board.has_wall(square, side));
            for tile in open.filter_map(|side| size.neighbour(tile, side)).chain([tile]) {
                cells[tile.row * size.cols + tile.col] = TILE;
            }
        }
        Setup::new(size, cells)
    }
}

/// A maze on its page, with the ink and the width for thin walls.
pub fn start(scene: &mut Scene) -> (Maze, &'static str, f32) {
    let (cell, (ink, page)) = (scene.whole(14..44), scene.pick(&INKS));
    scene.page = page;
    (Maze::new(scene, cell), ink, scene.between(1.5..cell / 5.0))
}

pub fn thin(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ink, width) = start(scene);
    scene.add_title(ink);
    maze.draw(scene, ink, width)
}

pub fn hairlines(scene: &mut Scene) -> Vec<Setup> {
    let cell = scene.whole(4..30);
    let maze = Maze::new(scene, cell);
    (scene.page, scene.is_crisp, scene.margins) = ("none", true, [0.5; 4]);
    let ink = scene.pick(&["black", "white", "#06c"]);
    maze.draw(scene, ink, 1.0)
}

pub fn thick(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ink, _) = start(scene);
    let width = maze.cell * scene.between(0.25..0.7);
    scene.margins = [width / 2.0 + scene.pick(&[0.0, 10.0, 50.0]); 4];
    maze.draw(scene, ink, width)
}

/// Passages cut out of a page that is all wall.
pub fn carved(scene: &mut Scene) -> Vec<Setup> {
    let (mut maze, ink, width) = start(scene);
    maze.close();
    scene.rect([0.0, 0.0, scene.size[0], scene.size[1]], scene.page);
    (scene.page, scene.margins) = (ink, [scene.whole(10..90); 4]);
    maze.draw(scene, ink, 2.0 * width)
}

pub fn solved(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ink, width) = start(scene);
    let (route, colour) = (maze.route(), scene.pick(&["red", "blue", "orange", ink]));
    let route_width = scene.pick(&[width, 2.0, if colour == ink { 3.0 } else { maze.cell * 0.6 }]);
    scene.line(&route, colour, route_width);
    scene.disc(route[0], maze.cell * 0.3, "green", "none");
    maze.draw(scene, ink, width)
}

pub fn labelled(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ink, width) = start(scene);
    for [x, y] in maze.size.squares().map(|square| maze.middle(square)) {
        scene.writing([x - 0.22 * maze.cell, y - 0.14 * maze.cell], 2, 0.28 * maze.cell, ink);
    }
    let x = maze.cell / 2.0;
    scene.line(&[[x, -30.0], [x, -6.0], [x - 4.0, -12.0], [x + 4.0, -12.0], [x, -6.0]], ink, 2.0);
    maze.draw(scene, ink, width)
}

/// Each cell is coloured by its distance from the start.
pub fn flooded(scene: &mut Scene) -> Vec<Setup> {
    let (maze, _, width) = start(scene);
    let ways = maze.ways();
    for way in &ways {
        let ([x, y], pale) =
            (maze.middle(*way.last().unwrap()), 255 - 255 * way.len() / ways.last().unwrap().len());
        let fill = format!("rgb({pale},{},{pale})", 128 + pale / 2);
        scene.rect([x - maze.cell / 2.0, y - maze.cell / 2.0, maze.cell, maze.cell], &fill);
    }
    scene.page = "white";
    maze.draw(scene, "black", width)
}

pub fn in_window(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ink, width) = start(scene);
    scene.add_window();
    maze.draw(scene, ink, width)
}

pub fn plotted(scene: &mut Scene) -> Vec<Setup> {
    let cell = scene.between(12.0..40.0);
    let maze = Maze::new(scene, cell);
    let gap = scene.pick(&[0.05 * scene.size[0].max(200.0), cell, cell / 2.0]);
    scene.add_axes(gap, cell * (40.0 / cell).ceil(), 0.0);
    maze.draw(scene, "black", 2.0)
}

/// Drawn with an unsteady pen on squared paper.
pub fn sketched(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ..) = start(scene);
    scene.page = "#fbfbf6";
    for at in (-4..60).map(|line| line as f32 * maze.cell) {
        scene.line(&[[at, -99.0], [at, 999.0]], "#cfe0ee", 1.0);
        scene.line(&[[-99.0, at], [999.0, at]], "#cfe0ee", 1.0);
    }
    let shake = |[x, y]: [f32; 2]| {
        [
            x + 0.05 * maze.cell * (x * 1.7 + y * 0.021).sin(),
            y + 0.05 * maze.cell * (y * 1.3 + x * 0.017).sin(),
        ]
    };
    for wall in maze.walls() {
        let width = scene.between(1.3..2.2);
        scene.line(&wall.map(shake), "#335", width);
    }
    vec![maze.board.to_setup()]
}

pub fn draw_tiles(
    scene: &mut Scene,
    tile: f32,
    (ink, floor): (&str, &str),
    is_regular: bool,
) -> Vec<Setup> {
    let maze = Maze::new(scene, 2.0 * tile);
    let mut tiles = maze.tiles();
    let corner =
        |index: usize, cols: usize| [(index % cols) as f32 * tile, (index / cols) as f32 * tile];
    scene.size = [tiles.cols as f32 * tile, tiles.rows as f32 * tile];
    scene.is_crisp = true;
    scene.rect([0.0, 0.0, scene.size[0], scene.size[1]], floor);
    for _ in 0..if is_regular { 0 } else { tiles.cells.len() / 12 } {
        let index =
            scene.rng.usize(1..tiles.rows - 1) * tiles.cols + scene.rng.usize(1..tiles.cols - 1);
        tiles.cells[index] ^= SOLID;
    }
    for [x, y] in (0..tiles.cells.len())
        .filter(|&at| tiles.cells[at] != TILE)
        .map(|at| corner(at, tiles.cols))
    {
        scene.rect([x, y, tile, tile], ink);
    }
    if is_regular && scene.rng.bool() {
        let route: Vec<_> =
            maze.route().iter().map(|point| point.map(|it| it + tile / 2.0)).collect();
        scene.line(&route, "#f33", tile);
    }
    [tiles].into_iter().chain(is_regular.then(|| maze.board.to_setup())).collect()
}

pub fn pixels(scene: &mut Scene) -> Vec<Setup> {
    let (tile, is_regular) = (scene.pick(&[1.0, 1.0, 2.0, 3.0]), scene.rng.bool());
    scene.margins = [scene.pick(&[0.0, 0.0, 5.0]); 4];
    draw_tiles(scene, tile, ("black", "white"), is_regular)
}

pub fn tiles(scene: &mut Scene) -> Vec<Setup> {
    let (tile, colours, is_regular) =
        (scene.whole(8..30), scene.pick(&INKS[..6]), scene.rng.bool());
    let boards = draw_tiles(scene, tile, colours, is_regular);
    scene.page = colours.1;
    match scene.rng.u8(..3) {
        0 => scene.add_title(colours.0),
        1 => {
            scene.page = "#fff";
            scene.add_axes(0.0, 5.0 * tile, tile / 2.0);
        }
        _ => {}
    }
    boards
}

/// Tiles with a rule between them, as path-finding demonstrations draw them.
pub fn ruled_tiles(scene: &mut Scene) -> Vec<Setup> {
    let tile = scene.whole(12..30);
    let boards = draw_tiles(scene, tile, ("#234", "white"), false);
    let [width, height] = scene.size;
    (0..=boards[0].cols).for_each(|at| {
        scene.line(&[[at as f32 * tile, 0.0], [at as f32 * tile, height]], "#abc", 1.0)
    });
    (0..=boards[0].rows).for_each(|at| {
        scene.line(&[[0.0, at as f32 * tile], [width, at as f32 * tile]], "#abc", 1.0)
    });
    boards
}

/// Walls of brick, whose mortar makes a finer grid of its own.
pub fn bricks(scene: &mut Scene) -> Vec<Setup> {
    let tile = scene.whole(24..36);
    scene.add(&format!(
        "<pattern id='bricks' width='2' height='2' viewBox='0 0 2 2' patternUnits='userSpaceOnUse' \
         patternTransform='scale({})'><rect width='2' height='2' fill='#a43'/><path stroke='#cba' \
         stroke-width='0.16' d='M0 0H2M0 1H2M0 2H2M0 0V1M2 0V1M1 1V2'/></pattern>",
        tile / 2.0
    ));
    draw_tiles(scene, tile, ("url(#bricks)", "#334"), true)
}
