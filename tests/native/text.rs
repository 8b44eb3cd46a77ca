use fastrand::Rng;
use tileshark::{Fault, game2048, shark};

use crate::shark::SAMPLES;
use crate::support::{board_2048, board_shark};

const ROWS: &str = "4 0 2\n8 8 64\n0 2 512";

#[test]
fn a_2048_board_is_read_through_its_decoration() {
    let expected = game2048::Board::new(&[4, 0, 2, 8, 8, 64, 0, 2, 512], 3);
    let titles = [
        "반례 2",
        "Case #1:",
        "## 2048 (Easy)",
        "# 12100",
        "1.",
        "예제(1)",
        "/*",
        "'''",
        "-----",
        "int main() {",
        "백준 12100 2048",
        "[BOJ 12094] 2048",
        "12100 2048",
        "test 1 2",
        "2024. 1. 5.",
    ];
    let trailers = [
        "512",
        "\n512",
        "→ 512",
        "정답은 512입니다",
        "512 (정답)",
        "출력\n512\n내 답\n64",
        "out:\n512\nmine:\n64",
        "*/",
        "got 64, want 512",
    ];
    let framed = titles.iter().flat_map(|title| {
        trailers.iter().flat_map(move |end| ["3\n", ""].map(|size| format!("{title}\n{size}{ROWS}\n{end}")))
    });
    let forms = [
        "\u{feff}3\r4 0 2\r8 8 64\r0 2 512\r",
        "3\u{2028}4\u{3000}0\u{200b} 2\u{2028}8\u{a0}8 64\u{2028}0 2 512",
        " * 3\n * 4 0 2\n * 8 8 64\n * 0 2 512",
        "> 3\n>\n> 4 0 2\n> 8 8 64\n> 0 2 512",
        "-- 3\n-- 4 0 2\n-- 8 8 64\n-- 0 2 512",
        "#3\n#4 0 2\n#8 8 64\n#0 2 512",
        "/* 3\n4 0 2\n8 8 64\n0 2 512 */",
        "3 // size\n4 0 2 # row 1 of 3\n8 8 64\n0 2 512 => 512",
        "3\n// the board\n4 0 2\n8 8 64\n0 2 512",
        "3\n4 0 2 8 8 64 0 2 512",
        "입력: 3 4 0 2 8 8 64 0 2 512\n512",
        "3 / 4 0 2 / 8 8 64 / 0 2 512",
        "[4 0 2; 8 8 64; 0 2 512]",
        r#""3\n4 0 2\n8 8 64\n0 2 512\n""#,
        "N = 3\nboard = [\n  [4, 0, 2],\n  [8, 8, 64],\n  [0, 2, 512],\n]",
        "int a[3][3] = {{4,0,2},{8,8,64},{0,2,512}};",
        "np.array([[4, 0,\n 2], [8, 8, 64],\n [0, 2, 512]])",
        "vec![vec![4, 0, 2], vec![8, 8, 64], vec![0, 2, 512]]",
        "[\n4, 0, 2,\n8, 8, 64,\n0, 2, 512\n]",
        "[['4', '0', '2'], ['8', '8', '64'], ['0', '2', '512']]",
        "| 4 | 0 | 2 |\n|---|---|---|\n| 8 | 8 | 64 |\n| 0 | 2 | 512 |",
        "board[0] = [4, 0, 2]\nboard[1] = [8, 8, 64]\nboard[2] = [0, 2, 512]",
        "Out[4]:\narray([[4.0, 0.0, 2.0], [8, 8, 64], [0, 2, 512]])",
        "int[][] map1 = new int[][]{{4,0,2},{8,8,64},{0,2,512}};",
        "assert solve(3, [[4,0,2],[8,8,64],[0,2,512]]) == 512",
        "3\n4 0 2\n8 8 64 <- 여기서 2번 합쳐짐\n0 2 512",
        "4,0,2,\n8,8,64,\n0,2,512\n,,",
        "row 1: 4 0 2\nrow 2: 8 8 64\nrow 3: 0 2 512",
        "３\n４　０　２\n８，８，６４\n０ ２ ５１２",
        "3.0\n4.0 0.0 2.00\n8 8 64\n0 2 512",
        "3.0 4 0 2 8 8 64 0 2 512",
        "[[  4.   0.   2.]\n [  8.   8.  64.]\n [  0.   2. 512.]]",
        "array([[4., 0., 2.],\n [8., 8., 64.],\n [0., 2., 512.]], dtype=float32)",
        "4. 0. 2.\n8. 8. 64.\n0. 2. 512.",
        "4.00e+00 0.e+00 2E+0\n8 8 6.40e+01\n0 2 5.12e+02",
        "3,,,\n4,0,2,\n8,8,64,\n0,2,512,",
        "|   |   |   |\n|---|---|---|\n| 4 | 0 | 2 |\n| 8 | 8 | 64 |\n| 0 | 2 | 512 |",
        "\t3\n\t4 0 2\n\t8 8 64\n\t0 2 512\n\t512",
        "[\n\t[\n\t\t4,\n\t\t0,\n\t\t2\n\t],\n\t[8, 8, 64],\n\t[0, 2, 512]\n]",
        "4 0 2 8 8 64 0 2 512\n512",
        "[3]\n[4, 0, 2]\n[8, 8, 64]\n[0, 2, 512]\n[512]",
    ];
    for text in framed.chain(forms.map(String::from)) {
        assert_eq!(text.parse(), expected, "{text}");
    }
}

#[test]
fn the_smallest_boards_are_not_confused() {
    for (text, tiles) in [
        ("1\n2", &[2][..]),
        ("1 2", &[2]),
        ("[[2]]", &[2]),
        ("1\n\n2\n\n2", &[2]),
        ("Sample 1\n1\n2\nanswer\n2", &[2]),
        ("Sample 1\n2 2\n4 4\n답 8", &[2, 2, 4, 4]),
        ("1 2\n4 8", &[1, 2, 4, 8]),
        ("2 2 2 4 4", &[2, 2, 4, 4]),
        ("2 2 4 4", &[2, 2, 4, 4]),
        ("solve2048([2, 2, 4, 4], 2)", &[2, 2, 4, 4]),
        ("# 1\n# 16\n# 16", &[16]),
        ("1\n1\n1", &[1]),
        ("1\n16\n0", &[16]),
    ] {
        assert_eq!(text.parse::<game2048::Board>().as_ref().map(|it| it.tiles()), Ok(tiles), "{text}");
    }
}

#[test]
fn a_doubtful_2048_text_is_refused_with_its_cause_and_line() {
    for (text, fault, line) in [
        ("", Fault::NoBoard, None),
        ("just words", Fault::NoBoard, None),
        ("4", Fault::MissingRows, Some(1)),
        ("3\n4 0 2\n8 8 64", Fault::MissingRows, Some(3)),
        ("4\n2 2 2 2", Fault::MissingRows, Some(2)),
        ("3\n4 0 2 8\n8 64\n0 2 512", Fault::RowLength, Some(2)),
        ("4 0\n8 8 64\n0 2 512", Fault::RowLength, Some(1)),
        ("[[4,0,2,8],[8,64],[0,2,512]]", Fault::RowLength, Some(1)),
        ("[[2,2],[4],[4]]", Fault::RowLength, Some(1)),
        ("4 0 2 8; 8 64; 0 2 512", Fault::RowLength, Some(1)),
        ("N = 2\n4 0 2\n8 8 64\n0 2 512", Fault::RowLength, Some(2)),
        ("1 2\n4", Fault::RowLength, Some(2)),
        ("2\n2 2\n4 4\n8 8", Fault::ExtraRow, Some(4)),
        ("2\n2 2\n4 4\n\n2\n2 2\n4 4", Fault::TwoBoards, Some(5)),
        ("2 2\n4 4\n\n2 2\n4 4", Fault::TwoBoards, Some(4)),
        ("2\n2 2\n4 4\nSample 2\n1\n4", Fault::TwoBoards, Some(5)),
        ("1\n2\n1\n4", Fault::TwoBoards, Some(3)),
        ("1\n\n2\n\n1\n\n4", Fault::TwoBoards, Some(5)),
        ("2 2 2", Fault::NotSquare, Some(1)),
        ("4 2 2 2 2", Fault::NotSquare, Some(1)),
        ("2\n2 2\n4 l6", Fault::NotANumber, Some(3)),
        ("2 2 x 2\n2 2 2 2", Fault::NotANumber, Some(1)),
        (". . . .\n2 2 2 2", Fault::NotANumber, Some(1)),
        ("1\nl6\n16", Fault::NotANumber, Some(2)),
        ("2 2 2 x 2", Fault::NotANumber, Some(1)),
        ("1: 2 2\n2: 4 4\n4: 8 8", Fault::NotANumber, Some(1)),
        ("2\t\t2\n\t\t\n4\t\t4", Fault::BlankCell, Some(1)),
        ("2,2,\n4,4,\n,,", Fault::BlankCell, Some(3)),
        ("\t\t\n\t2\t2\n\t4\t4", Fault::BlankCell, Some(1)),
        ("| 2 |   | 2 |\n| 4 |   | 4 |", Fault::BlankCell, Some(1)),
        ("|  |  |  |\n|  | 2 | 4 |\n|  | 2 | 8 |", Fault::BlankCell, Some(1)),
        ("- 2 2\n- 4 4\n- - -", Fault::BlankCell, Some(3)),
        ("2,4,\n8,16,\n,,64", Fault::BlankCell, Some(3)),
        ("2,4,\n8,16,\n,,\n,,", Fault::BlankCell, Some(3)),
        ("[[2,4,],[8,16,],[,,64]]", Fault::BlankCell, Some(1)),
        ("2\t4\n8\t16\n\t\t64", Fault::BlankCell, Some(3)),
        ("2,4,2,4\n,,,", Fault::BlankCell, Some(2)),
        ("2 4 2 4\n- - - -\n- - - -\n- - - -", Fault::BlankCell, Some(2)),
        ("64,,\n,,\n,,", Fault::BlankCell, Some(2)),
        ("#1\n1\n16", Fault::ExtraRow, Some(3)),
        ("[[2,4],[8,16],[64]]", Fault::ExtraRow, Some(1)),
        ("2 4 2 4\n8", Fault::RowLength, Some(2)),
        ("4 2 4 2 4 2 4 2 4\n2", Fault::RowLength, Some(2)),
        ("2 4 2 4\n...", Fault::NotANumber, Some(2)),
        ("1: 2\n2: 4", Fault::NotANumber, Some(1)),
        ("1. 2 2 2", Fault::NotANumber, Some(1)),
        ("[[2,4,2,4]]", Fault::MissingRows, Some(1)),
        ("4 * [[2,4,2,4]]", Fault::MissingRows, Some(1)),
        ("vec![vec![2,4,2,4]; 4]", Fault::RowLength, Some(1)),
        ("[[2,4,2,4],[],[],[]]", Fault::MissingRows, Some(1)),
        ("[[2,4,2,4]]*4", Fault::ListExpression, Some(1)),
        ("[2,4,2,4] * 4", Fault::ListExpression, Some(1)),
        ("[[0] * n for _ in range(n)]", Fault::ListExpression, Some(1)),
        ("[[2,4,2,4] for _ in range(4)]", Fault::ListExpression, Some(1)),
        ("np.array([[1,2],[2,4]]) * 2", Fault::ListExpression, Some(1)),
        ("예제 입력 1", Fault::NoBoard, None),
        ("board\n2L, 4L\n4L, 8L", Fault::NotANumber, Some(2)),
        ("2-4\n4-8", Fault::NotANumber, Some(1)),
        ("2 x\nx 2", Fault::NotANumber, Some(1)),
        ("백준 12100 2048\n3\n2 2 2\n4 4 4", Fault::MissingRows, Some(4)),
        ("2\n2 1.6384e+03\n4 4", Fault::BadTile, Some(2)),
        ("2\n2 2 and then some\n4 4\n8 8", Fault::NotANumber, Some(2)),
        ("2\n1,024 1,024\n0 0", Fault::NotANumber, Some(2)),
        ("2;1\u{a0}024\n0;0", Fault::NotANumber, Some(1)),
        ("2 2 4 0 -> 4 4 0 0", Fault::NotANumber, Some(1)),
        ("2\n2 2\n4 −4", Fault::BadTile, Some(3)),
        ("2\n2 2.5\n4 4", Fault::BadTile, Some(2)),
        ("1\n4294967300", Fault::BadTile, Some(2)),
        ("2\n2 2\n\n4 6", Fault::BadTile, Some(4)),
        ("-2\n2 2\n4 4", Fault::BadSize, Some(1)),
        ("0", Fault::BadSize, Some(1)),
        ("33\n2", Fault::BadSize, Some(1)),
        (&" ".repeat((1 << 20) + 1), Fault::TextTooLong, None),
    ] {
        let error = text.parse::<game2048::Board>().expect_err(text);
        assert_eq!((error.fault, error.line), (fault, line), "{text}");
    }
}

/// A table as text: what starts a row, parts its cells and ends it, and what stands for a blank.
type Format = [&'static str; 4];

fn table(tiles: &[u32], n: usize, [start, between, end, blank]: Format) -> String {
    let cell = |&tile: &u32| if tile == 0 { blank.into() } else { tile.to_string() };
    let row = |row: &[u32]| format!("{start}{}{end}", row.iter().map(cell).collect::<Vec<_>>().join(between));
    let mut lines: Vec<String> = tiles.chunks(n).map(row).collect();
    if between.contains('|') {
        lines.insert(1, format!("{start}{}{end}", vec!["---"; n].join(between)));
    }
    lines.join("\n")
}

#[test]
fn every_pattern_of_blanks_gives_the_same_board_or_a_refusal() {
    const CSV_TSV_MARKDOWN: [Format; 3] = [["", ",", "", ""], ["", "\t", "", ""], ["| ", " | ", " |", ""]];
    const OTHERS: [Format; 6] = [
        ["", ";", "\r", ""],
        ["\"", "\",\"", "\"", ""],
        ["[", ", ", "],", ""],
        ["", " | ", "", ""],
        ["", " ", "", "-"],
        ["", " ", "", "."],
    ];
    for n in 1..=4 {
        for filled in 0..1_u32 << (n * n) {
            // The emptiest boards are the likeliest to pass for smaller ones, and get more forms.
            let others = if filled.count_ones() <= 6 { &OTHERS[..] } else { &[] };
            // A first tile of 1 or 2 could pass for a size.
            for tile in if filled.count_ones() <= 6 { 1..=2 } else { 2..=2 } {
                let tiles: Vec<u32> = (0..n * n).map(|cell| (filled >> cell & 1) * tile).collect();
                for &format in CSV_TSV_MARKDOWN.iter().chain(others) {
                    let text = table(&tiles, n, format);
                    match text.parse::<game2048::Board>() {
                        // "- 1" over "- 1" is a bullet list.
                        Ok(_) if text == "- 1\n- 1" => {}
                        Ok(board) => assert_eq!(board.tiles(), tiles, "{text}"),
                        Err(error) => assert!(n == 1 || tiles.contains(&0), "{text}: {error}"),
                    }
                }
            }
        }
    }
}

#[test]
fn a_shark_board_is_read_in_rows_pairs_or_one_line() {
    let text = SAMPLES[0].0;
    let expected = text.parse::<shark::Board>().unwrap();
    let pairs = expected.numbers().as_chunks().0.to_vec() as Vec<[u32; 2]>;
    let rows = |cell: fn(&[u32; 2]) -> String| {
        pairs.chunks(4).map(|row| row.iter().map(cell).collect::<String>() + "\n").collect()
    };
    for text in [
        format!("예제 입력 1\n{text}예제 출력 1\n33"),
        format!("# 19236\n{text}33"),
        text.replace('\n', " "),
        format!("{pairs:?}"),
        format!("{:#?}", pairs.chunks(4).collect::<Vec<_>>()),
        pairs.iter().map(|[fish, direction]| format!("{fish} {direction}\n")).collect(),
        rows(|[fish, direction]| format!("({fish}, {direction}) ")),
        rows(|[fish, direction]| format!("| {fish} {direction} ")),
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text}");
    }
}

#[test]
fn a_doubtful_shark_text_is_refused_with_its_cause_and_line() {
    let text = SAMPLES[0].0;
    for (text, fault, line) in [
        (text.replacen(" 8\n3", "\n8 3", 1), Fault::RowLength, 1),
        (text.replace("14", "l4"), Fault::NotANumber, 2),
        (text.replace("14", "41"), Fault::BadFish, 2),
        (text.replace("12 2", "12 -2"), Fault::BadDirection, 4),
        (text.replace("12 2", "7 2"), Fault::RepeatedFish, 4),
        (format!("{text}\n{text}"), Fault::TwoBoards, 6),
        (format!("{text}1 2 3 4 5 6 7 8"), Fault::ExtraRow, 5),
        ((1..=16).map(|fish| format!("{fish} {}\n", fish % 8)).collect(), Fault::DirectionsFromZero, 8),
    ] {
        let error = text.parse::<shark::Board>().expect_err(&text);
        assert_eq!((error.fault, error.line), (fault, Some(line)), "{text}");
    }
}

#[test]
fn a_message_shows_only_a_safe_excerpt() {
    let error =
        format!("2\n2 \u{1b}[2J\n2 {}", "x".repeat(999)).parse::<game2048::Board>().unwrap_err().to_string();
    assert!(error.len() < 80 && !error.contains('\u{1b}'), "{error}");
}

#[test]
fn printing_then_parsing_is_the_identity() {
    let mut rng = Rng::with_seed(10);
    for n in (1..=32).cycle().take(320) {
        let board = board_2048(&mut rng, n);
        assert_eq!(board.to_string().parse(), Ok(board));
        let board = board_shark(&mut rng);
        assert_eq!(board.to_string().parse(), Ok(board));
    }
}

#[test]
fn a_lost_or_mistyped_number_never_gives_a_board() {
    let mut rng = Rng::with_seed(11);
    for n in (2..=6).cycle().take(2000) {
        let text = board_2048(&mut rng, n).to_string();
        let mut words: Vec<String> = text.split_inclusive([' ', '\n']).map(String::from).collect();
        let word = &mut words[rng.usize(1..=n * n)];
        *word = word.replace(word.trim(), ["", "x", "4o", "?", "2 2"][rng.usize(..5)]);
        let text = words.concat();
        assert!(text.parse::<game2048::Board>().is_err(), "{text}");
    }
}

#[test]
fn no_text_panics_the_readers() {
    let pieces: Vec<&str> =
        "0~1~2~4~16~33~99999999999~ ~ ~\n~\n~\r~\t~,~;~[~]~(~-~>~=~:~#~/~*~\\~n~.~'~답~→~\u{feff}~\0"
            .split('~')
            .collect();
    let mut rng = Rng::with_seed(12);
    let mut boards = 0;
    for _ in 0..100_000 {
        let mut text = String::from(["", "2\n2 2\n4 4", SAMPLES[0].0][rng.usize(..3)]);
        for _ in 0..rng.usize(..12) {
            let at = rng.usize(..=text.len());
            if text.is_char_boundary(at) {
                text.insert_str(at, pieces[rng.usize(..pieces.len())]);
            }
        }
        boards += usize::from(text.parse::<game2048::Board>().is_ok())
            + usize::from(text.parse::<shark::Board>().is_ok());
    }
    assert!(boards > 1000, "the texts should reach past the first checks");
}
