//! A 2048 search that can be given a faulty move, and that prints in many places and styles.

use std::fmt::Write;

use tileshark::game2048::Board;

use crate::support::reference::{self, Rows};

pub type Slide = fn(&[u32]) -> Vec<u32>;

fn packed(lane: &[u32]) -> Vec<u32> {
    let tiles = lane.iter().copied().filter(|&tile| tile != 0);
    tiles.chain(std::iter::repeat(0)).take(lane.len()).collect()
}

fn merged(lane: &[u32]) -> Vec<u32> {
    let mut lane = lane.to_vec();
    for i in 1..lane.len() {
        if lane[i - 1] == lane[i] {
            lane[i - 1] += std::mem::take(&mut lane[i]);
        }
    }
    lane
}

pub const RIGHT: Slide = |lane| packed(&merged(&packed(lane)));
pub const MERGES_TWICE: Slide = |lane| RIGHT(&RIGHT(lane));
pub const LEAVES_GAPS: Slide = |lane| merged(&packed(lane));
pub const MERGES_FIRST: Slide = |lane| packed(&merged(lane));
pub const LOSES_TILES: Slide = |lane| RIGHT(&[&lane[..lane.len() - 1], &[0]].concat());

pub fn turned(rows: &Rows, turns: usize) -> Rows {
    (0..turns % 4).fold(rows.clone(), |rows, _| reference::rotate(&rows))
}

/// Where in its search a program prints, and what.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    OnEntry,
    AfterRecursion,
    AtLeaves,
    NeverTurnedBack,
    AfterEachStage,
    OnlyMidMove,
    AfterEachLane,
    WhileFilling,
    WithFlags,
    WithLanes,
    WithPackedLanes,
    WithFirstLane,
    WithTiles,
    WithPath,
}

pub const PLACES: [Place; 14] = {
    use Place::*;
    [
        OnEntry,
        AfterRecursion,
        AtLeaves,
        NeverTurnedBack,
        AfterEachStage,
        OnlyMidMove,
        AfterEachLane,
        WhileFilling,
        WithFlags,
        WithLanes,
        WithPackedLanes,
        WithFirstLane,
        WithTiles,
        WithPath,
    ]
};

/// Writes a board, given the moves so far.
pub type Style = fn(&Rows, &[usize]) -> String;

fn joined(row: &[impl ToString], between: &str) -> String {
    row.iter().map(ToString::to_string).collect::<Vec<_>>().join(between)
}

fn each_row(rows: &Rows, write: impl Fn(usize, &[u32]) -> String) -> String {
    rows.iter().enumerate().map(|(i, row)| write(i, row) + "\n").collect()
}

fn plain(rows: &Rows) -> String {
    each_row(rows, |_, row| joined(row, " "))
}

fn each_tile(rows: &Rows, write: impl Fn(u32) -> String) -> String {
    each_row(rows, |_, row| row.iter().map(|&tile| write(tile)).collect()) + "\n"
}

fn padded(rows: &Rows, before: usize, after: usize, pad: i32) -> String {
    let side = before + rows.len() + after;
    let tile =
        |r: usize, c: usize| Some(*rows.get(r.checked_sub(before)?)?.get(c.checked_sub(before)?)? as i32);
    (0..side)
        .map(|r| joined(&(0..side).map(|c| tile(r, c).unwrap_or(pad)).collect::<Vec<_>>(), " ") + "\n")
        .collect()
}

fn last(path: &[usize]) -> usize {
    path.last().copied().unwrap_or(0)
}

pub const STYLES: [Style; 28] = [
    |rows, _| plain(rows) + "\n",
    |rows, _| plain(rows),
    |rows, _| format!("{rows:?}\n"),
    |rows, _| format!("board = {:?}\n", rows.concat()),
    |rows, path| format!("{} {} {rows:?}\n", path.len(), last(path)),
    |rows, path| format!("depth {} dir {}\n{}-------\n", path.len(), last(path), plain(rows)),
    |rows, path| format!("{} {}\n{}", path.len(), last(path), plain(rows)),
    |rows, path| format!("{} {} {}\n{}\n", path.len(), last(path), reference::largest(rows), plain(rows)),
    |rows, path| format!("path: {}\n{}", joined(path, " "), plain(rows)),
    |rows, path| format!("{path:?}\n{}", each_row(rows, |_, row| format!("{row:?}"))),
    |rows, _| format!("{}\n{}", vec!["-"; rows.len()].join(" "), plain(rows)),
    |rows, _| format!("{}max {}\n", plain(rows), reference::largest(rows)),
    |rows, _| each_row(rows, |i, row| format!("{i}: {}", joined(row, " "))),
    |rows, _| each_row(rows, |i, row| format!("{i} {}", joined(row, "\t"))) + "\n",
    |rows, _| each_row(rows, |i, row| format!("board[{i}] = {row:?}")),
    |rows, _| each_row(rows, |i, row| format!("row {} | {}", i + 1, joined(row, " "))),
    |rows, _| each_row(rows, |_, row| format!("+----+\n|{}|", joined(row, "|"))) + "+----+\n\n",
    |rows, _| plain(rows).replace('\n', " \r\n") + "\r\n",
    |rows, _| format!("[{}]\n", each_row(rows, |_, row| format!(" [{}.]", joined(row, ". "))).trim()),
    |rows, _| each_tile(rows, |tile| if tile == 0 { "   .".into() } else { format!("{tile:4}") }),
    |rows, _| each_tile(rows, |tile| format!("[{tile}]")),
    |rows, _| each_tile(rows, |tile| format!("\u{1b}[31m{tile}\u{1b}[0m ")),
    |rows, _| each_row(rows, |_, row| format!("[np.int64({})]", joined(row, "), np.int64("))),
    |rows, _| each_tile(rows, |tile| format!("{} ", tile.max(1).ilog2())),
    |rows, _| padded(rows, 1, 1, -1) + "\n",
    |rows, _| padded(rows, 1, 1, 0),
    |rows, _| padded(rows, 1, 0, 0) + "\n",
    |rows, _| padded(rows, 0, 7 - rows.len().min(7), 0) + "\n",
];

pub struct Program {
    slide: Slide,
    depth: usize,
    place: Place,
    style: Style,
    text: String,
}

impl Program {
    pub fn run(board: &Board, slide: Slide, depth: usize, place: Place, style: Style) -> String {
        let mut program = Self { slide, depth, place, style, text: String::new() };
        program.search(&reference::rows(board.tiles(), board.size()), &[]);
        program.text
    }

    fn print(&mut self, rows: &Rows, path: &[usize]) {
        self.text += &(self.style)(rows, path);
    }

    fn search(&mut self, rows: &Rows, path: &[usize]) {
        match self.place {
            Place::AfterRecursion | Place::OnlyMidMove => {}
            Place::AtLeaves if path.len() < self.depth => {}
            _ => self.print(rows, path),
        }
        for turns in (0..4).filter(|_| path.len() < self.depth).collect::<Vec<_>>() {
            let path = [path, &[turns]].concat();
            let before = turned(rows, turns);
            let after: Rows = before.iter().map(|lane| (self.slide)(lane)).collect();
            self.print_inside_move(&before, &after, &path);
            self.search(
                &turned(&after, if self.place == Place::NeverTurnedBack { 0 } else { 4 - turns }),
                &path,
            );
        }
        if self.place == Place::AfterRecursion {
            self.print(rows, path);
        }
    }

    fn print_inside_move(&mut self, before: &Rows, after: &Rows, path: &[usize]) {
        let n = before.len();
        let stage = |slide: Slide| before.iter().map(|lane| slide(lane)).collect::<Rows>();
        let mut say = |line: String| writeln!(self.text, "{line}").unwrap();
        match self.place {
            Place::AfterEachStage => {
                [packed, LEAVES_GAPS].into_iter().for_each(|it| self.print(&stage(it), path))
            }
            Place::OnlyMidMove => self.print(&stage(LEAVES_GAPS), path),
            Place::AfterEachLane => {
                (1..n).for_each(|i| self.print(&[&after[..i], &before[i..]].concat(), path))
            }
            Place::WhileFilling => {
                for count in (0..n * n).step_by(2) {
                    let mut tiles = after.concat();
                    tiles[count..].fill(0);
                    self.print(&reference::rows(&tiles, n), path);
                }
            }
            Place::WithFlags => {
                let flags = before.concat().into_iter().zip(after.concat()).map(|(a, b)| u32::from(a < b));
                self.print(&reference::rows(&flags.collect::<Vec<_>>(), n), path);
            }
            Place::WithLanes => before.iter().zip(after).for_each(|(a, b)| say(format!("{a:?}\n{b:?}"))),
            Place::WithPackedLanes => {
                let tiles =
                    |lane: &Vec<u32>| lane.iter().copied().filter(|&tile| tile != 0).collect::<Vec<_>>();
                before.iter().for_each(|lane| say(format!("{:?}", tiles(lane))));
            }
            Place::WithFirstLane => say(joined(&after[0], " ")),
            Place::WithTiles => {
                let tiles = (0..n * n).filter(|cell| after[cell / n][cell % n] != 0);
                tiles
                    .for_each(|cell| say(format!("{} {} {}", cell / n, cell % n, after[cell / n][cell % n])));
            }
            Place::WithPath => say(joined(path, " ")),
            _ => {}
        }
    }
}
