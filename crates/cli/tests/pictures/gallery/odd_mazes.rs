//! Square mazes that are easily taken for other mazes.

use gridproof::maze::Board;
use gridproof::maze::cell::TILE;
use gridproof::{Direction, Puzzle, Setup, Size, Square};

use super::mazes::{Maze, draw_tiles, start};
use super::scene::Scene;

/// Carves a new maze in the cells that are `kept`, and walls in each of the others.
fn carve(scene: &mut Scene, maze: &mut Maze, kept: impl Fn(Square) -> bool) {
    let (size, board) = (maze.size, &mut maze.board);
    for square in size.squares() {
        Direction::ALL.into_iter().for_each(|side| board.set_wall(square, side, true));
    }
    let mut path = Vec::from_iter(size.squares().find(|&it| kept(it)));
    let mut visited = path.clone();
    while let Some(&at) = path.last() {
        let ways = Direction::ALL.into_iter().filter_map(|it| Some((it, size.neighbour(at, it)?)));
        let ways: Vec<_> = ways.filter(|(_, to)| kept(*to) && !visited.contains(to)).collect();
        if let Some((side, next)) = scene.rng.choice(ways) {
            board.set_wall(at, side, false);
            path.push(next);
            visited.push(next);
        } else {
            path.pop();
        }
    }
}

/// Each passage, from the middle of one cell to the middle of the next, as a path.
fn passages(maze: &Maze) -> String {
    let ways = maze.size.squares().flat_map(|at| [(at, Direction::Right), (at, Direction::Down)]);
    let ends = ways.filter_map(|(at, way)| Some([at, maze.board.step(at, way)?]));
    ends.map(|ends| ends.map(|it| maze.middle(it)))
        .map(|[[x, y], [to_x, to_y]]| format!("M{x} {y}L{to_x} {to_y}"))
        .collect()
}

fn stroke(scene: &mut Scene, path: &str, colour: &str, width: f32, cap: &str) {
    scene.add(&format!(
        "<path d='{path}' stroke='{colour}' stroke-width='{width}' stroke-linecap='{cap}'/>"
    ));
}

/// White on black, with a post at every corner and many walls missing, as for a robot mouse.
pub fn posts(scene: &mut Scene) -> Vec<Setup> {
    let (mut maze, ..) = start(scene);
    scene.page = "black";
    let (width, missing) = (maze.cell * scene.between(0.1..0.25), scene.pick(&[0.0, 0.3]));
    for square in maze.size.squares() {
        let side = scene.pick(&[Direction::Right, Direction::Down]);
        if maze.size.neighbour(square, side).is_some() && scene.rng.f32() < missing {
            maze.board.set_wall(square, side, false);
        }
        let [x, y] = maze.middle(square).map(|it| it - maze.cell / 2.0 - 0.7 * width);
        scene.rect([x, y, 1.4 * width, 1.4 * width], "white");
    }
    maze.draw(scene, "white", width)
}

/// Only the two sides of each corridor are drawn.
pub fn outlined(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ink, _) = start(scene);
    let (path, width) = (passages(&maze), (maze.cell * scene.between(0.6..0.8)).round());
    stroke(scene, &path, ink, width + 1.5, "square");
    stroke(scene, &path, scene.page, width - 1.5, "square");
    vec![maze.board.to_setup()]
}

/// A corridor runs all the way round, or all but one wall of the way.
pub fn ringed(scene: &mut Scene) -> Vec<Setup> {
    let (mut maze, ink, width) = start(scene);
    let Size { rows, cols } = maze.size;
    let is_inner = |it: Square| (1..rows - 1).contains(&it.row) && (1..cols - 1).contains(&it.col);
    carve(scene, &mut maze, is_inner);
    for square in maze.size.squares().filter(|&it| !is_inner(it)) {
        for side in Direction::ALL {
            if maze.size.neighbour(square, side).is_some_and(|it| !is_inner(it)) {
                maze.board.set_wall(square, side, false);
            }
        }
    }
    maze.board.set_wall(Square::new(0, 1), Direction::Right, scene.rng.bool());
    maze.board.set_wall(Square::new(0, 0), Direction::Up, false);
    maze.board.set_wall(Square::new(1, 1), Direction::Left, false);
    maze.board.set_wall(Square::new(rows - 2, cols - 2), Direction::Down, scene.rng.bool());
    maze.draw(scene, ink, width)
}

/// A disc or a diamond of cells, or a rectangle with a hole. Nothing is drawn where cells are left out.
pub fn masked(scene: &mut Scene) -> Vec<Setup> {
    let (mut maze, ink, width) = start(scene);
    let (side, shape) = (scene.rng.usize(9..18), scene.rng.u8(..3));
    maze.size = Size::new(side, side);
    (maze.board, scene.size) = (Board::open(maze.size).unwrap(), [side as f32 * maze.cell; 2]);
    let kept = |it: Square| {
        let [x, y] = [it.col, it.row].map(|at| (2 * at + 1).abs_diff(side));
        [x * x + y * y <= side * side, x + y <= side + 1, x.max(2 * y) > side / 2][shape as usize]
    };
    carve(scene, &mut maze, kept);
    if scene.rng.bool() {
        let corner = Square::new(1, side / 2);
        maze.board.set_wall(corner, Direction::Right, false);
        maze.board.set_wall(corner, Direction::Up, false);
        maze.board.set_wall(corner, Direction::Left, false);
    }
    maze.board.set_wall(Square::new(0, side / 2), Direction::Up, false);
    let board = maze.board.to_setup();
    for square in maze.size.squares().filter(|&it| !kept(it)) {
        for side in Direction::ALL {
            if maze.size.neighbour(square, side).is_none_or(|it| !kept(it)) {
                maze.board.set_wall(square, side, false);
            }
        }
    }
    maze.draw(scene, ink, width);
    vec![board]
}

/// A player, coins and a flag stand in the passages, some as dark as the walls.
pub fn markers(scene: &mut Scene) -> Vec<Setup> {
    let tile = scene.whole(12..30);
    let boards = draw_tiles(scene, tile, ("#3c3c3c", "white"), true);
    let Setup { cols, cells, .. } = &boards[0];
    let floor: Vec<usize> = (0..cells.len()).filter(|&at| cells[at] == TILE).collect();
    for _ in 0..5 {
        let (at, paint) = (scene.pick(&floor), scene.pick(&["#e21", "#127", "#333", "#162"]));
        let [x, y] = [at % cols, at / cols].map(|it| it as f32 * tile);
        if scene.rng.bool() {
            scene.disc([x + tile / 2.0, y + tile / 2.0], 0.42 * tile, paint, "none");
        } else {
            let half = tile / 2.0;
            scene.add(&format!("<path d='M{x} {y}l{tile} {half}l-{tile} {half}' fill='{paint}'/>"));
        }
    }
    boards
}

/// Dotted rules, coloured walls, and blocked cells filled in another colour.
pub fn filled(scene: &mut Scene) -> Vec<Setup> {
    let cell = scene.whole(30..60);
    let mut maze = Maze::new(scene, cell);
    let is_block = |it: Square| it.row % 3 == 1 && it.col % 4 == 2;
    carve(scene, &mut maze, |it| !is_block(it));
    for square in maze.size.squares() {
        let [x, y] = maze.middle(square).map(|it| it - cell / 2.0);
        let fill = if is_block(square) { "#456" } else { "none" };
        scene.add(&format!(
            "<path d='M{x} {y}h{cell}v{cell}h-{cell}z' fill='{fill}' stroke='#999' stroke-dasharray='1 3'/>"
        ));
    }
    maze.draw(scene, "#5a4", cell / 9.0)
}

/// Thick green walls that cast shadows, all of it textured.
pub fn hedges(scene: &mut Scene) -> Vec<Setup> {
    let cell = scene.whole(24..48);
    let (maze, width) = (Maze::new(scene, cell), cell * scene.between(0.2..0.42));
    (scene.page, scene.margins) = (scene.pick(&["#d8c8a0", "#bbb"]), [cell; 4]);
    for wall in maze.walls() {
        scene.line(&wall.map(|end| end.map(|it| it + width / 4.0)), "#0002", width);
    }
    let boards = maze.draw(scene, "#2c6a24", width);
    let strength = scene.between(0.1..0.25);
    scene.texture(
        [-cell, -cell, scene.size[0] + 2.0 * cell, scene.size[1] + 2.0 * cell],
        3.0,
        strength,
    );
    boards
}

/// A dungeon: each wall tile is a block with a joint round it.
pub fn stones(scene: &mut Scene) -> Vec<Setup> {
    let tile = scene.whole(14..30);
    let colours = scene.pick(&[("#555", "#dc9"), ("#a53", "#111"), ("#bbb", "#243")]);
    let boards = draw_tiles(scene, tile, colours, true);
    let Setup { cols, cells, .. } = &boards[0];
    for at in (0..cells.len()).filter(|&at| cells[at] != TILE) {
        let [x, y] = [at % cols, at / cols].map(|it| it as f32 * tile + 1.0);
        scene.line(&[[x, y + tile - 2.0], [x, y], [x + tile - 2.0, y]], "#fff3", 1.5);
    }
    scene.texture([0.0, 0.0, scene.size[0], scene.size[1]], 2.0, 0.12);
    boards
}

/// Corridors with round ends, cut from a block.
pub fn rounded(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ink, _) = start(scene);
    let wall = maze.cell * scene.between(0.2..0.5);
    scene.margins = [wall + 20.0; 4];
    scene.rect([-wall / 2.0, -wall / 2.0, scene.size[0] + wall, scene.size[1] + wall], ink);
    stroke(scene, &passages(&maze), scene.page, maze.cell - wall, "round");
    vec![maze.board.to_setup()]
}

/// Glare or a shadow takes most of the contrast from one end, where a reader could stop early.
pub fn shaded(scene: &mut Scene) -> Vec<Setup> {
    let (maze, ink, width) = start(scene);
    let boards = maze.draw(scene, ink, width);
    let (from, veil) = (scene.between(0.5..0.8) * scene.size[0], scene.pick(&["#fff2", "#0002"]));
    for band in 0..scene.rng.u8(4..9) {
        scene.rect([from + 3.0 * f32::from(band), -99.0, 999.0, 999.0], veil);
    }
    boards
}

/// A lamp's reflection gives some squares of the floor the colour of the walls.
pub fn dazzled(scene: &mut Scene) -> Vec<Setup> {
    let (maze, _, width) = start(scene);
    scene.page = "#123";
    let boards = maze.draw(scene, "#ccd", width);
    let centre = scene.size.map(|side| side * 0.55);
    for ring in 0..40u8 {
        let radius = scene.size[0].min(scene.size[1]) * (0.15 + 0.005 * f32::from(ring));
        scene.disc(centre, radius, "#ffffff09", "none");
    }
    boards
}
