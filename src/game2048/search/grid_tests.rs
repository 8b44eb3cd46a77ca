//! Holds the grid against the naive reference. In wasm this tests the vector path itself.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::{Board, Grid, MAX_SIZE, rank};
use crate::game2048::Move;
use crate::support::{board_2048, reference};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn ranks(grid: &Grid, n: usize) -> Vec<Vec<u8>> {
    let row = |row: usize| {
        if row < grid.height { grid.span::<MAX_SIZE>(row * MAX_SIZE)[..n].to_vec() } else { vec![0; n] }
    };
    (0..n).map(row).collect()
}

/// The columns of a board as ranks, each read from the top or from the bottom.
fn columns(rows: &reference::Rows, from_bottom: bool) -> Vec<Vec<u8>> {
    let n = rows.len();
    let cell = |column: usize, i: usize| rank(rows[if from_bottom { n - 1 - i } else { i }][column]);
    (0..n).map(|column| (0..n).map(|i| cell(column, i)).collect()).collect()
}

/// `out` is used again and again, as in the search, so what is left in it must not matter.
fn check(board: &Board, out: &mut Grid) {
    let (n, grid) = (board.n, Grid::new(board));
    let rows = reference::rows(board.tiles(), n);
    grid.transpose(out);
    assert_eq!(ranks(out, n), columns(&rows, false), "{board}");

    for (downwards, towards) in [(false, Move::Up), (true, Move::Down)] {
        let after = reference::tilt(&rows, towards);
        let has_triples = grid.tilt(downwards, out);
        assert_eq!(ranks(out, n), columns(&after, downwards), "{towards:?} on\n{board}");
        assert_eq!(out.width, after.iter().filter(|row| row.iter().any(|&tile| tile > 0)).count());

        let mut mirror = out.clone();
        mirror.mirror();
        let opposite = columns(&reference::tilt(&rows, towards.opposite()), !downwards);
        assert!(has_triples || ranks(&mirror, n) == opposite, "{board}");
        let tiles = |lane: &Vec<u8>| lane.iter().copied().filter(|&rank| rank > 0).collect::<Vec<_>>();
        let three_meet = |lane: &Vec<u8>| tiles(lane).windows(3).any(|three| three == [three[0]; 3]);
        assert_eq!(has_triples, columns(&rows, false).iter().any(three_meet));
        let reversed =
            ranks(out, n).iter().map(|row| tiles(row).into_iter().rev().collect()).collect::<Vec<Vec<_>>>();
        assert_eq!(ranks(&mirror, n).iter().map(tiles).collect::<Vec<_>>(), reversed);

        // Each merge of the smallest tiles makes two of them fewer.
        let smallest = board.tiles().iter().copied().filter(|&tile| tile > 0).min().unwrap_or(1);
        let count =
            |rows: &reference::Rows| rows.concat().iter().filter(|&&tile| tile == smallest).count() as u32;
        let census = grid.census(rank(smallest));
        assert_eq!((census.tiles, census.tiles - 2 * census.column_pairs), (count(&rows), count(&after)));
        let merged_again = count(&after) - count(&reference::tilt(&after, towards));
        assert!(2 * out.census(rank(smallest)).row_neighbours >= merged_again, "{board}");
    }
}

#[test]
fn every_lane_of_ten_cells_with_two_kinds_of_tile() {
    let lanes: Vec<u32> = (0..3_u32.pow(10)).collect();
    let mut out = Grid::EMPTY;
    // At 0 the cells cross the first seam between groups of eight, and at 22 they end the widest board.
    for (n, start) in [(10, 0), (21, 11), (32, 22)] {
        for lanes in lanes.chunks(n) {
            let mut tiles = vec![0; n * n];
            for (column, lane) in lanes.iter().enumerate() {
                for i in 0..10 {
                    tiles[(start + i) * n + column] = 2 * (lane / 3_u32.pow(i as u32) % 3);
                }
            }
            check(&Board::new(&tiles, n).unwrap(), &mut out);
        }
    }
}

#[test]
fn random_boards_of_every_size() {
    let mut rng = fastrand::Rng::with_seed(40);
    let mut out = Grid::EMPTY;
    for n in (1..=MAX_SIZE).rev().cycle().take(20 * MAX_SIZE) {
        check(&board_2048(&mut rng, n), &mut out);
    }
}
