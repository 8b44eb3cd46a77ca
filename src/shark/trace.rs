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

/// Any word may be a mark, so `fish 3 dir 4` could be a row. It is a heading if a whole grid
/// follows it, or if it has more kinds of word than a shark and an empty cell need.
fn read_row(rest: &[Row], begun: bool) -> Option<Vec<Mark>> {
    let is_mark = |text: &str| {
        ["shark", "상어", "none", "null", "empty"].iter().any(|it| it.eq_ignore_ascii_case(text))
    };
    let is_prose = |word: &&Word| {
        word.text.chars().filter(|&c| c.is_ascii_alphabetic() || c >= '가').count() > 1 && !is_mark(word.text)
    };
    let prose: Vec<&Word> = rest[0].words.iter().filter(is_prose).take(CELLS).collect();
    let grid_follows = || {
        let is_next =
            |(i, row): (usize, &Row)| row.line() <= rest[0].line() + i + 1 && read_cells(row).len() == SIDE;
        rest.get(1..=SIDE).is_some_and(|rows| rows.iter().enumerate().all(is_next))
    };
    let is_heading = match prose[..] {
        [] => false,
        [first, ..] => prose.iter().any(|word| word.text != first.text) || (!begun && grid_follows()),
    };
    (!is_heading && rest[0].len() <= 2 * CELLS).then(|| read_cells(&rest[0]))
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
            for print in text::prints(&rows, SIDE, |rest, begun| read_row(rest, begun).map(Ok)) {
                let (line, marks) = print?;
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
