use fastrand::Rng;
use tileshark::diagnosis::{Kind, Stray};
use tileshark::game2048::{Board, Move};

use super::program_2048::{
    LEAVES_GAPS, LOSES_TILES, MERGES_FIRST, MERGES_TWICE, PLACES, Place, Program, RIGHT, STYLES, Slide,
    turned,
};
use crate::support::reference::{self, Rows};

fn board(rng: &mut Rng, n: usize) -> Board {
    let (filled, kinds) = (rng.u32(3..=8), rng.u32(2..=4));
    let mut tile = |cell| if cell == 0 || rng.u32(0..8) < filled { 2 << rng.u32(0..kinds) } else { 0 };
    Board::new(&(0..n * n).map(&mut tile).collect::<Vec<_>>(), n).unwrap()
}

#[test]
fn no_right_program_is_accused() {
    let mut rng = Rng::with_seed(40);
    let mut accused = Vec::new();
    for (number, style) in STYLES.into_iter().enumerate() {
        for (place, round) in PLACES.into_iter().flat_map(|place| (0..3).map(move |round| (place, round))) {
            let (board, depth) =
                (board(&mut rng, 1 + (number + place as usize + round) % 5), rng.usize(2..=4));
            let text = Program::run(&board, RIGHT, depth, place, style);
            // A paste may stop anywhere.
            let end = if rng.bool() { text.len() } else { rng.usize(text.len() / 2..text.len()) };
            match board.trace_within(&text[..end.min(100_000)], depth) {
                Ok(trace) => accused.extend(trace.stray.map(|it| {
                    format!(
                        "{number} {place:?} {depth} {:?} {} {} {:?}",
                        board.tiles(),
                        end == text.len(),
                        it.line,
                        it.printed
                    )
                })),
                // A tiny board cannot always be told from its decoration.
                Err(error) => accused.extend(
                    (board.size() > 2).then(|| format!("UNREAD {number} {place:?} {board:?} {error}")),
                ),
            }
        }
    }
    assert!(accused.is_empty(), "{}", accused.join("\n"));
}

#[test]
fn every_style_is_read_whole() {
    let mut rng = Rng::with_seed(41);
    for (number, style) in STYLES.into_iter().enumerate() {
        let board = board(&mut rng, 4);
        let trace = board.trace(&Program::run(&board, RIGHT, 5, Place::OnEntry, style)).unwrap();
        assert_eq!((trace.right, trace.stray, trace.missing), (1365, None, None), "style {number}");
    }
}

/// Whether the program ever makes a board that the rules cannot, in any rotation or mirror image.
fn leaves_the_rules(board: &Board, slide: Slide) -> bool {
    let right = Program::run(board, RIGHT, 3, Place::OnEntry, STYLES[2]);
    let mut boards = vec![reference::rows(board.tiles(), board.size())];
    for _ in 0..3 {
        let moved =
            |rows: &Rows, turns| turned(&turned(rows, turns).iter().map(|it| slide(it)).collect(), 4 - turns);
        boards = boards.iter().flat_map(|rows| (0..4).map(move |turns| moved(rows, turns))).collect();
    }
    boards.iter().any(|rows| {
        let mirrored: Rows = rows.iter().rev().cloned().collect();
        (0..8).all(|i| !right.contains(&format!("{:?}", turned(if i < 4 { rows } else { &mirrored }, i))))
    })
}

#[test]
fn a_faulty_move_is_caught_and_set_beside_a_right_one() {
    let mut rng = Rng::with_seed(42);
    for (name, slide) in
        [("twice", MERGES_TWICE), ("gaps", LEAVES_GAPS), ("first", MERGES_FIRST), ("lost", LOSES_TILES)]
    {
        let (mut programs, mut caught) = (0, 0);
        for style in STYLES.into_iter().cycle().take(2 * STYLES.len()) {
            let n = rng.usize(3..=5);
            let board = board(&mut rng, n);
            if !leaves_the_rules(&board, slide) {
                continue;
            }
            programs += 1;
            let text = Program::run(&board, slide, 3, Place::OnEntry, style);
            let Some(Stray { kind, printed, nearest, .. }) = board.trace_within(&text, 3).unwrap().stray
            else {
                continue;
            };
            caught += 1;
            assert_eq!(nearest.before.tilt(nearest.towards), nearest.board);
            assert_eq!(kind == Kind::WrongStep, nearest.board.tiles() != printed);
        }
        // Lost tiles can pass for a board that is being filled.
        let least = if name == "lost" { 55 } else { 95 };
        assert!(programs > 30 && 100 * caught >= least * programs, "{name}: {caught} of {programs}");
    }
}

#[test]
fn a_tile_that_merges_twice_is_not_taken_for_a_sixth_move() {
    /// A tile that a move to the right has made merges with the next one too.
    fn tilt(rows: &Rows, towards: Move) -> Rows {
        let slide = |row: &Vec<u32>| {
            let mut lane: Vec<u32> = Vec::new();
            for &tile in row.iter().rev().filter(|&&tile| tile != 0) {
                let merged = tile + lane.pop_if(|last| *last == tile).unwrap_or(0);
                lane.push(merged);
            }
            lane.resize(row.len(), 0);
            lane.into_iter().rev().collect()
        };
        if towards == Move::Right { rows.iter().map(slide).collect() } else { reference::tilt(rows, towards) }
    }
    fn search(rows: &Rows, left: usize) -> String {
        let moves = Move::ALL.into_iter().filter(|_| left > 0);
        STYLES[0](rows, &[])
            + &moves.map(|towards| search(&tilt(rows, towards), left - 1)).collect::<String>()
    }
    let board: Board = "5\n0 0 0 2 16\n8 0 0 8 8\n0 0 2 4 0\n0 2 0 0 0\n16 0 0 0 0".parse().unwrap();
    let text = search(&reference::rows(board.tiles(), 5), 5);
    assert_eq!(board.trace(&text).unwrap().stray.unwrap().kind, Kind::WrongStep);
}

#[test]
fn the_prints_of_another_input_are_not_accused() {
    let mut rng = Rng::with_seed(45);
    let sample: Board = "3\n2 2 2\n4 4 4\n8 8 8".parse().unwrap();
    for (number, style) in STYLES.into_iter().enumerate() {
        for n in 2..=6 {
            let other = board(&mut rng, n);
            if n == 3 && other.tiles().iter().sum::<u32>() == 42 {
                continue;
            }
            let trace = sample.trace(&Program::run(&other, RIGHT, 2, Place::OnEntry, style));
            assert_eq!(trace.ok().and_then(|it| it.stray), None, "style {number}: {other}");
        }
    }
}

#[test]
fn an_array_counted_from_one_is_read_wherever_it_is_printed() {
    let sample: Board = "3\n2 2 2\n4 4 4\n8 8 8".parse().unwrap();
    for text in ["0 0 0 0\n0 4 2 0\n0 8 4 0\n0 16 8 0", "0 0 0 0\n0 4 2 0\n0 8 4 0\n0 16 8 0\n\n"] {
        let trace = sample.trace(text).unwrap();
        assert_eq!((trace.right, trace.stray), (1, None));
    }
    for (style, place) in STYLES[24..].iter().flat_map(|&style| PLACES.map(|place| (style, place))) {
        let trace = sample.trace(&Program::run(&sample, RIGHT, 3, place, style)).unwrap();
        assert_eq!(trace.stray, None, "{place:?}");
    }
}

#[test]
fn a_sixth_move_is_one_too_many_unless_six_are_allowed() {
    let board: Board = "4\n2 4 0 8\n4 2 16 2\n0 8 2 4\n2 0 4 32".parse().unwrap();
    for place in [Place::OnEntry, Place::AtLeaves, Place::AfterRecursion] {
        let text = Program::run(&board, RIGHT, 6, place, STYLES[0]);
        let stray = board.trace(&text).unwrap().stray.unwrap();
        // The last boards alone need not show how they were made.
        if place != Place::AtLeaves {
            assert_eq!((stray.kind, stray.differing), (Kind::ExtraStep, vec![]), "{place:?}");
        }
        assert_eq!(board.trace_within(&text, 6).unwrap().stray, None);
    }
}

#[test]
fn a_search_that_stops_early_is_told_the_move_that_it_lacks() {
    let mut rng = Rng::with_seed(43);
    let boards = (0..).map(|_| board(&mut rng, 4)).filter(|board| board.solve(5).unwrap().moves.len() == 5);
    for board in boards.take(4) {
        let text = Program::run(&board, RIGHT, 4, Place::OnEntry, STYLES[0]);
        let missing = board.trace(&text).unwrap().missing.unwrap();
        assert_eq!(missing.board.largest(), board.solve(5).unwrap().answer);
        let from_line =
            text.lines().skip(missing.from_line.unwrap() - 1).take(4).collect::<Vec<_>>().join("\n");
        assert_eq!(from_line.parse(), Ok(missing.before));
        assert_eq!(board.replay(&missing.moves.unwrap()).unwrap()[4].board, missing.board);
    }
}

#[test]
fn a_path_is_no_board() {
    let board: Board = "2\n4 4\n0 0".parse().unwrap();
    let trace = board.trace("path: 2 2 2 2\n8 0\n0 0\npath: 2 2 2 0\n0 8\n0 0\n").unwrap();
    assert_eq!((trace.right, trace.stray), (2, None));
}

#[test]
fn boards_beyond_the_positions_that_fit_are_counted_as_unchecked() {
    let board = board(&mut Rng::with_seed(44), 20);
    let moves: Vec<Move> = Move::ALL.into_iter().cycle().step_by(3).take(12).collect();
    let steps = board.replay(&moves).unwrap();
    let text: String =
        steps.iter().map(|step| format!("{:?}\n", reference::rows(step.board.tiles(), 20))).collect();
    let trace = board.trace_within(&text, 12).unwrap();
    assert_eq!((trace.right, &trace.stray, &trace.missing), (12, &None, &None));
    assert!((1..=7).contains(&trace.unchecked), "{trace:?}");
}

#[test]
fn a_board_with_a_short_row_is_reported_as_unread() {
    let board: Board = "3\n2 2 4\n0 0 0\n8 0 0".parse().unwrap();
    let trace = board.trace("2 2 4\n0 0 0\n8 0 0\n\n2 2 4\n8\n0 0 0\n").unwrap();
    assert_eq!((trace.right, trace.stray, trace.unread), (1, None, Some(5)));
}
