//! One printed line as rows of cells. It knows punctuation, and nothing of either puzzle's rules.
//!
//! ```text
//! row 0: 2 0 4 .                            one row:  2 | 0 | 4 | empty
//! 3 [[2, 0], [0, 4]]                        two rows: 2 | 0  and  0 | 4
//! S 2:3 (15, 6) Fish [num=9, dir=8]         one row:  word | 2 3 | 15 6 | 9 8
//! ```

use std::ops::Range;

use crate::text::{cut, is_digit, is_letter, is_space, trim_start};

/// What a cell holds, in the order printed: whole numbers, and the stand-ins below for the rest.
pub type Cell = [u32; 4];

pub const NOTHING: u32 = u32::MAX;
/// A word or a sign, such as `S`, `None` or `#`.
pub const MARK: u32 = NOTHING - 1;
/// A word that is not a usual mark.
pub const WORD: u32 = NOTHING - 2;
/// `.` or `_`.
pub const DOT: u32 = NOTHING - 3;
/// A number that is negative, a fraction or too large. All whole numbers are less than this.
pub const BAD_NUMBER: u32 = NOTHING - 4;

const USUAL_MARKS: [&str; 8] = ["shark", "상어", "none", "null", "nil", "empty", "true", "false"];
const ARROWS: &str = "↑↖←↙↓↘→↗";

#[derive(Default)]
pub struct Line {
    pub cells: Vec<Cell>,
    pub rows: Vec<Range<usize>>,
    /// A hash of the words outside the brackets, which tells one print statement from another.
    pub label: u32,
    /// It has more kinds of word than marks for cells account for, as in `fish 3 dir 4`.
    pub is_prose: bool,
    /// Its rows stand in brackets.
    pub is_list: bool,
    /// A bracket is left open.
    pub is_open: bool,
}

/// An open bracket.
struct Bracket {
    /// The number of cells before it.
    start: usize,
    /// It touches the cell before it, as in `7(5)` or `Fish(7, 5)`.
    is_suffix: bool,
    /// It holds named fields, and so is one cell however many they are.
    has_names: bool,
}

#[derive(Default)]
struct Reader<'a> {
    line: Line,
    side: usize,
    pairs: bool,
    brackets: Vec<Bracket>,
    /// The cells before this one are in finished rows.
    done: usize,
    /// Nothing stands between the last cell and what is read next.
    touches: bool,
    first_word: Option<&'a str>,
}

fn is_separator(c: char) -> bool {
    is_space(c) || ",;|\"'<>=:/+".contains(c) || ('─'..='╿').contains(&c)
}

fn is_sign(c: char) -> bool {
    !(is_separator(c) || is_letter(c) || is_digit(c) || "[](){}\u{1b}".contains(c) || ARROWS.contains(c))
}

/// The length of the start of `text` whose characters pass `test`.
fn span(text: &str, test: fn(char) -> bool) -> usize {
    text.len() - trim_start(text, test).len()
}

fn starts_number(text: &str) -> bool {
    text.strip_prefix('-').unwrap_or(text).starts_with(is_digit)
}

fn append(cell: &mut Cell, value: u32) {
    cell.iter_mut().find(|field| **field == NOTHING).into_iter().for_each(|field| *field = value);
}

impl Line {
    /// A bracket with `side` cells or more is a row. With `pairs`, `7:5` and `7↓` are one cell.
    pub fn read(text: &str, side: usize, pairs: bool) -> Self {
        let mut reader = Reader { side, pairs, ..Reader::default() };
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            rest = cut(rest, reader.token(first, rest)).1;
        }
        let is_list = !reader.line.rows.is_empty();
        let mut line = Self { is_list, is_open: !reader.brackets.is_empty(), ..reader.line };
        if line.rows.is_empty() && !line.cells.is_empty() {
            line.rows.push(0..line.cells.len());
        }
        // A row of fish and a row of their directions, side by side.
        if let (true, [left, right]) = (pairs, &line.rows.clone()[..]) {
            for (first, second) in left.clone().zip(right.clone()) {
                let value = line.cells[second][0];
                append(&mut line.cells[first], value);
            }
            line.rows.pop();
        }
        line
    }
}

impl<'a> Reader<'a> {
    fn push(&mut self, value: u32) {
        self.line.cells.push([value, NOTHING, NOTHING, NOTHING]);
        self.touches = true;
    }

    fn last(&mut self) -> Option<&mut Cell> {
        let start = self.brackets.last().map_or(0, |bracket| bracket.start).max(self.done);
        self.line.cells.get_mut(start..)?.last_mut()
    }

    /// Reads the token at the start of `rest`, and returns its length.
    fn token(&mut self, first: char, rest: &'a str) -> usize {
        let touches = std::mem::take(&mut self.touches);
        let after = cut(rest, first.len_utf8()).1;
        match first {
            ':' | '/' | '-' | '_' if self.pairs && touches && starts_number(after) => {
                let (length, value) = number(after);
                self.last().into_iter().for_each(|cell| append(cell, value));
                return 1 + length;
            }
            _ if starts_number(rest) => {
                let (length, value) = number(rest);
                self.push(value);
                return length;
            }
            '[' | '(' | '{' => {
                self.brackets.push(Bracket {
                    start: self.line.cells.len(),
                    is_suffix: touches,
                    has_names: false,
                });
            }
            ']' | ')' | '}' => {
                self.close();
                self.touches = false;
            }
            // What came before was a label, such as the number of the row.
            ':' | '=' if self.brackets.is_empty() && !after.starts_with('>') => {
                self.line.cells.truncate(self.done);
                (self.line.is_prose, self.first_word) = (false, None);
            }
            // A terminal's colour.
            '\u{1b}' => return 1 + span(after, |c| !is_letter(c)) + 1,
            _ if is_letter(first) && !is_space(first) => return self.word(rest, touches),
            _ if is_sign(first) => {
                let (sign, after) = cut(rest, span(rest, is_sign));
                // The signs in `7*`, `#7` and `->` are not cells.
                if !touches && !after.starts_with(|c: char| c.is_ascii_digit() || c == '>') {
                    self.push(if matches!(sign, "." | "_" | "·") { DOT } else { MARK });
                }
                return sign.len();
            }
            _ => {
                let arrow = (1..).zip(ARROWS.chars()).find(|&(_, arrow)| self.pairs && arrow == first);
                if let (Some((direction, _)), Some(cell)) = (arrow, self.last()) {
                    append(cell, direction);
                }
            }
        }
        first.len_utf8()
    }

    fn word(&mut self, rest: &'a str, is_suffix: bool) -> usize {
        let (word, after) = cut(rest, span(rest, |c| is_letter(c) || is_digit(c) || matches!(c, '_' | '.')));
        let is_mark =
            word.chars().nth(1).is_none() || USUAL_MARKS.iter().any(|it| it.eq_ignore_ascii_case(word));
        // In a grid of `7:5`, `S:3` is the shark.
        let is_cell = is_mark && self.pairs && after.strip_prefix(':').is_some_and(starts_number);
        let is_name = !is_cell && after.trim_start_matches([' ', '"', '\'']).starts_with([':', '=']);
        // A unit as in `7번`, or a type as in `np.int64(7)`, adds nothing.
        if is_suffix || word.starts_with("np.") {
            return word.len();
        }
        if let Some(bracket) = self.brackets.last_mut() {
            bracket.has_names |= is_name;
        } else if is_name || !is_mark {
            let letters = word.chars().filter(|c| !c.is_ascii_digit());
            self.line.label = letters.fold(self.line.label, |hash, c| hash.wrapping_mul(31) ^ c as u32);
        }
        if !is_name {
            self.line.is_prose |= !is_mark && *self.first_word.get_or_insert(word) != word;
            self.push(if is_mark { MARK } else { WORD });
        }
        word.len()
    }

    /// What a bracket holds becomes a row, or else one cell.
    fn close(&mut self) {
        let Some(Bracket { start, is_suffix, has_names }) = self.brackets.pop() else { return };
        let (start, end) = (start.max(self.done), self.line.cells.len());
        if end - start >= self.side.max(2) && !has_names {
            self.line.rows.push(start..end);
            self.done = end;
            return;
        }
        let mut cell = [NOTHING; 4];
        let fields = self.line.cells.drain(start..).flatten().filter(|&field| field != NOTHING);
        fields.for_each(|field| append(&mut cell, field));
        match self.last() {
            // A type's name stands before its fields.
            Some(name @ [WORD, NOTHING, ..]) if has_names || (is_suffix && cell[1] != NOTHING) => {
                *name = cell
            }
            Some(before) if is_suffix => cell.into_iter().for_each(|field| append(before, field)),
            _ if cell[0] == NOTHING => self.push(MARK),
            _ => self.line.cells.push(cell),
        }
    }
}

/// The length and the value of the number at the start of `text`. `2.0` and `2.` are whole.
fn number(text: &str) -> (usize, u32) {
    let length = 1 + span(cut(text, 1).1, |c| c.is_ascii_digit() || c == '.');
    let written = cut(text, length).0;
    let (whole, fraction) = written.split_once('.').unwrap_or((written, ""));
    let value = whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'));
    (length, value.map_or(BAD_NUMBER, |value: u32| value.min(BAD_NUMBER)))
}

/// The first number of a line that reads as [`BAD_NUMBER`], as it is written.
pub fn first_bad_number(line: &str) -> Option<&str> {
    let mut words = line.split(|c: char| !c.is_ascii_digit() && !matches!(c, '-' | '.'));
    words.find(|word| starts_number(word) && number(word).1 == BAD_NUMBER)
}
