//! Finds cells left blank. Rows are made of numbers alone, so what is left of a table with blanks
//! can pass for a smaller board:
//!
//! ```text
//! 2,4,        2  4
//! 8,16,   →   8 16     a 2×2 board and its answer
//! ,,64        64
//! ```
//!
//! So the text is measured a second time, by its separators.

use super::chars::{self, is_digit, is_letter, is_space};
use super::lex;
use super::number::is_number;
use super::rows::{Row, has_row_on};
use crate::{Fault, InputError};

/// Spaces separate cells too, but then a blank needs a mark.
const SEPARATORS: [char; 5] = ['|', ';', ',', '\t', ' '];
const BLANKS: [&str; 13] = ["", "-", "–", "—", "*", "#", ".", "_", "·", "?", "x", "X", "□"];

/// A line, or a list, that holds two cells or more, all numbers or blanks.
#[derive(Default)]
struct TableRow {
    line: usize,
    cells: usize,
    numbers: usize,
    leading_blanks: usize,
}

/// The text as a table. It has no rows when a size line settles the board's size.
pub struct Table(Vec<TableRow>);

impl Table {
    /// Measures the text in which `rows` were found, and refuses the blanks that show by themselves.
    pub fn measure(text: &str, rows: &[Row]) -> Result<Self, InputError> {
        let (lone, wide) = rows.split_at(rows.iter().take_while(|row| row.is_lone()).count());
        let sample_line = wide.first().unwrap_or(&rows[0]).line();
        let sample = chars::lines(text).nth(sample_line - 1).unwrap_or_default();
        // Markdown may leave the outer bars out. Then a bar at the edge follows a blank cell.
        let is_bar_row =
            |line: &&str| chars::contains(line, |c| c == '|') && !chars::contains(line, is_letter);
        let has_borders = chars::lines(text).filter(is_bar_row).all(|line| within_borders(line).is_some());
        let fits = |&separator: &char| !table_rows(sample, separator, has_borders).is_empty();
        let separator = SEPARATORS.into_iter().find(fits).unwrap_or(' ');
        let table = Self(table_rows(text, separator, has_borders));

        if !lone.is_empty() && lone.iter().all(|row| !table.could_be_tile(row)) {
            return Ok(Self(Vec::new()));
        }
        let mut lines = (1..).zip(chars::lines(text));
        if let Some((line, _)) =
            lines.find(|&(number, line)| has_row_on(rows, number) && has_gap(line, sample))
        {
            return Err(InputError::from(Fault::BlankCell).on_line(line));
        }
        let is_square = table.0.iter().all(|row| row.cells == table.0.len());
        table.refuse_blanks_if(is_square || (separator != ' ' && table.is_staggered()))?;
        Ok(table)
    }

    /// Refuses a table that is both higher and wider than what was read from it.
    pub fn check_within(&self, height: usize, width: usize) -> Result<(), InputError> {
        self.refuse_blanks_if(self.0.iter().filter(|row| row.cells > width).count() > height)
    }

    /// Whether a lone number could be a tile among blanks, and not the size: `4,,,` but not `3,,`.
    fn could_be_tile(&self, lone: &Row) -> bool {
        let has_blanks = self.0.binary_search_by_key(&lone.line(), |row| row.line).is_ok();
        has_blanks && lone.words[0].number().is_some_and(|number| number.count_ones() <= 1)
    }

    /// Whether the rows' numbers start in different columns.
    fn is_staggered(&self) -> bool {
        let mut starts = self.0.iter().filter(|row| row.numbers > 0).map(|row| row.leading_blanks);
        starts.next().is_some_and(|first| starts.any(|start| start != first))
    }

    /// The error points at the emptiest row.
    fn refuse_blanks_if(&self, is_doubtful: bool) -> Result<(), InputError> {
        match self.0.iter().filter(|row| row.numbers < row.cells).min_by_key(|row| row.numbers) {
            Some(row) if is_doubtful => Err(InputError::from(Fault::BlankCell).on_line(row.line)),
            _ => Ok(()),
        }
    }
}

/// The part of a line between a bar at its start and one at its end.
fn within_borders(line: &str) -> Option<&str> {
    let start = chars::trim_start(line, |c| is_space(c) || matches!(c, '>' | '/' | '#' | '*'));
    chars::trim_end(start.strip_prefix('|')?, is_space).strip_suffix('|')
}

/// Whether two separators of a kind that `sample` uses meet between the numbers of a line.
fn has_gap(line: &str, sample: &str) -> bool {
    let inner = chars::trim(lex::without_comments(line), |c| !is_digit(c));
    let is_used =
        |&separator: &char| separator != ' ' && cells(chars::trim(sample, is_space), separator).len() > 1;
    SEPARATORS
        .into_iter()
        .filter(is_used)
        .any(|separator| cells(inner, separator).iter().any(|cell| chars::is_all(cell, is_space)))
}

fn cells(content: &str, separator: char) -> Vec<&str> {
    content.split(separator).collect()
}

fn table_rows(text: &str, separator: char, has_borders: bool) -> Vec<TableRow> {
    let mut rows = Vec::new();
    for (line, content) in (1..).zip(chars::lines(text)) {
        let content = within_borders(content).filter(|_| has_borders).unwrap_or(content);
        let mut add = |piece| rows.extend(table_row(piece, separator, line));
        add(content);
        let mut rest = content;
        while let Some((before, after)) = chars::split_once(rest, |c| matches!(c, ']' | '}')) {
            let start = chars::trim_end(before, |c| !matches!(c, '[' | '{')).len();
            if start > 0 {
                add(chars::cut(before, start).1);
            }
            rest = after;
        }
    }
    rows
}

fn table_row(content: &str, separator: char, line: usize) -> Option<TableRow> {
    let is_padding: chars::Class =
        if separator == ' ' { is_space } else { |c| is_space(c) || matches!(c, '"' | '\'' | '/' | '>') };
    let mut row = TableRow { line, ..TableRow::default() };
    for cell in cells(content, separator) {
        let cell = chars::trim(cell, is_padding);
        if is_number(chars::trim_start(cell, |c| matches!(c, '#' | '*' | ' '))) {
            row.numbers += 1;
        } else if separator == ' ' && cell.is_empty() {
            continue;
        } else if !BLANKS.contains(&cell) {
            return None;
        }
        row.cells += 1;
        row.leading_blanks += usize::from(row.numbers == 0);
    }
    // `- 1` and `# 16` are a bullet and a comment.
    let is_bullet = separator == ' ' && (row.cells, row.leading_blanks, row.numbers) == (2, 1, 1);
    (row.cells > 1 && !is_bullet).then_some(row)
}
