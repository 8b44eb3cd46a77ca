//! Holds the grids that a program printed against the rules.

use super::{Board, CELLS, Fish, Hunt, Position, SIDE};
use crate::text::{self, Cells, Row, Word};
use crate::{InputError, Stray, Trace};

/// A printed cell: its fish, or 0 for any other mark, and its direction if that is printed.
#[derive(Clone, Copy)]
struct Mark {
    fish: u32,
    heading: Heading,
}

#[derive(Clone, Copy)]
enum Heading {
    Unknown,
    /// Counted from 0 or from 1.
    Number(u32),
    Arrow(u32),
}

fn read_mark(words: &[Word]) -> Mark {
    let arrow = (1..).zip(["↑", "↖", "←", "↙", "↓", "↘", "→", "↗"]).find_map(|(direction, arrow)| {
        words[words.len() - 1].text.strip_suffix(arrow).map(|rest| (direction, rest))
    });
    let (number, heading) = match (words, arrow) {
        ([_], Some((direction, number))) => (number, Heading::Arrow(direction)),
        (_, Some((direction, _))) => (words[0].text, Heading::Arrow(direction)),
        ([fish, direction], None) => {
            (fish.text, direction.text.parse().map_or(Heading::Unknown, Heading::Number))
        }
        _ => (words[0].text, Heading::Unknown),
    };
    Mark { fish: number.parse().ok().filter(|&number| Fish::new(number).is_some()).unwrap_or(0), heading }
}

fn read_cells(row: &Row) -> Vec<Mark> {
    let bracketed = row.words.iter().any(|word| word.ends_pair);
    let (mut cells, mut rest) = (Vec::new(), &row.words[..]);
    while !rest.is_empty() {
        let is_pair = match row.len() {
            _ if bracketed => rest.get(1).is_some_and(|word| word.ends_pair),
            8 | 32 => true,
            // Pairs for the fish, and one mark for each other cell.
            5..8 => rest.len() > 1 && read_mark(&rest[..1]).fish != 0,
            _ => false,
        };
        let (cell, after) = rest.split_at(1 + usize::from(is_pair));
        cells.push(read_mark(cell));
        rest = after;
    }
    cells
}

/// Any word may be a mark, but `fish 3 dir 4` has more kinds of word than marks account for.
fn read_row(row: &Row) -> Option<Result<Vec<Mark>, InputError>> {
    let is_usual = |word: &Word| {
        ["shark", "상어", "none", "null", "empty"].iter().any(|it| it.eq_ignore_ascii_case(word.text))
    };
    let mut others = row.words.iter().filter(|word| word.is_prose() && !is_usual(word));
    let is_heading = others.next().is_some_and(|first| others.any(|word| word.text != first.text));
    (!is_heading && row.len() <= 2 * CELLS).then(|| Ok(read_cells(row)))
}

/// Some programs print the directions as a second grid: no number is above 8, and some repeat.
fn is_directions(marks: &[Mark]) -> bool {
    let repeats = |number| marks.iter().filter(|mark| mark.fish == number).count() > 1;
    marks.iter().all(|mark| mark.fish <= 8) && (1..=8).any(repeats)
}

impl Board {
    /// Finds the first printed grid that no hunt passes through.
    ///
    /// Anything but a fish's number counts as no fish, so any marks for the shark and for empty
    /// cells will do. Directions are compared if they are printed, counted from 0 or from 1.
    pub fn trace(&self, printed: &str) -> Result<Trace<Position>, InputError> {
        let rows = text::printed_rows(printed, Cells::Pairs)?;
        let mut positions = vec![Position::start(self)];
        self.collect(&self.explore(), &mut Vec::new(), &mut positions)?;
        let [from_one, from_zero] = [0, 1].map(|offset| {
            let mut right = 0;
            for print in text::prints(&rows, SIDE, read_row) {
                let (line, marks) = print?;
                if is_directions(&marks) {
                    continue;
                }
                if let Some(stray) = stray(&marks, offset, &positions, line) {
                    return Ok(Trace { right, stray: Some(stray) });
                }
                right += 1;
            }
            Ok(Trace { right, stray: None })
        });
        // The way of counting that the program uses is the one that fits for longer.
        let fit = |trace: &Result<Trace<_>, _>| match trace {
            Ok(Trace { right, stray: Some(stray) }) => (*right, CELLS - stray.differing.len()),
            _ => (usize::MAX, 0),
        };
        if fit(&from_zero) > fit(&from_one) { from_zero } else { from_one }
    }

    fn collect(
        &self,
        hunt: &Hunt,
        eaten: &mut Vec<Fish>,
        positions: &mut Vec<Position>,
    ) -> Result<(), InputError> {
        eaten.push(hunt.fish);
        positions.extend(self.last_round(eaten)?);
        hunt.next.iter().try_for_each(|next| self.collect(next, eaten, positions))?;
        eaten.pop();
        Ok(())
    }
}

fn stray(marks: &[Mark], offset: u32, positions: &[Position], line: usize) -> Option<Stray<Position>> {
    let direction = |mark: &Mark| match mark.heading {
        Heading::Number(number) if mark.fish != 0 => Some(number.saturating_add(offset)),
        Heading::Arrow(direction) if mark.fish != 0 => Some(direction),
        _ => None,
    };
    let differs = |position: &Position, cell: usize| {
        marks[cell].fish != position.cells[2 * cell]
            || direction(&marks[cell]).is_some_and(|direction| direction != position.cells[2 * cell + 1])
    };
    if positions.iter().any(|position| !(0..CELLS).any(|cell| differs(position, cell))) {
        return None;
    }
    let differing = |position| (0..CELLS).filter(move |&cell| differs(position, cell));
    let nearest = positions.iter().min_by_key(|position| differing(position).count())?;
    let shown = |mark| direction(mark).filter(|direction| (1..=8).contains(direction)).unwrap_or(0);
    let printed = marks.iter().flat_map(|mark| [mark.fish, shown(mark)]).collect();
    Some(Stray { line, printed, nearest: nearest.clone(), differing: differing(nearest).collect() })
}
