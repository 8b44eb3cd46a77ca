//! Right and wrong shark programs, each printing in many styles.

use fastrand::Rng;
use tileshark::shark::Board;

use crate::support::{board_shark, reference};

const BOARDS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Living,
    /// The shark is on it.
    JustEaten,
    Eaten,
}

/// An eaten fish stays in its cell and is swapped about, as in most programs.
#[derive(Clone, Copy)]
struct Slot {
    fish: i32,
    /// Counted from 1, and never brought back into 1 to 8.
    turns: i32,
    content: Content,
}

impl Slot {
    fn direction(self) -> i32 {
        (self.turns - 1).rem_euclid(8) + 1
    }

    /// Its text if it lives, or else the mark for the shark or for an empty cell.
    fn or(self, shark: &str, empty: &str, text: String) -> String {
        match self.content {
            Content::Living => text,
            Content::JustEaten => shark.into(),
            Content::Eaten => empty.into(),
        }
    }
}

type Sea = [Slot; 16];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    AfterSwims,
    AfterBite,
    AfterRecursion,
    AtLeaves,
    AfterEachSwim,
    AtEachTurn,
}

const PLACES: [Place; 6] = [
    Place::AfterSwims,
    Place::AfterBite,
    Place::AfterRecursion,
    Place::AtLeaves,
    Place::AfterEachSwim,
    Place::AtEachTurn,
];

const CELL_STYLES: [fn(Slot) -> String; 22] = [
    |it| it.or("-1", "0", format!("{}", it.fish)),
    |it| it.or("9", "0", format!("{}", it.fish)),
    |it| it.or("S", ".", format!("{:2}", it.fish)),
    |it| it.or("🦈", "__", format!("{:02}", it.fish)),
    |it| it.or("상어", "빈칸", format!("{}번", it.fish)),
    |it| it.or("-2", "-1", format!("{}", it.fish - 1)),
    |it| format!("{}", it.fish),
    |it| format!("{} {}", it.fish, it.direction()),
    |it| it.or("S", "0", format!("{} {}", it.fish, it.direction())),
    |it| it.or("0,0", "0,0", format!("{},{}", it.fish, it.direction() % 8)),
    |it| it.or("S:3", "0:0", format!("{}:{}", it.fish, it.direction())),
    |it| it.or("17/4", "-1/-1", format!("{}/{}", it.fish - 1, it.direction() - 1)),
    |it| it.or("[-1, 3],", "[],", format!("[{}, {}],", it.fish, it.direction() - 1)),
    |it| it.or("None", "[None, 2]", format!("({}, {})", it.fish, it.turns)),
    |it| it.or("(5, 0)", "(2, 0)", format!("({}, {})", it.direction(), it.fish)),
    |it| it.or("X(0)", "X(3)", format!("{}({})", it.fish, it.direction())),
    |it| {
        it.or(
            "S↓",
            ". ",
            format!("{}{}", it.fish, "↑↖←↙↓↘→↗".chars().nth(it.direction() as usize - 1).unwrap()),
        )
    },
    |it| it.or("null", "null", format!("Fish [num={}, dir={}]", it.fish, it.direction())),
    |it| format!("Fish{{x=1, y=2, num={}, dir={}}}", it.fish, it.direction() - 1),
    |it| format!("{{'num': {}, 'dir': {}, 'alive': True}},", it.fish, it.direction()),
    |it| it.or("0", "0", format!("({}, {})", it.fish, (9 - it.direction()) % 8)),
    |it| format!("({}, {})", it.fish, i32::from(it.content == Content::Living)),
];

fn rows(cells: &[String], write: impl Fn(usize, String) -> String) -> String {
    cells.chunks(4).enumerate().map(|(i, row)| write(i, row.join(" ")) + "\n").collect()
}

fn plain(cells: &[String]) -> String {
    rows(cells, |_, row| row)
}

fn table(sea: &Sea, write: fn(i32, usize, Slot) -> String) -> String {
    let place = |fish| sea.iter().position(|slot| slot.fish == fish && slot.content == Content::Living);
    (1..=16).filter_map(|fish| place(fish).map(|cell| write(fish, cell, sea[cell]) + "\n")).collect()
}

const GRID_STYLES: [fn(&[String], &Sea) -> String; 16] = [
    |cells, _| plain(cells),
    |cells, _| plain(cells) + "\n",
    |cells, sea| format!("--- fish {} ---\n{}", sea[5].fish, plain(cells)),
    |cells, sea| format!("shark 0 0 {}\n{}", sea[5].fish, plain(cells)),
    |cells, sea| format!("0 0 {} {}\n{}", sea[6].direction(), sea[5].fish, plain(cells)),
    |cells, _| format!("- - - -\n{}- - - -\n", plain(cells)),
    |cells, _| rows(cells, |i, row| format!("{i}: {row}")),
    |cells, _| rows(cells, |i, row| format!("{i} | {row}")) + "\n",
    |cells, _| rows(cells, |i, row| format!("sea[{i}] = [{row}]")),
    |cells, _| format!("12 3 [{}]\n", rows(cells, |_, row| format!("[{row}],")).replace('\n', " ")),
    |cells, _| format!("sea: {}\n", cells.join(" ")),
    |cells, _| plain(&(0..16).map(|i| cells[i % 4 * 4 + i / 4].clone()).collect::<Vec<_>>()) + "\n",
    |cells, sea| plain(cells) + &plain(&sea.map(|slot| slot.direction().to_string())),
    |cells, sea| {
        plain(cells)
            + &table(sea, |fish, cell, it| format!("{fish} {} {} {}", cell / 4, cell % 4, it.direction()))
    },
    |cells, sea| table(sea, |fish, cell, _| format!("fish {fish} at {cell}")) + &plain(cells),
    |cells, sea| {
        format!("{}alive: {}\n", plain(cells), table(sea, |fish, _, _| fish.to_string()).replace('\n', " "))
    },
];

struct Program {
    place: Place,
    /// What a turn adds to the direction.
    turn: i32,
    reach: i32,
    seas: Vec<Sea>,
}

fn ahead(cell: usize, direction: i32, distance: i32) -> Option<usize> {
    reference::ahead((cell / 4, cell % 4), direction as u32, distance).map(|(row, column)| 4 * row + column)
}

impl Program {
    fn run(board: &Board, place: Place, turn: i32, reach: i32) -> Vec<Sea> {
        let numbers = board.numbers().map(|number| number as i32);
        let slot = |cell: usize| Slot {
            fish: numbers[2 * cell],
            turns: numbers[2 * cell + 1],
            content: Content::Living,
        };
        let mut program = Self { place, turn, reach, seas: Vec::new() };
        program.hunt(std::array::from_fn(slot), 0);
        program.seas
    }

    fn print(&mut self, place: Place, sea: Sea) {
        self.seas.extend((place == self.place).then_some(sea));
    }

    fn hunt(&mut self, mut sea: Sea, shark: usize) {
        sea[shark].content = Content::JustEaten;
        self.print(Place::AfterBite, sea);
        for fish in 1..=16 {
            let Some(from) = sea.iter().position(|it| it.fish == fish && it.content == Content::Living)
            else {
                continue;
            };
            while ahead(from, sea[from].direction(), 1).is_none_or(|to| to == shark) {
                sea[from].turns += self.turn;
                self.print(Place::AtEachTurn, sea);
            }
            let to = ahead(from, sea[from].direction(), 1).unwrap();
            sea.swap(from, to);
            self.print(Place::AfterEachSwim, sea);
        }
        self.print(Place::AfterSwims, sea);
        let cells = (1..=self.reach).filter_map(|distance| ahead(shark, sea[shark].direction(), distance));
        let prey: Vec<usize> = cells.filter(|&cell| sea[cell].content == Content::Living).collect();
        for &cell in &prey {
            let mut next = sea;
            next[shark].content = Content::Eaten;
            self.hunt(next, cell);
        }
        self.print(
            if prey.is_empty() && self.place == Place::AtLeaves { self.place } else { Place::AfterRecursion },
            sea,
        );
    }
}

fn text(seas: &[Sea], cell: usize, grid: usize) -> String {
    seas.iter().map(|sea| GRID_STYLES[grid](&sea.map(CELL_STYLES[cell]), sea)).collect()
}

fn board(rng: &mut Rng) -> Board {
    std::iter::repeat_with(|| board_shark(rng)).find(|board| board.solve().eaten.len() > 2).unwrap()
}

fn styles() -> impl Iterator<Item = (usize, usize)> {
    let all = (0..CELL_STYLES.len()).flat_map(|cell| (0..GRID_STYLES.len()).map(move |grid| (cell, grid)));
    // Pairs among single marks, all on one line, cannot be cut into rows.
    all.filter(|&style| style != (8, 10))
}

#[test]
fn no_right_program_is_accused() {
    let mut rng = Rng::with_seed(50);
    let mut failures = Vec::new();
    for (cell, grid) in styles().flat_map(|style| [style; BOARDS]) {
        let (board, place) = (board(&mut rng), PLACES[rng.usize(..PLACES.len())]);
        let mut seas = Program::run(&board, place, 1, 3);
        seas.truncate(40);
        let text = text(&seas, cell, grid);
        match board.trace(&text) {
            Ok(trace) if trace.stray.is_none() && trace.right >= seas.len() => {}
            other => failures.push(format!(
                "{cell} {grid} {place:?} {} {:?}",
                seas.len(),
                other.map(|it| (
                    it.right,
                    it.stray.map(|it| text.lines().skip(it.line - 1).take(4).collect::<Vec<_>>())
                ))
            )),
        }
        // A paste may stop anywhere.
        let start: String = text.chars().take(rng.usize(..text.len())).collect();
        failures.extend(board.trace(&start).ok().and_then(|it| it.stray).map(|it| {
            format!(
                "CUT {cell} {grid} {} {:?}",
                it.line,
                start.lines().skip(it.line - 1).take(5).collect::<Vec<_>>()
            )
        }));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_wrong_turn_is_found_in_every_style() {
    let mut rng = Rng::with_seed(51);
    let mut failures = Vec::new();
    for (cell, grid) in styles() {
        let board = board(&mut rng);
        let [right, wrong] = [1, 7].map(|turn| Program::run(&board, Place::AfterEachSwim, turn, 3));
        let first =
            right.iter().zip(&wrong).position(|(a, b)| a.map(|it| it.fish) != b.map(|it| it.fish)).unwrap();
        let found = board
            .trace(&text(&wrong[..wrong.len().min(40)], cell, grid))
            .map(|it| it.stray.map(|it| it.index));
        // The first wrong sea may be one that later swims make rightly.
        let is_found = matches!(found, Ok(Some(index)) if (first..=first + 1).contains(&index));
        // A shark that is marked as a fish may be too doubtful to accuse.
        if !(is_found || (cell == 1 && !matches!(found, Ok(Some(_))))) {
            failures.push(format!("{cell} {grid} {first} {found:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_short_sighted_shark_is_told_the_bite_that_it_lacks() {
    let mut rng = Rng::with_seed(52);
    let mut told = 0;
    for board in (0..30).map(|_| board(&mut rng)) {
        let trace =
            |reach| board.trace(&text(&Program::run(&board, Place::AfterSwims, 1, reach), 0, 1)).unwrap();
        assert_eq!(trace(3).missing, None);
        let Some(missing) = trace(1).missing else { continue };
        assert!(board.solve().eaten.starts_with(&missing.eaten));
        let before =
            board.replay(&missing.eaten[..missing.eaten.len() - 1]).unwrap().pop().unwrap().sea.shark();
        assert_ne!(before.cell.neighbour(before.direction), missing.shark.map(|shark| shark.cell));
        told += 1;
    }
    assert!(told > 15, "{told}");
}

#[test]
fn a_wrong_sea_is_set_beside_one_of_its_own_round() {
    let mut rng = Rng::with_seed(53);
    let mut shown = 0;
    // Eaten fish are cleared in the first style, and stay in the second.
    for (board, cell) in (0..100).map(|i| (board(&mut rng), [0, 6][i % 2])) {
        let mut seas = Program::run(&board, Place::AfterBite, 1, 3)[..1].to_vec();
        seas.push(Program::run(&board, Place::AfterSwims, 7, 3)[0]);
        let Some(stray) = board.trace(&text(&seas, cell, 1)).unwrap().stray else { continue };
        assert_eq!((stray.index, stray.nearest.eaten.len()), (1, 1), "{board}");
        shown += 1;
    }
    assert!(shown > 90, "{shown}");
}

#[test]
fn the_prints_of_another_input_are_not_accused() {
    let mut rng = Rng::with_seed(54);
    for cell in 0..CELL_STYLES.len() {
        let seas = Program::run(&board(&mut rng), PLACES[cell % PLACES.len()], 1, 3);
        let trace = board(&mut rng).trace(&text(&seas[..seas.len().min(20)], cell, 1));
        assert_eq!(trace.ok().and_then(|it| it.stray), None, "style {cell}");
    }
}

#[test]
fn rows_of_fish_and_of_directions_may_stand_side_by_side() {
    let board = board(&mut Rng::with_seed(55));
    let row = |row: &[Slot]| {
        let [fish, directions] = [|it: &Slot| it.fish, |it: &Slot| it.direction()]
            .map(|field| row.iter().map(field).collect::<Vec<_>>());
        format!("{fish:?} {directions:?}\n")
    };
    let text = |seas: &[Sea]| seas.concat().chunks(4).map(row).collect::<String>();
    let mut seas = Program::run(&board, Place::AfterSwims, 1, 3);
    let trace = board.trace(&text(&seas)).unwrap();
    assert_eq!((trace.right, trace.stray), (seas.len(), None));
    seas[0][9].turns += 1;
    assert_eq!(board.trace(&text(&seas)).unwrap().stray.unwrap().differing, [9]);
}
