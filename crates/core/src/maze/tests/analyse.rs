use fastrand::Rng;

use super::{
    built, cells, distances, inner_sides, loops, mazes, neighbours, regions, tiles, walls,
};
use crate::maze::Board;
use crate::maze::cell::{GOAL, START};
use crate::maze::cell::{SOLID, WALL_BELOW, WALL_RIGHT};
use crate::maze::{Repair, Route};
use crate::testing::finish;
use crate::{Direction, Puzzle, Size, Square};

fn route(board: &Board, ends: Option<[[usize; 2]; 2]>) -> Route {
    finish(async |budget| board.route(ends.map(|ends| ends.map(Square::from)), budget).await)
        .unwrap()
}

fn default_ends(board: &Board) -> Option<[[usize; 2]; 2]> {
    route(board, None).ends.map(|ends| ends.map(Into::into))
}

fn dead_ends(board: &Board) -> Vec<u8> {
    let found = finish(async |budget| board.dead_ends(budget).await).unwrap();
    assert_eq!(found.count, found.cells.iter().filter(|&&cell| cell == 2).count());
    found.cells
}

fn repair(board: &Board) -> (Board, Repair) {
    let repair = finish(async |budget| board.repair(budget).await).unwrap();
    (Board::from_setup(repair.board.clone()).unwrap(), repair)
}

#[test]
fn a_region_has_one_tint_and_only_a_largest_has_tint_0() {
    let (mut borders, mut clashes) = (0, 0);
    for board in mazes(300, 20) {
        let tints = finish(async |budget| board.regions(budget).await).unwrap();
        let tint = |square| tints[board.size.index(square)];
        assert!(board.size.squares().all(|at| if board.is_cell(at) {
            tint(at) < 6
        } else {
            tint(at) == 255
        }));
        let regions = regions(&board);
        assert!(regions.iter().all(|region| region.iter().all(|&at| tint(at) == tint(region[0]))));
        let plain = regions.iter().filter(|region| tint(region[0]) == 0).map(Vec::len);
        assert!(plain.eq(regions.iter().map(Vec::len).max()));
        let region =
            |square| regions.iter().position(|region| region.binary_search(&square).is_ok());
        for (at, side) in inner_sides(board.size).filter(|&(at, side)| board.has_wall(at, side)) {
            let next = board.size.neighbour(at, side).unwrap();
            if region(at) != region(next) {
                borders += 1;
                clashes += usize::from(tint(at) == tint(next));
            }
        }
    }
    assert!(clashes * 1000 < borders, "{clashes} of {borders}");
}

#[test]
fn regions_are_tinted_in_mazes_that_are_swept_in_several_words_bands_or_columns() {
    let mut rng = Rng::with_seed(1);
    for (rows, cols) in [(5, 64), (5, 65), (1100, 3), (3, 4097), (1, 5000)] {
        for tiled in [false, true] {
            let board = built(Size::new(rows, cols), tiled, || rng.u32(..100) < 40);
            let tints = finish(async |budget| board.regions(budget).await).unwrap();
            let plain = tints.iter().filter(|&&tint| tint == 0).count();
            assert_eq!(Some(plain), regions(&board).iter().map(Vec::len).max(), "{rows}x{cols}");
        }
    }
}

#[test]
fn regions_that_face_each_other_across_a_tile_differ() {
    let board = tiles(&[".#.#.#.#.#.", "###########", ".#.#.#.#.#."]);
    let tints = finish(async |budget| board.regions(budget).await).unwrap();
    assert!((0..11).step_by(2).all(|col| tints[col] != tints[col + 22]));
}

#[test]
fn what_if_agrees_with_making_each_edit() {
    for board in mazes(100, 8) {
        let before = loops(&board);
        let mut expected = vec![0; board.cells.len()];
        let mut try_edit = |square, flag| {
            let (mut edited, at) = (board.clone(), board.size.index(square));
            edited.cells[at] ^= flag;
            expected[at] |= if loops(&edited) == before { 0 } else { flag };
        };
        if board.is_tiled() {
            board.size.squares().for_each(|square| try_edit(square, SOLID));
        } else {
            for (square, side) in inner_sides(board.size) {
                try_edit(square, if side == Direction::Right { WALL_RIGHT } else { WALL_BELOW });
            }
        }
        assert_eq!(finish(async |budget| board.what_if(budget).await), Ok(expected), "{board:?}");
    }
}

#[test]
fn a_route_is_a_shortest_walk_between_its_ends() {
    let mut rng = Rng::with_seed(1);
    for board in mazes(300, 16).filter(|board| cells(board).next().is_some()) {
        let all: Vec<_> = cells(&board).collect();
        let [from, to] = [(); 2].map(|()| *rng.choice(&all).unwrap());
        let path = route(&board, Some([from.into(), to.into()])).cells;
        assert_eq!(path.len().checked_sub(1), distances(&board, from, None).get(&to).copied());
        assert!(path.is_empty() || (path[0], path[path.len() - 1]) == (from, to));
        assert!(path.windows(2).all(|pair| neighbours(&board, pair[0]).any(|at| at == pair[1])));
    }
}

#[test]
fn the_default_route_joins_the_marks_or_else_the_two_entrances() {
    assert_eq!(
        default_ends(&walls(&["+ +-+-+-+", "|G   S G ", "+-+-+-+-+"])),
        Some([[0, 2], [0, 3]])
    );
    assert_eq!(default_ends(&walls(&["+ +-+-+", "|  S   ", "+-+-+-+"])), Some([[0, 0], [0, 2]]));
    assert_eq!(default_ends(&walls(&["+ + +", "| | |", "+-+-+"])), Some([[0, 0], [0, 1]]));
    assert_eq!(default_ends(&tiles(&["#..#", "#..#", "##.#"])), Some([[0, 1], [2, 2]]));
    assert_eq!(default_ends(&tiles(&["..##", "#..#", "##.."])), Some([[0, 0], [2, 3]]));
    let three_entrances = route(&tiles(&["#.#", "..#", "#.#"]), None);
    assert!(
        three_entrances.ends.is_none()
            && three_entrances.summary.to_string().starts_with("Pick two")
    );
}

#[test]
fn a_missing_route_says_why() {
    let why = |to| route(&tiles(&[".#."]), Some([[0, 0], to])).summary;
    assert!(why([0, 1]).to_string().contains("row 1, column 2 is a solid tile"));
    assert!(why([0, 2]).to_string().contains("separate regions"));
    assert!(why([usize::MAX, 0]).to_string().contains("outside the maze"));
}

#[test]
fn a_blind_corridor_runs_from_a_dead_end_to_the_first_junction() {
    for board in mazes(200, 12).filter(|board| !board.is_tiled()) {
        let exits = |square| neighbours(&board, square).count();
        let mut expected: Vec<_> = cells(&board).map(|at| 2 * u8::from(exits(at) == 1)).collect();
        while let Some(square) = cells(&board).find(|&square| {
            let is_blind = |at| expected[board.size.index(at)] != 0;
            exits(square) == 2 && !is_blind(square) && neighbours(&board, square).any(is_blind)
        }) {
            expected[board.size.index(square)] = 1;
        }
        assert_eq!(dead_ends(&board), expected, "{board:?}");
    }
}

#[test]
fn the_way_to_a_mark_or_an_entrance_is_not_blind() {
    assert_eq!(dead_ends(&walls(&["+ +-+-+-+-+", "|    G    |", "+-+-+-+-+-+"])), [0, 0, 0, 1, 2]);
    assert_eq!(dead_ends(&tiles(&["#.##", "#..#", "#.##"])), [0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0]);
    assert_eq!(dead_ends(&tiles(&["..."])), [2, 1, 2]);
}

#[test]
fn a_repair_builds_a_wall_per_loop_and_removes_one_per_extra_region() {
    for board in mazes(200, 16).filter(|board| !board.is_tiled()) {
        let (mended, Repair { built, removed, .. }) = repair(&board);
        assert_eq!((loops(&mended), regions(&mended).len()), (0, 1));
        assert_eq!((built, removed), (loops(&board), regions(&board).len() - 1));
        let changes = board.cells.iter().zip(&mended.cells).map(|(a, b)| (a ^ b).count_ones());
        assert_eq!(changes.sum::<u32>() as usize, built + removed);
    }
}

#[test]
fn a_repair_of_tiles_leaves_no_loop_and_owns_up_to_regions_left_apart() {
    let (mut split, mut still_split) = (0, 0);
    for board in mazes(300, 16).filter(Board::is_tiled) {
        let (mended, Repair { built, removed, summary, .. }) = repair(&board);
        assert_eq!(loops(&mended), 0);
        assert_eq!(built, cells(&board).filter(|&square| !mended.is_cell(square)).count());
        assert_eq!(removed, cells(&mended).filter(|&square| !board.is_cell(square)).count());
        assert_eq!(summary.to_string().contains("stay apart"), regions(&mended).len() > 1);
        assert_eq!(summary.to_string().contains("perfect maze"), regions(&mended).len() <= 1);
        assert_eq!(summary.to_string().contains("may not be the fewest"), built + removed > 1);
        split += usize::from(regions(&board).len() > 1);
        still_split += usize::from(regions(&mended).len() > 1);
    }
    assert!(still_split * 2 < split, "{still_split} of {split}");
}

#[test]
fn a_repair_opens_tiles_to_join_regions() {
    let (mended, Repair { summary, .. }) = repair(&tiles(&["#######", "#S.#.G#", "##.#.##"]));
    assert_eq!(mended, tiles(&["#######", "#S...G#", "##.#.##"]));
    assert_eq!(summary, "Opening 1 tile makes a perfect maze.");
    assert_eq!(repair(&tiles(&["S####G"])).0, tiles(&["S....G"]));
}

#[test]
fn a_repair_of_tiles_spares_marks_and_splits_only_to_spare_them() {
    assert_eq!(repair(&tiles(&["S.#", "G.."])).0, tiles(&["S##", "G.."]));
    let (mended, _) = repair(&tiles(&["#S##", "#..G", "G..#", "##G#"]));
    assert_eq!(mended.cells.iter().filter(|&&cell| cell & (START | GOAL) != 0).count(), 4);
    let stubs = tiles(&["######", "##.###", "##...#", "#...##", "###.##", "######"]);
    let (mended, Repair { built, .. }) = repair(&stubs);
    assert_eq!((regions(&mended).len(), built), (1, 2));
    for side in 2..20 {
        let room = tiles(&vec![&*".".repeat(side); side + 3]);
        assert_eq!(regions(&repair(&room).0).len(), 1, "{side}");
    }
}

#[test]
fn a_repair_joins_a_pocket_without_opening_the_outer_wall() {
    let board = tiles(&[
        "##.######", //
        "#S....#.#",
        "#......##",
        "#.#.....#",
        "##....#.#",
        "#.#.....#",
        "##...##.#",
        "#......G#",
        "#####.###",
    ]);
    let (mended, _) = repair(&board);
    assert_eq!((loops(&mended), regions(&mended).len()), (0, 1));
    assert_eq!(changes_within(&board, &mended, 1), 0);
    assert_eq!(default_ends(&mended), Some([[1, 1], [7, 7]]));
}

/// How many squares changed that are less than `depth` from the edge.
fn changes_within(before: &Board, after: &Board, depth: usize) -> usize {
    let Size { rows, cols } = before.size;
    let is_outer =
        |at: &Square| at.row.min(at.col).min(rows - 1 - at.row).min(cols - 1 - at.col) < depth;
    before
        .size
        .squares()
        .filter(is_outer)
        .filter(|&at| before.is_cell(at) != after.is_cell(at))
        .count()
}

#[test]
fn a_repair_leaves_an_outer_wall_of_any_thickness_alone_with_its_entrances() {
    let (mut rng, mut imperfect) = (Rng::with_seed(1), 0);
    for round in 0..300 {
        let (depth, percent) = (1 + round % 2, rng.u32(10..55));
        let size = Size::new(rng.usize(9..18), rng.usize(9..18));
        let mut squares = size.squares();
        let board = built(size, true, || {
            let Square { row, col } = squares.next().unwrap();
            let inset = row.min(col).min(size.rows - 1 - row).min(size.cols - 1 - col);
            let is_way_in = col == 4 && row.min(size.rows - 1 - row) <= depth;
            !is_way_in && (inset < depth || rng.u32(..100) < percent)
        });
        let (mended, _) = repair(&board);
        assert_eq!((loops(&mended), changes_within(&board, &mended, depth)), (0, 0), "{board:?}");
        imperfect += usize::from(regions(&mended).len() > 1);
    }
    assert!(imperfect <= 15, "{imperfect}");
}

#[test]
fn a_repair_leaves_the_thin_outer_wall_alone() {
    for mut board in mazes(50, 12).filter(|board| !board.is_tiled()) {
        board.set_wall(Square::new(0, 0), Direction::Left, false);
        let (mended, _) = repair(&board);
        for (at, side) in board.size.squares().flat_map(|at| Direction::ALL.map(|side| (at, side)))
        {
            assert_eq!(mended.has_gap(at, side), board.has_gap(at, side));
        }
    }
}
