//! Seeded boards, and the checks that run both natively and in wasm.

#![allow(dead_code, reason = "each test crate uses its own part")]

pub mod reference;

use fastrand::Rng;
use tileshark::{game2048, shark};

/// Dense or sparse, with few or many kinds of tile.
pub fn board_2048(rng: &mut Rng, n: usize) -> game2048::Board {
    let (filled, kinds, lowest) = (rng.u32(2..=10), rng.u32(1..=8), rng.u32(0..=3));
    let mut tile = || if rng.u32(0..8) < filled { 1 << (lowest + rng.u32(0..kinds)) } else { 0 };
    game2048::Board::new(&(0..n * n).map(|_| tile()).collect::<Vec<_>>(), n).unwrap()
}

pub fn board_shark(rng: &mut Rng) -> shark::Board {
    let mut fish: Vec<u32> = (1..=16).collect();
    rng.shuffle(&mut fish);
    shark::Board::new(&fish.iter().flat_map(|&fish| [fish, rng.u32(1..=8)]).collect::<Vec<_>>()).unwrap()
}

/// The answer is the reference's, the line is as short, and the line makes the answer.
pub fn assert_solves(board: &game2048::Board, max_moves: usize) {
    let start = reference::rows(board.tiles(), board.size());
    let solution = board.solve(max_moves).unwrap();
    let found = (solution.answer, solution.moves.len());
    assert_eq!(found, reference::best_2048(&start, max_moves), "{max_moves} moves on\n{board}");
    let end = solution.moves.iter().fold(start, |rows, &towards| reference::tilt(&rows, towards));
    assert_eq!(reference::largest(&end), solution.answer, "{:?} on\n{board}", solution.moves);
}

pub fn check_every_size() {
    let mut rng = Rng::with_seed(1);
    for n in 1..=32 {
        for max_moves in [0, 1, 2, 3, 4, 5, 5, if n <= 18 { 6 } else { 4 }] {
            assert_solves(&board_2048(&mut rng, n), max_moves);
        }
    }
}

pub fn check_deep_searches() {
    let mut rng = Rng::with_seed(2);
    for (n, max_moves, boards) in [(2, 30, 40), (3, 30, 60), (4, 16, 30), (5, 10, 20), (6, 9, 6)] {
        for _ in 0..boards {
            assert_solves(&board_2048(&mut rng, n), max_moves);
        }
    }
}

pub fn check_sharks() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let board = board_shark(&mut rng);
        let hunts = reference::hunts(&board.numbers());
        let sums = hunts.iter().map(|(eaten, _)| eaten.iter().sum::<u32>());
        let solution = board.solve();
        let eaten: Vec<u32> = solution.eaten.iter().map(|fish| fish.number().into()).collect();
        assert_eq!(Some(solution.answer), sums.max(), "{board}");
        assert_eq!(eaten.iter().sum::<u32>(), solution.answer, "{board}");
        assert!(hunts.iter().any(|hunt| hunt.0 == eaten), "{board}");
    }
}
