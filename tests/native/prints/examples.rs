use fastrand::Rng;
use tileshark::game2048::{self, Move};
use tileshark::{Fault, shark};

use crate::shark::SAMPLES;
use crate::support::{board_2048, reference};

fn grid<T>(cells: &[T], n: usize, spell: impl Fn(&T) -> String) -> String {
    cells.chunks(n).map(|row| row.iter().map(&spell).collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn in_search_order(rows: &reference::Rows, left: usize, all: &mut Vec<reference::Rows>) {
    all.push(rows.clone());
    for towards in Move::ALL.into_iter().filter(|_| left > 0) {
        in_search_order(&reference::tilt(rows, towards), left - 1, all);
    }
}

#[test]
fn a_right_2048_search_is_accepted_however_it_prints() {
    let board = board_2048(&mut Rng::with_seed(30), 4);
    let mut boards = Vec::new();
    in_search_order(&reference::rows(board.tiles(), 4), 3, &mut boards);
    let styles: [fn(&reference::Rows) -> String; 8] = [
        |rows| format!("[0, 3, 1, 2]\n{}\n", grid(&rows.concat(), 4, u32::to_string)),
        |rows| format!("3 1 {rows:?}\n"),
        |rows| grid(&rows.concat(), 4, u32::to_string),
        |rows| format!("depth 2 dir 1\n{}--------\n", grid(&rows.concat(), 4, u32::to_string)),
        |rows| {
            format!(
                "2 1\n{}\n",
                grid(&rows.concat(), 4, |&tile| if tile == 0 { ".".into() } else { tile.to_string() })
            )
        },
        |rows| format!("{rows:?}\n"),
        |rows| format!("board = {:?}\n", rows.concat()),
        |rows| format!("cnt=3:\n{}", rows.iter().map(|row| format!("{row:?}\n")).collect::<String>()),
    ];
    for style in styles {
        let trace = board.trace(&boards.iter().map(style).collect::<String>()).unwrap();
        assert_eq!((trace.right, trace.stray), (85, None));
    }
}

#[test]
fn the_first_impossible_2048_board_is_shown_beside_the_nearest() {
    let board: game2048::Board = "3\n2 2 4\n0 0 0\n8 0 0".parse().unwrap();
    let trace = board
        .trace_within("0 0 0\n2 0 0\n8 2 4\n\n2 2 4\n8 0 0\n0 0 0\n\n8 0 0\n8 0 0\n0 0 0\n\n1 2", 2)
        .unwrap();
    let stray = trace.stray.unwrap();
    assert_eq!((trace.right, stray.line, stray.differing), (2, 9, vec![0, 1]));
    assert_eq!((stray.nearest.from, stray.nearest.towards), (Some(1), Move::Left));
    assert_eq!(stray.nearest.board.tiles(), [4, 4, 0, 8, 0, 0, 0, 0, 0]);
}

#[test]
fn right_boards_back_to_back_may_be_cut_off_at_any_row() {
    let board = board_2048(&mut Rng::with_seed(32), 3);
    let mut boards = Vec::new();
    in_search_order(&reference::rows(board.tiles(), 3), 2, &mut boards);
    let cells = boards.concat().concat();
    for rows in 5..=cells.len() / 3 {
        let trace = board.trace(&grid(&cells[..3 * rows], 3, u32::to_string)).unwrap();
        assert_eq!((trace.right, trace.stray), (rows / 3, None));
    }
}

#[test]
fn unreadable_prints_are_refused() {
    let board: game2048::Board = "3\n2 2 4\n0 0 0\n8 0 0".parse().unwrap();
    for (text, fault, line) in [
        ("16", Fault::NoPrints, None),
        ("2 2 4\n0 0\n8 0 0", Fault::RowLength, Some(2)),
        ("2 2 4\n0 0 0\nnext", Fault::MissingRows, Some(2)),
        ("2 2 4\n0 -1 0\n8 0 0", Fault::BadTile, Some(2)),
    ] {
        let error = board.trace(text).unwrap_err();
        assert_eq!((error.fault, error.line), (fault, line), "{text}");
    }
}

#[test]
fn a_right_hunt_is_accepted_whatever_its_marks() {
    let board: shark::Board = SAMPLES[2].0.parse().unwrap();
    let hunts = reference::hunts(&board.numbers());
    let fish: [fn(&[u32; 2]) -> String; 5] = [
        |[fish, _]| fish.to_string(),
        |[fish, direction]| format!("{fish} {direction}"),
        |[fish, direction]| format!("[{fish}, {}],", direction - 1),
        |[fish, direction]| format!("{fish}({direction})"),
        |&[fish, direction]| format!("{fish}{}", "↑↖←↙↓↘→↗".chars().nth(direction as usize - 1).unwrap()),
    ];
    let marks = [
        ["0", "#", "JAWS", "상어"],
        ["-1 5", "0 0", "17 3", "S 1"],
        ["None,", "[-1, 3],", "[],", "0,"],
        ["X(0)"; 4],
        ["."; 4],
    ];
    for (spell, marks) in fish.iter().zip(marks) {
        for (mark, heading) in marks.iter().zip(["", "\n", "\nafter fish 3 moves\n", "shark 0 0 5\n"]) {
            let spell = |pair: &[u32; 2]| if pair[0] == 0 { mark.to_string() } else { spell(pair) };
            let text: String = hunts
                .iter()
                .map(|(_, cells)| heading.to_string() + &grid(cells.as_chunks().0, 4, spell))
                .collect();
            let trace = board.trace(&text).expect(&text);
            assert_eq!((trace.right, trace.stray), (hunts.len(), None), "{text}");
        }
    }
}

#[test]
fn the_first_impossible_shark_grid_is_shown_beside_the_nearest() {
    let board: shark::Board = SAMPLES[0].0.parse().unwrap();
    let right = "-1 2 9 10\n6 12 1 14\n16 5 15 13\n3 4 11 8\n";
    let trace = board.trace(&format!("{right}\n{}", right.replace("9 10", "10 9"))).unwrap();
    let stray = trace.stray.unwrap();
    assert_eq!((trace.right, stray.line, stray.differing), (1, 6, vec![2, 3]));
    assert_eq!((stray.nearest.score, stray.nearest.swimmer), (7, shark::Fish::new(16)));

    let directions = "0 4 4 8\n1 1 5 7\n5 3 6 6\n4 3 4 7\n";
    let trace = board.trace(&format!("{right}\n{directions}\n{right}\n-1 2 9 10\n6 12")).unwrap();
    assert_eq!((trace.right, trace.stray), (2, None));

    assert_eq!(board.trace(directions).unwrap_err().fault, Fault::NoPrints);

    let turned = board.trace(&SAMPLES[0].0.replace("12 2", "12 3")).unwrap().stray.unwrap();
    assert_eq!(turned.differing, [15]);
}

#[test]
fn no_text_panics_a_trace() {
    let pieces: Vec<&str> =
        "0 ~2 ~16 ~-1 ~9999999999 ~7↘ ~→ ~\n~\n~2 0 0 2\n~\n2 0\n4 0\n~[~]~,~S ~shark ~two words ~: "
            .split('~')
            .collect();
    let mut rng = Rng::with_seed(31);
    let (tiles, sea) =
        (game2048::Board::new(&[2, 0, 0, 2], 2).unwrap(), SAMPLES[0].0.parse::<shark::Board>().unwrap());
    let mut read = 0;
    for _ in 0..5000 {
        let text: String = (0..rng.usize(..40)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        read += usize::from(tiles.trace(&text).is_ok()) + usize::from(sea.trace(&text).is_ok());
    }
    assert!(read > 100, "the texts should reach past the first checks");
}
