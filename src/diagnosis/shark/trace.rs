//! Holds the grids that a program printed against the rules.

use crate::shark::{Board, CELLS, Direction, Fish, Hunt, Position, SIDE};
use crate::text::{Cells, Prints, Row, Word};
use crate::{Fault, InputError, Stray, Trace};

/// A printed direction that is none of the eight. One that is not printed is 0.
const NO_DIRECTION: u32 = 9;

/// A cell's fish and direction, or `0 0` for any other mark. The program's ↑ is `1 - offset`.
fn read_cell(words: &[Word], offset: u32) -> [u32; 2] {
    let last = words[words.len() - 1].text;
    let arrow = (1..).zip("↑↖←↙↓↘→↗".chars()).find(|&(_, arrow)| last.ends_with(arrow));
    let fish = words[0].text.trim_end_matches(|c| arrow.is_some_and(|(_, arrow)| c == arrow));
    let direction = match (arrow, last.parse::<u32>()) {
        (Some((direction, _)), _) => direction,
        (None, Ok(number)) if words.len() == 2 => {
            Direction::new(number.saturating_add(offset)).map_or(NO_DIRECTION, |it| it.number().into())
        }
        _ => 0,
    };
    fish.parse().ok().and_then(Fish::new).map_or([0, 0], |fish| [fish.number().into(), direction])
}

fn read_row(row: &Row, offset: u32) -> Option<Vec<u32>> {
    // Any word may be a mark, but `fish 3 dir 4` has more kinds of word than marks account for.
    let is_usual = |word: &Word| {
        ["shark", "상어", "none", "null", "empty"].iter().any(|it| it.eq_ignore_ascii_case(word.text))
    };
    let mut others = row.words.iter().filter(|word| word.is_prose() && !is_usual(word));
    if row.len() > 2 * CELLS || others.next().is_some_and(|first| others.any(|word| word.text != first.text))
    {
        return None;
    }
    let bracketed = row.words.iter().any(|word| word.ends_pair);
    let (mut numbers, mut rest) = (Vec::new(), &row.words[..]);
    while !rest.is_empty() {
        let is_pair = match row.len() {
            _ if bracketed => rest.get(1).is_some_and(|word| word.ends_pair),
            8 | 32 => true,
            // Pairs for the fish, and one mark for each other cell.
            5..8 => rest.len() > 1 && read_cell(&rest[..1], offset)[0] != 0,
            _ => false,
        };
        let (cell, after) = rest.split_at(1 + usize::from(is_pair));
        numbers.extend(read_cell(cell, offset));
        rest = after;
    }
    Some(numbers)
}

/// Some programs print the directions as a second grid: no number is above 8, and some repeat.
fn is_directions(numbers: &[u32]) -> bool {
    let fish = || numbers.iter().step_by(2);
    fish().all(|&number| number <= 8) && (1..=8).any(|number| fish().filter(|&&it| it == number).count() > 1)
}

impl Board {
    /// Finds the first printed grid that no hunt passes through.
    ///
    /// Anything but a fish's number counts as no fish, so any marks for the shark and for empty
    /// cells will do. Directions are compared if they are printed, counted from 0 or from 1.
    pub fn trace(&self, printed: &str) -> Result<Trace<Position>, InputError> {
        let mut positions = vec![Position::start(self)];
        self.collect(&self.explore(), &mut Vec::new(), &mut positions)?;
        let [from_one, from_zero] = [0, 1].map(|offset| trace(printed, offset, &positions));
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

fn trace(printed: &str, offset: u32, positions: &[Position]) -> Result<Trace<Position>, InputError> {
    let prints = Prints::read(printed, SIDE, Cells::Pairs, &|row| read_row(row, offset).map(Ok));
    let mut right = 0;
    for (line, grid) in prints.boards().filter(|(_, grid)| !is_directions(grid)) {
        let differs = |position: &Position, cell: usize| {
            let (fish, direction) = (2 * cell, 2 * cell + 1);
            grid[fish] != position.cells[fish] || ![0, position.cells[direction]].contains(&grid[direction])
        };
        let differing = |position| (0..CELLS).filter(move |&cell| differs(position, cell));
        if positions.iter().all(|position| differing(position).next().is_some())
            && let Some(nearest) = positions.iter().min_by_key(|position| differing(position).count())
        {
            let printed = grid.chunks(2).flat_map(|cell| [cell[0], cell[1] % NO_DIRECTION]).collect();
            let stray =
                Stray { line, printed, nearest: nearest.clone(), differing: differing(nearest).collect() };
            return Ok(Trace { right, stray: Some(stray) });
        }
        right += 1;
    }
    let only_directions = || (right == 0).then(|| InputError::from(Fault::NoPrints).expected(SIDE));
    prints.fault.or_else(only_directions).map_or(Ok(Trace { right, stray: None }), Err)
}
