use std::ops::ControlFlow;

use fastrand::Rng;
use tileshark::Fault;
use tileshark::game2048::{Board, Choice, Move};

use crate::support::{self, board_2048, reference};

fn boards(seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |i| board_2048(&mut rng, 1 + i % 12))
}

#[test]
fn the_sample_gives_16() {
    let board = Board::new(&[2, 2, 2, 4, 4, 4, 8, 8, 8], 3).unwrap();
    assert_eq!(board.solve(5).unwrap().answer, 16);
}

#[test]
fn every_size_matches_the_reference() {
    support::check_every_size();
}

#[test]
fn deep_searches_match_the_reference() {
    support::check_deep_searches();
}

#[test]
fn the_extreme_tiles_are_solved() {
    for tiles in [[0; 4], [1, 1, 2, 0], [1 << 30, 1 << 29, 1, 1 << 29], [1 << 31, 1 << 30, 1 << 29, 1 << 28]]
    {
        for max_moves in [0, 1, 5, 30] {
            support::assert_solves(&Board::new(&tiles, 2).unwrap(), max_moves);
        }
    }
    support::assert_solves(&Board::new(&[1; 1024], 32).unwrap(), 12);
}

#[test]
fn a_move_matches_the_reference_and_keeps_the_sum() {
    for board in boards(4, 300) {
        for towards in Move::ALL {
            let expected = reference::tilt(&reference::rows(board.tiles(), board.size()), towards);
            let after = board.tilt(towards);
            assert_eq!(after.tiles(), expected.concat());
            assert_eq!(after.tiles().iter().sum::<u32>(), board.tiles().iter().sum());
        }
    }
}

#[test]
fn slides_carry_every_tile_to_its_place() {
    for (board, towards) in boards(5, 300).zip(Move::ALL.into_iter().cycle()) {
        let step = board.step(towards);
        let (mut left, mut arrived) = (board.tiles().to_vec(), vec![0; board.tiles().len()]);
        for slide in &step.slides {
            assert_eq!(slide.merged, step.board.tiles()[slide.to] == 2 * left[slide.from]);
            arrived[slide.to] += std::mem::take(&mut left[slide.from]);
        }
        assert_eq!(arrived, step.board.tiles());
    }
}

#[test]
fn turning_or_mirroring_keeps_the_answer() {
    for board in boards(6, 120) {
        let rows = reference::rows(board.tiles(), board.size());
        let expected = board.solve(8).unwrap();
        for image in [reference::rotate(&rows), rows.iter().rev().cloned().collect()] {
            let found = Board::new(&image.concat(), board.size()).unwrap().solve(8).unwrap();
            assert_eq!((found.answer, found.moves.len()), (expected.answer, expected.moves.len()), "{board}");
        }
    }
}

#[test]
fn a_replayed_line_makes_its_answer() {
    for board in boards(7, 120) {
        let solution = board.solve(9).unwrap();
        let steps = board.replay(&solution.moves).unwrap();
        assert_eq!(steps.last().map_or(&board, |step| &step.board).largest(), solution.answer);
    }
}

#[test]
fn progress_brackets_the_answer() {
    let mut reports = 0;
    for board in boards(8, 48) {
        let mut bounds = Vec::new();
        let watch = &mut |progress: &tileshark::game2048::Progress| {
            bounds.push(progress.best.answer..=progress.upper_bound);
            ControlFlow::<()>::Continue(())
        };
        let answer = board.solve_watched(12, watch).unwrap().unwrap().answer;
        assert!(bounds.iter().all(|range| range.contains(&answer) && range.start() < range.end()), "{board}");
        reports += bounds.len();
    }
    assert!(reports > 10);
}

#[test]
fn bad_input_names_its_fault() {
    let fault = |tiles: &[u32], n| Board::new(tiles, n).unwrap_err().fault;
    assert_eq!(fault(&[], 0), Fault::BadSize);
    assert_eq!(fault(&[0; 33 * 33], 33), Fault::BadSize);
    assert_eq!(fault(&[2; 3], 2), Fault::WrongLength);
    assert_eq!(fault(&[3], 1), Fault::BadTile);
    assert_eq!(fault(&[1 << 31, 0, 0, 1 << 31], 2), Fault::SumTooLarge);
    let board = Board::new(&[2], 1).unwrap();
    assert_eq!(board.solve(31).unwrap_err().fault, Fault::BadMaxMoves);
    assert_eq!(board.replay(&[Move::Up; 1001]).unwrap_err().fault, Fault::TooManyMoves);
}

#[test]
fn each_choice_is_the_best_line_through_its_move() {
    for board in boards(15, 120) {
        let choices = board.choices(4).unwrap();
        assert!(choices.iter().map(|choice| choice.towards).eq(Move::ALL));
        for Choice { towards, changes, best } in &choices {
            let after = board.tilt(*towards);
            assert_eq!((best.moves[0], *changes), (*towards, after != board));
            assert_eq!(best.answer, after.solve(3).unwrap().answer);
            assert_eq!(board.replay(&best.moves).unwrap().last().unwrap().board.largest(), best.answer);
        }
        let largest = choices.iter().map(|choice| choice.best.answer).max();
        assert_eq!(largest, Some(board.solve(4).unwrap().answer));
        assert_eq!(board.choices(0), Ok(vec![]));
        assert_eq!(board.choices(31).unwrap_err().fault, Fault::BadMaxMoves);
    }
}

#[test]
fn a_move_prints_as_its_name_and_parses_from_nothing_else() {
    assert_eq!(Move::ALL.map(|towards| towards.to_string()), ["up", "down", "left", "right"]);
    assert_eq!(Move::ALL.map(|towards| towards.name().parse()), Move::ALL.map(Ok));
    assert!("UP".parse::<Move>().unwrap_err().to_string().starts_with("\"UP\" is not a move"));
}
