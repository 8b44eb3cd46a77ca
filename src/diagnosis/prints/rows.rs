//! The rows of a whole text, and how they stand to one another.

use std::ops::Range;

use super::cells::{BAD_NUMBER, Cell, Line, MARK, NOTHING, WORD, first_bad_number};
use crate::text::{self, MAX_TEXT};
use crate::{Fault, InputError};

/// What stands between a row and the one before it.
#[derive(Clone, Copy, PartialEq)]
enum Gap {
    None,
    /// One line with no number or word in it.
    Blank,
    Wide,
}

pub struct Row {
    line: u32,
    label: u32,
    gap: Gap,
    /// It is a slice of a board that was printed as one flat list.
    pub is_flat: bool,
    cells: Range<u32>,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }
}

/// How one puzzle's boards are printed.
pub struct Layout {
    pub side: usize,
    /// Whether a cell may be two numbers.
    pub pairs: bool,
    /// The part of some cells that may be a row, or `None` if they are a heading.
    pub row: fn(&[Cell]) -> Option<&[Cell]>,
}

pub struct Rows {
    pub all: Vec<Row>,
    pub side: usize,
    pub pairs: bool,
    /// The last line, if the text may stop in the middle of it.
    cut_line: Option<u32>,
    cells: Vec<Cell>,
}

impl Rows {
    pub fn read(text: &str, &Layout { side, pairs, row }: &Layout) -> Result<Self, InputError> {
        if text.len() > MAX_TEXT {
            return Err(Fault::TextTooLong.into());
        }
        let mut rows = Self { all: Vec::new(), side, pairs, cut_line: None, cells: Vec::new() };
        let (mut gap, ends_with_space) = (Gap::Wide, text.ends_with(char::is_whitespace));
        // A list and a bare row are not parts of one board.
        let mut was_list = false;
        for (line, text) in (1..).zip(text::lines(text)) {
            let Line { cells, rows: ranges, label, is_prose, is_list, is_open } =
                Line::read(text, side, pairs);
            // `1` may be the start of fish 12.
            let may_go_on = |cell: &Cell| pairs && matches!(cell, [0 | 1 | MARK, NOTHING, ..]);
            rows.cut_line =
                (!ends_with_space && (is_open || cells.last().is_some_and(may_go_on))).then_some(line);
            if !ranges.is_empty() && std::mem::replace(&mut was_list, is_list) != is_list && gap == Gap::None
            {
                gap = Gap::Wide;
            }
            let before = rows.all.len();
            // Rows that share a line belong with no others.
            let mut stands_alone = ranges.len() > 1;
            for cells in ranges.into_iter().filter_map(|range| row(&cells[range])) {
                if is_prose && cells.iter().any(|cell| cell[0] == WORD) {
                    continue;
                }
                let is_flat =
                    side > 1 && [1, 1 + usize::from(pairs)].map(|k| k * side * side).contains(&cells.len());
                stands_alone |= is_flat;
                if is_flat || (stands_alone && rows.all.len() == before) {
                    gap = Gap::Wide;
                }
                for cells in cells.chunks(if is_flat { cells.len() / side } else { cells.len() }) {
                    let start = rows.cells.len() as u32;
                    rows.cells.extend(cells);
                    rows.all.push(Row { line, label, gap, is_flat, cells: start..rows.cells.len() as u32 });
                    gap = Gap::None;
                }
            }
            if rows.all.len() == before || stands_alone {
                let is_blank = gap == Gap::None && !text.contains(char::is_alphanumeric);
                gap = if is_blank { Gap::Blank } else { Gap::Wide };
            }
        }
        Ok(rows)
    }

    pub fn cells(&self, row: &Row) -> &[Cell] {
        &self.cells[row.cells.start as usize..row.cells.end as usize]
    }

    /// The rows of the grid that starts at row `start`.
    pub fn grid(&self, start: usize) -> impl Iterator<Item = &[Cell]> + Clone {
        self.all[start..start + self.side].iter().map(|row| self.cells(row))
    }

    pub fn line(&self, row: usize) -> usize {
        self.all[row].line as usize
    }

    /// What the grids of one print statement have in common.
    pub fn style(&self, start: usize) -> (u32, bool) {
        let labels = self.all[start..start + self.side].iter().map(|row| row.label);
        (labels.fold(0, u32::wrapping_add), self.all[start].is_flat)
    }

    /// The ways to cut a grid down to the side, without a row's number, a border or spare room.
    pub fn crops(&self, start: usize) -> impl Iterator<Item = Vec<Cell>> {
        let width = self.all[start].width();
        let is_even = self.grid(start).all(|row| row.len() == width);
        let spare = width.checked_sub(self.side).filter(|_| is_even);
        let is_margin = move |column: usize| {
            let numbers = || self.grid(start).map(|row| row[column][0]);
            let first = numbers().next().unwrap_or(0);
            (first <= 1 || first >= BAD_NUMBER) && numbers().all(|number| number == first)
                || (column == 0 && first <= 1 && numbers().eq((first..).take(self.side)))
        };
        // Beside a sea stand its directions. Tiles beside a board belong to a larger one.
        let fits = move |&skip: &usize| self.pairs || (0..skip).chain(skip + self.side..width).all(is_margin);
        let skips =
            spare.into_iter().flat_map(|spare| (0..=spare).filter(move |&skip| skip < 3 || skip == spare));
        skips
            .filter(fits)
            .map(move |skip| self.grid(start).flat_map(|row| &row[skip..skip + self.side]).copied().collect())
    }

    /// Splits the rows where something stands between them, and leaves out those that are too short.
    pub fn blocks(&self) -> Vec<Range<usize>> {
        let is_single = |i: usize| self.all.get(i).is_none_or(|row| row.gap != Gap::None);
        let mut blocks: Vec<Range<usize>> = Vec::new();
        for (i, row) in self.all.iter().enumerate().filter(|(_, row)| row.width() >= self.side) {
            // A blank line ends a block, unless one follows every row.
            let is_near =
                row.gap == Gap::None || (row.gap == Gap::Blank && is_single(i - 1) && is_single(i + 1));
            let fits_above = || self.pairs || self.all[i - 1].width() == row.width();
            match blocks.last_mut() {
                Some(block) if is_near && block.end == i && fits_above() => block.end += 1,
                _ => blocks.push(i..i + 1),
            }
        }
        blocks
    }

    /// The side of the square arrays that make up a block, if each holds a board with room to spare.
    pub fn padded_size(&self, block: Range<usize>) -> Option<usize> {
        let size = self.all[block.start].width();
        let is_border = |row: usize| {
            let cells = self.cells(&self.all[row]);
            cells.len() == size && cells.iter().all(|cell| *cell == cells[0])
        };
        // The last array may be cut off.
        let mut tops = (block.start..=block.end.checked_sub(size)?).step_by(size);
        let is_padded = size > self.side && !self.pairs && block.len() >= size;
        (is_padded && tops.all(|top| (top..top + size).filter(|&row| !is_border(row)).count() <= self.side))
            .then_some(size)
    }

    /// The first row of a block that is too short for a board because a row with too few cells comes next.
    pub fn ragged(&self) -> Option<usize> {
        let is_short = |row: &Row| row.gap == Gap::None && row.label == 0 && row.width() < self.side;
        // The very last row may just be cut off.
        let is_ragged = |block: &Range<usize>| {
            block.len() < self.side && block.end + 1 < self.all.len() && is_short(&self.all[block.end])
        };
        self.blocks().into_iter().find(is_ragged).filter(|_| !self.pairs).map(|block| block.start)
    }

    /// Whether the text may stop in the middle of this grid's last row.
    pub fn ends_abruptly(&self, start: usize) -> bool {
        let Some((last, others)) = self.all[start..start + self.side].split_last() else { return false };
        let is_short = self.pairs && others.iter().all(|row| row.width() > last.width());
        self.cut_line == Some(last.line) || is_short
    }

    /// Why a text with no board has none.
    pub fn refusal(&self, text: &str) -> InputError {
        let n = self.side;
        let no_prints = InputError::from(Fault::NoPrints).expected(n);
        let is_whole = |row: &Row| row.width() == n || (self.pairs && row.width() == 2 * n);
        let Some(start) = self.all.iter().position(is_whole) else { return no_prints };
        let per_cell = self.all[start].width() / n;
        for count in 0..n {
            let Some(row) = self.all.get(start + count).filter(|row| count == 0 || row.gap == Gap::None)
            else {
                return Fault::MissingRows.found(count).expected(n).on_line(self.line(start + count - 1));
            };
            let line = row.line as usize;
            if row.width() != n * per_cell {
                return Fault::RowLength.found(row.width() / per_cell).expected(n).on_line(line);
            }
            if !self.pairs && self.cells(row).iter().any(|cell| cell[0] == BAD_NUMBER) {
                let written = text::lines(text).nth(line - 1).and_then(first_bad_number);
                return Fault::BadTile.found(text::excerpt(written.unwrap_or_default())).on_line(line);
            }
        }
        no_prints
    }
}
