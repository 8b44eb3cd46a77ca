//! The rules once more, as naively as possible and sharing no code with the crate.

use std::collections::HashSet;

use tileshark::game2048::Move;

pub type Rows = Vec<Vec<u32>>;

pub fn rows(flat: &[u32], n: usize) -> Rows {
    flat.chunks(n).map(<[u32]>::to_vec).collect()
}

/// A quarter turn clockwise.
pub fn rotate(rows: &Rows) -> Rows {
    (0..rows.len()).map(|column| rows.iter().rev().map(|row| row[column]).collect()).collect()
}

fn slide_left(row: &[u32]) -> Vec<u32> {
    let mut tiles: Vec<u32> = row.iter().copied().filter(|&tile| tile != 0).collect();
    let mut i = 0;
    while i + 1 < tiles.len() {
        if tiles[i] == tiles[i + 1] {
            tiles[i] += tiles.remove(i + 1);
        }
        i += 1;
    }
    tiles.resize(row.len(), 0);
    tiles
}

pub fn tilt(rows: &Rows, towards: Move) -> Rows {
    let turns = match towards {
        Move::Left => 0,
        Move::Down => 1,
        Move::Right => 2,
        Move::Up => 3,
    };
    let turned = (0..turns).fold(rows.clone(), |rows, _| rotate(&rows));
    let slid = turned.iter().map(|row| slide_left(row)).collect();
    (0..(4 - turns) % 4).fold(slid, |rows, _| rotate(&rows))
}

pub fn largest(rows: &Rows) -> u32 {
    rows.concat().into_iter().max().unwrap()
}

/// The largest tile, and the fewest moves that make it.
pub fn best_2048(start: &Rows, max_moves: usize) -> (u32, usize) {
    let mut best = (largest(start), 0);
    let mut boards = HashSet::from([start.clone()]);
    for length in 1..=max_moves {
        boards = boards.iter().flat_map(|rows| Move::ALL.map(|towards| tilt(rows, towards))).collect();
        let answer = boards.iter().map(largest).max().unwrap();
        if answer > best.0 {
            best = (answer, length);
        }
    }
    best
}

/// `(fish, direction)` by row and column; fish 0 is an empty cell.
type Sea = [[(u32, u32); 4]; 4];

pub fn ahead((row, column): (usize, usize), direction: u32, distance: i32) -> Option<(usize, usize)> {
    let down = [-1, -1, 0, 1, 1, 1, 0, -1][direction as usize - 1];
    let right = [0, -1, -1, -1, 0, 1, 1, 1][direction as usize - 1];
    let (row, column) = (row as i32 + down * distance, column as i32 + right * distance);
    ((0..4).contains(&row) && (0..4).contains(&column)).then_some((row as usize, column as usize))
}

/// Every hunt, finished or not, in search order: the fish eaten, and the 32 numbers after the swims.
pub fn hunts(numbers: &[u32]) -> Vec<(Vec<u32>, Vec<u32>)> {
    let sea = [0, 1, 2, 3]
        .map(|row| [0, 1, 2, 3].map(|c| (numbers[8 * row + 2 * c], numbers[8 * row + 2 * c + 1])));
    let mut all = Vec::new();
    bite(sea, (0, 0), Vec::new(), &mut all);
    all
}

fn bite(mut sea: Sea, shark: (usize, usize), mut eaten: Vec<u32>, all: &mut Vec<(Vec<u32>, Vec<u32>)>) {
    let (meal, heading) = std::mem::take(&mut sea[shark.0][shark.1]);
    eaten.push(meal);
    for fish in 1..=16 {
        let Some(from) = (0..16).map(|i| (i / 4, i % 4)).find(|&(r, c)| sea[r][c].0 == fish) else {
            continue;
        };
        let mut direction = sea[from.0][from.1].1;
        while ahead(from, direction, 1).is_none_or(|cell| cell == shark) {
            direction = direction % 8 + 1;
        }
        let to = ahead(from, direction, 1).unwrap();
        sea[from.0][from.1] = sea[to.0][to.1];
        sea[to.0][to.1] = (fish, direction);
    }
    all.push((eaten.clone(), sea.concat().into_iter().flat_map(<[u32; 2]>::from).collect()));
    for cell in (1..4).filter_map(|distance| ahead(shark, heading, distance)) {
        if sea[cell.0][cell.1].0 != 0 {
            bite(sea, cell, eaten.clone(), all);
        }
    }
}
